#include "math/poisson.hpp"

#include <boost/math/distributions/poisson.hpp>

#include "support.hpp"

namespace ideal {

TEST_CASE("Poisson masses and tails agree with Boost's, far into the tail") {
  const double mean = GENERATE(0.01, 1.0, 6.5, 900.0);
  const boost::math::poisson reference(mean);
  for (const double deviations : {-3.0, 0.0, 1.0, 12.0}) {
    const auto count = static_cast<Index>(std::max(1.0, mean + deviations * std::sqrt(mean)));
    CHECK_THAT(poissonMass(count, mean), WithinRel(pdf(reference, real(count)), 1e-10));
    CHECK_THAT(poissonTail(count, mean), WithinRel(cdf(complement(reference, real(count - 1))), 1e-10));
  }
}

TEST_CASE("Poisson counts are never negative, and with a mean of zero are zero") {
  Rng rng(1, Purpose::simulation);
  CHECK(poissonTail(0, 3) == 1);
  CHECK(poissonTail(0, 0) == 1);
  CHECK(poissonTail(1, 0) == 0);
  CHECK(poissonMass(0, 0) == 1);
  CHECK(drawPoisson(0, rng) == 0);
}

TEST_CASE("Poisson draws have a variance equal to their mean") {
  constexpr Index draws = 20'000;
  const double mean = GENERATE(0.3, 7.0, 2000.0);
  Rng rng(1, Purpose::simulation);
  Array counts(draws);
  for (double& count : counts) count = real(drawPoisson(mean, rng));
  CHECK_THAT(counts.mean(), withinError(mean, std::sqrt(mean / draws)));
  CHECK_THAT((counts - mean).square().mean(), withinError(mean, std::sqrt((mean + 2 * mean * mean) / draws)));
}

}  // namespace ideal
