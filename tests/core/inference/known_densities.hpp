// Densities whose answers are known in closed form.
#pragma once

#include <Eigen/Cholesky>
#include <functional>

#include "support.hpp"

namespace ideal {

class Known final : public Density {
 public:
  using Function = std::function<double(const Vector& point, Vector& gradient)>;

  Known(Index dimension, Function function) : dimension_(dimension), function_(std::move(function)) {}

  Index dimension() const override { return dimension_; }
  Index cost() const override { return 1; }
  double logDensity(const Vector& point, Vector& gradient) const override { return function_(point, gradient); }
  double logDensity(const Vector& point) const override { return function_(point, unused_); }

 private:
  Index dimension_;
  Function function_;
  mutable Vector unused_;
};

/// Its peak is 1, so its mass is √det(2πΣ).
inline Known normalWith(const Vector& mean, const Matrix& covariance) {
  const Matrix precision = covariance.llt().solve(Matrix::Identity(mean.size(), mean.size()));
  return {mean.size(), [=](const Vector& point, Vector& gradient) {
            gradient = precision * (mean - point);
            return gradient.dot(point - mean) / 2;
          }};
}

/// Reports the coordinates themselves.
inline std::unique_ptr<Run> runOn(const Density& density, const RunPlan& plan) {
  Readout readout{
      .valuesAt = [](const Matrix& points) { return points; }, .columns = density.dimension(), .monitored = {}};
  for (Index axis = 0; axis < density.dimension(); ++axis)
    readout.monitored.push_back(
        {.column = axis, .support = {-infinity, infinity}, .jacobian = [](double) { return 1.0; }});
  return startRun(density, readout, plan);
}

/// Holds the mean of some function of the draws to its expectation. A grid's draws are at least as good as
/// independent ones; a chain's error comes from its own autocorrelation.
inline void checkMean(const Approximation& found, const Array& values, double expected) {
  const double error = found.method == "grid"
                           ? std::sqrt((values - values.mean()).square().mean() / real(values.size()))
                           : convergenceOf(values.reshaped(values.size() / found.chains, found.chains)).mcse;
  CHECK_THAT(values.mean(), withinError(expected, error));
}

inline void checkStandardNormal(const Approximation& found, const Array& z) {
  checkMean(found, z, 0);
  checkMean(found, z.square(), 1);
}

}  // namespace ideal
