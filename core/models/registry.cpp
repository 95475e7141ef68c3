#include "math/require.hpp"
#include "models/registered.hpp"
#include "models/two_alternative/ideal_model.hpp"
#include "models/two_alternative/sdt_model.hpp"
#include "models/two_alternative/trial_model.hpp"

namespace ideal {
namespace {

constexpr auto models = std::to_array<const Model*>({
    &registered<SdtModel>,
    &registered<TrialModel>,
    &registered<IdealModel>,
});

}  // namespace

const Model& modelNamed(std::string_view name, std::string_view others) {
  std::string known(others);
  for (const Model* model : models) {
    if (model->name() == name) return *model;
    known += (known.empty() ? "" : ", ") + std::string(model->name());
  }
  refuse<"unknownModel">(name, known);
}

}  // namespace ideal
