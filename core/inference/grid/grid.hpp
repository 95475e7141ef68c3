#pragma once

#include "math/density.hpp"
#include "math/random.hpp"

namespace ideal {

/// A density cut into boxes, each weighed by the value at its centre.
class Grid {
 public:
  /// `edges` has a column for each axis.
  explicit Grid(Matrix edges);

  /// Scores one slice of the boxes. Returns true once all are scored; only then may the rest be asked.
  bool evaluate(const Density& density);

  /// Weighs each box instead by the parabola through its centre and its neighbours', along each axis in turn. Centres
  /// alone give too little to a tail, where the density curves upwards and the boxes are wide.
  void allowForCurvature();

  const Matrix& edges() const { return edges_; }
  Index side() const { return edges_.rows() - 1; }
  Index scored() const { return scored_; }
  double logMass() const { return logMass_; }
  /// The share of the mass between each pair of edges on one axis.
  Array marginal(Index axis) const;
  /// Points spread through the boxes in proportion to their mass, in the boxes' order.
  Matrix resample(Index count, Rng& rng) const;

 private:
  void normalise();

  Matrix edges_;
  /// The first axis changes fastest. Logarithms until all are scored.
  Array masses_;
  Index scored_ = 0;
  double logMass_ = 0;
};

/// Quantiles, at increasing probabilities, of masses that are each spread evenly between two edges.
Array binnedQuantiles(const Array& edges, const Array& masses, const Array& probabilities);

}  // namespace ideal
