#include "models/detection/detection.hpp"
#include "models/detection/rating.hpp"
#include "models/lab/experiment.hpp"
#include "models/psychometric/psychometric.hpp"
#include "models/two_alternative/ideal_model.hpp"
#include "models/two_alternative/sdt_model.hpp"
#include "models/two_alternative/trial_model.hpp"
#include "models/two_alternative/two_alternative_model.hpp"

namespace ideal {

std::vector<Model> registeredModels() {
  return {
      psychometricModel(),
      detectionModel(),
      ratingModel(),
      twoAlternativeModel<SdtModel>(),
      twoAlternativeModel<TrialModel>(),
      twoAlternativeModel<IdealModel>(),
      experimentModel(),
  };
}

}  // namespace ideal
