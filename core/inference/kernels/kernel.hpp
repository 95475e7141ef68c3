#pragma once

#include <concepts>

#include "math/density.hpp"
#include "math/random.hpp"

namespace ideal {

/// In many dimensions, a covariance or its factor is kept as one column: its diagonal.
inline bool isDiagonal(const Matrix& matrix) { return matrix.cols() < matrix.rows(); }

/// How far a chain steps, and in which directions.
struct Tuning {
  double stepSize;
  /// The Cholesky factor of the density's covariance, as far as that is known.
  Matrix shape;
};

struct Transition {
  double acceptance = 0;
  bool accepted = false;
  bool diverged = false;
  Index evaluations = 1;
};

/// A Markov chain's state and its step.
template <class K>
concept Kernel = requires(K kernel, const Density& density, Vector start, Tuning tuning, Rng rng) {
  K(density, start);
  { kernel.step(tuning, rng) } -> std::same_as<Transition>;
  { kernel.point() } -> std::convertible_to<Vector>;
  { K::targetAcceptance(density.dimension()) } -> std::same_as<double>;
  K::name;
  K::warmUpSteps;
  K::evaluationsPerStep;
};

}  // namespace ideal
