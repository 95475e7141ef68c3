#include "models/two_alternative/two_alternative_model.hpp"

#include "math/require.hpp"

namespace ideal {

std::pair<Parameters, Cells> twoAlternativeInputs(const ModelSpec& spec, const Cells& cells,
                                                  Parameters (*parametersFor)(double largestLevel),
                                                  const Simulator& simulator) {
  validate(cells);
  const Cells levels = checkedLevels(cells);
  const double largestLevel = levels.back().level;
  require<"noSignal">(largestLevel > 0);

  const Parameters parameters = adjusted(parametersFor(largestLevel), spec.fix, spec.priors);
  if (!simulator.tellsLocationsApart(parameters, largestLevel)) return {parameters, levels};

  const Cells located = pooled(cells);
  require<"locationMissing">(isLocated(located), spec.model);
  return {parameters, located};
}

}  // namespace ideal
