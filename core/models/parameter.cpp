#include "models/parameter.hpp"

#include <algorithm>

#include "math/require.hpp"

namespace ideal {
namespace {

Parameter& named(Parameters& parameters, const std::string& name) {
  const auto found = std::ranges::find(parameters, name, &Parameter::name);
  if (found != parameters.end()) return *found;
  refuse<"unknownParameter">(name, withCommas(mapped(parameters, &Parameter::name)));
}

void validate(const Parameter& parameter, double value) {
  const Message name = message<"parameter">(parameter.name);
  require<"notFinite">(std::isfinite(value), name, value);
  if (parameter.domain == Domain::positive) requirePositive(name, value);
  if (parameter.domain == Domain::rate) requireWithin(name, value, 0, 1);
  if (parameter.domain == Domain::probability) {
    require<"notProbability">(value > 0 && value < 1, name, value);
  }
}

}  // namespace

Interval rangeOf(Domain domain) {
  if (domain == Domain::real) return {-infinity, infinity};
  return {0, domain == Domain::positive ? infinity : 1};
}

Parameters adjusted(Parameters parameters, const Named<double>& fixed, const Named<std::string>& priors) {
  for (const auto& [name, value] : fixed) {
    Parameter& parameter = named(parameters, name);
    validate(parameter, value);
    parameter.fixed = value;
  }
  for (const auto& [name, written] : priors) {
    Parameter& parameter = named(parameters, name);
    require<"fixedWithPrior">(lookUp(fixed, name) == nullptr, name);
    parameter.fixed.reset();
    parameter.prior = Prior::parse(written).within(rangeOf(parameter.domain));
  }
  return parameters;
}

Vector valuesOf(const Parameters& parameters, const Named<double>& given) {
  const auto valueOf = [](const Parameter& parameter) { return parameter.fixed.value_or(parameter.typical); };
  return arrayOf(mapped(adjusted(parameters, given, {}), valueOf));
}

}  // namespace ideal
