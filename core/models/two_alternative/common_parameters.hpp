// Vincent's (2015) priors, scaled by the largest level M. On his design, where M is 10, they are exactly his.
#pragma once

#include "models/parameter.hpp"

namespace ideal {

inline Parameter varianceParameter(double largestLevel) {
  return {.name = "variance",
          .domain = Domain::positive,
          .prior = Prior(Uniform{0, 10 * largestLevel * largestLevel}),
          .typical = 1,
          .levelPower = 2};
}

inline Parameter biasParameter(double largestLevel) {
  return {.name = "bias",
          .domain = Domain::real,
          .prior = Prior(Normal{0, sqrt(20.0) * largestLevel}),
          .typical = 0,
          .levelPower = 1};
}

inline Parameter lapseParameter() {
  return {.name = "lapse",
          .domain = Domain::rate,
          .prior = Prior(Beta{1, 1}),
          .typical = 0,
          .variation = {.normalScale = narrowPopulation}};
}

}  // namespace ideal
