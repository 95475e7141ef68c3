#include "inference/modes.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "math/random.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr Index starts = 6;
constexpr Index candidatesPerStart = 8;
constexpr int mostNewtonSteps = 100;
constexpr double longestStep = 2;
/// A peak with under e⁻⁵ of the largest one's mass moves no summary.
constexpr double negligibleLogMass = 5;

/// The negative Hessian, made positive definite. No direction is taken to be much flatter than the prior.
Eigen::LLT<Matrix> precisionAt(const Density& density, const Vector& point, const Vector& gradient) {
  const Index n = point.size();
  Matrix curvature(n, n);
  Vector nearby(n);
  for (Index axis = 0; axis < n; ++axis) {
    // A peak can be any number of times narrower than the prior, so the nudge shrinks until it is small beside it.
    double nudge = 1e-3;
    do {
      nudge /= 1000;
      density.logDensity(point + nudge * Vector::Unit(n, axis), nearby);
      curvature.col(axis) = (gradient - nearby) / nudge;
    } while (std::abs(curvature(axis, axis)) * nudge * nudge > 1e-4 && nudge > 1e-14);
  }
  if (!curvature.allFinite()) curvature.setIdentity();
  curvature = (0.5 * (curvature + curvature.transpose())).eval();
  curvature.diagonal() = curvature.diagonal().cwiseAbs().cwiseMax(0.1);
  Eigen::LLT<Matrix> factor(curvature);
  while (factor.info() != Eigen::Success) {
    curvature.diagonal() *= 1.5;
    factor.compute(curvature);
  }
  return factor;
}

/// Newton's method, with each step halved until it gains height.
std::optional<Mode> climb(const Density& density, Vector point) {
  Vector gradient(point.size());
  double height = density.logDensity(point, gradient);
  if (height == -infinity) return std::nullopt;
  Eigen::LLT<Matrix> precision;
  for (int iteration = 0; iteration < mostNewtonSteps; ++iteration) {
    precision = precisionAt(density, point, gradient);
    Vector step = precision.solve(gradient);
    if (step.dot(gradient) < 1e-4) break;
    step *= std::min(1.0, longestStep / step.norm());
    while (step.norm() > 1e-15 && density.logDensity(point + step) <= height) step /= 2;
    if (step.norm() <= 1e-15) break;
    point += step;
    height = density.logDensity(point, gradient);
    if (height == -infinity) return std::nullopt;
  }
  const Index n = point.size();
  const double logVolume =
      real(n) / 2 * std::log(2 * std::numbers::pi) - precision.matrixLLT().diagonal().array().log().sum();
  const Matrix covariance = precision.solve(Matrix::Identity(n, n));
  return Mode{.point = point, .covariance = covariance, .logMass = height + logVolume};
}

bool liesOn(const Mode& mode, const Vector& point) {
  return ((point - mode.point).array().square() < mode.covariance.diagonal().array()).all();
}

}  // namespace

Modes distinctModes(Modes peaks) {
  std::ranges::stable_sort(peaks, std::greater{}, &Mode::logMass);
  Modes distinct;
  for (const Mode& peak : peaks) {
    const bool known = std::ranges::any_of(distinct, [&](const Mode& mode) { return liesOn(mode, peak.point); });
    if (!known && peak.logMass >= peaks.front().logMass - negligibleLogMass) distinct.push_back(peak);
  }
  return distinct;
}

Modes findModes(const Density& density) {
  if (density.dimension() == 0) return {Mode{.point = {}, .covariance = {}, .logMass = density.logDensity({})}};
  // The same starts for every seed: they decide where to look, and a grid must not depend on a seed.
  Rng rng(0, Purpose::search);
  Modes peaks;
  for (Index start = 0; start < starts; ++start) {
    const Matrix candidates =
        Matrix::NullaryExpr(candidatesPerStart, density.dimension(), [&] { return 2 * rng.normal(); });
    if (auto peak = climb(density, candidates.row(argMax(density.logDensities(candidates))))) peaks.push_back(*peak);
  }
  if (const Matrix landmarks = density.landmarks(); landmarks.rows() > 0) {
    // Off the exact spot, which may be a knife's edge: a belief of exactly ½ is one.
    const Vector start = landmarks.row(argMax(density.logDensities(landmarks))).array() + 1e-15;
    if (auto peak = climb(density, start)) peaks.push_back(*peak);
  }
  require<"dataImpossible">(!peaks.empty());
  return distinctModes(std::move(peaks));
}

}  // namespace ideal
