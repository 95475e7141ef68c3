#pragma once

#include <optional>

#include "inference/importance/cubic_fit.hpp"
#include "math/density.hpp"
#include "math/random.hpp"

namespace ideal {

/// The independence sampler for a posterior that much data have made nearly normal, and dear to evaluate. It proposes
/// from Laplace's approximation, with heavier tails. A cubic correction to that settles most acceptances, and the
/// density is evaluated only for those that the cubic's error could change (the squeeze of Marsaglia 1977).
class LaplaceSampler {
 public:
  /// A chain's place, in the coordinates that whiten the approximation.
  struct Place {
    Vector white;
    /// The density's logarithm less the proposal's, to within `error`.
    double logWeight = -infinity;
    double error = 0;
  };

  /// Climbs from each start, a row each. Nothing unless they all reach one peak, around which the density is nearly
  /// normal. The density must outlive the sampler.
  static std::optional<LaplaceSampler> from(const Density& density, const Matrix& starts, Rng& rng);

  /// A chain's next points, a row each.
  Matrix draw(Place& chain, Index count, Rng& rng) const;

 private:
  /// Laplace's approximation. The factor's product with its own transpose is the covariance.
  struct Normal {
    Vector peak;
    Matrix factor;

    Vector pointAt(const Vector& white) const { return peak + factor.lazyProduct(white); }
  };

  LaplaceSampler(const Density& density, Normal normal, CubicFit correction)
      : density_(&density), normal_(std::move(normal)), correction_(std::move(correction)) {}

  static std::optional<Normal> approximated(const Density& density, const Matrix& starts);
  double degreesOfFreedom() const { return 20 * real(normal_.peak.size() + 1); }
  double logProposal(const Vector& white) const;
  Place proposed(Rng& rng) const;
  void evaluate(Place& place) const;

  const Density* density_;
  Normal normal_;
  /// Of the density's logarithm less the approximation's.
  CubicFit correction_;
};

}  // namespace ideal
