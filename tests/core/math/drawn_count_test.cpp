#include "math/counts.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("a drawn count has the beta-binomial's mean and variance, in short blocks and long") {
  const double trials = GENERATE(1.0, 30.0, 101.0, 1e12);
  const double spread = GENERATE(0.0, 0.05);
  CAPTURE(trials, spread);
  Rng rng(1, Purpose::simulation);
  Array errors(4000);
  for (double& error : errors) error = drawCount(trials, 0.8, spread, rng) - 0.8 * trials;
  const auto meanOf = [](const Array& values) {
    return withinError(values.mean(), standardDeviation(values) / std::sqrt(real(values.size())));
  };
  CHECK_THAT(0, meanOf(errors));
  CHECK_THAT(trials * 0.8 * 0.2 * (1 + trials * spread) / (1 + spread), meanOf(errors.square()));
}

}  // namespace ideal
