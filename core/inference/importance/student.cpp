#include "inference/importance/student.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <numbers>
#include <utility>

#include "math/scalar.hpp"
#include "math/special.hpp"

namespace ideal {

Student::Student(Vector centre, const Matrix& scale) : centre_(std::move(centre)), factor_(scale.llt().matrixL()) {
  const double d = real(centre_.size());
  const double logPeak = logGamma((degreesOfFreedom + d) / 2) - logGamma(degreesOfFreedom / 2.0) -
                         d / 2 * std::log(degreesOfFreedom * std::numbers::pi);
  peak_ = std::exp(logPeak) / factor_.diagonal().prod();
}

Array Student::nearness(const Matrix& points) const {
  const Array inverses = factor_.diagonal().cwiseInverse();
  return mapRows(points, [&](auto load) {
    std::array<Batch, mostDimensions> white;
    Batch sum(degreesOfFreedom);
    for (Index axis = 0; axis < points.cols(); ++axis) {
      Batch offset = load(axis) - centre_[axis];
      for (Index earlier = 0; earlier < axis; ++earlier) offset = offset - factor_(axis, earlier) * white[earlier];
      offset = offset * inverses[axis];
      white[axis] = offset;
      sum = sum + offset * offset;
    }
    return degreesOfFreedom / sum;
  });
}

Array Student::densities(Array nearness) const {
  // The power (ν + d) / 2, without a call to pow.
  mapRows(nearness.matrix(), nearness, [&](auto load) {
    const Batch base = load(0);
    Batch power = peak_ * (centre_.size() % 2 == 1 ? sqrt(base) : 1.0);
    for (Index i = 0; i < (degreesOfFreedom + centre_.size()) / 2; ++i) power = power * base;
    return power;
  });
  return nearness;
}

}  // namespace ideal
