#pragma once

#include <optional>
#include <vector>

#include "inference/importance/independence.hpp"
#include "inference/importance/laplace.hpp"
#include "language/sampling/part_program.hpp"

namespace ideal::language {

/// A part's density at many points at once, shifted and scaled. Its settings are fixed.
class BatchDensity final : public Density {
 public:
  /// `centre` is a whole state.
  BatchDensity(Graph& graph, PartProgram& program, Vector centre, Vector scales);

  Index dimension() const override { return scales_.size(); }
  Index cost() const override { return static_cast<Index>(program_.cost() / 16); }
  double logDensity(const Vector& point) const override;
  double logDensity(const Vector& point, Vector& gradient) const override;
  Array logDensities(const Matrix& points) const override;

  /// A row for each row.
  Matrix statesAt(const Matrix& points) const;
  Vector pointAt(const Vector& state) const { return (state - centre_).head(dimension()).cwiseQuotient(scales_); }

 private:
  PartProgram& program_;
  /// A large program gains nothing from copies.
  mutable std::optional<Program> copies_;
  Vector centre_;
  Vector scales_;
};

/// The independence sampler, on a part with a few continuous unknowns.
class IndependentDraws {
 public:
  /// From Laplace's approximation, found by climbing from these states.
  IndependentDraws(Graph& graph, PartProgram& program, const std::vector<Vector>& starts, Seed seed);
  /// From a mixture, which starts at the states that each of several chains has visited. They have the same settings.
  IndependentDraws(Graph& graph, PartProgram& program, const std::vector<std::vector<Vector>>& visits, Seed seed);

  /// One slice of fitting the proposal. Returns true once it is over.
  bool fit();
  /// After fitting: whether the proposal covers the posterior well enough to use.
  bool suitable() const { return stride_ > 0; }
  /// How many steps it takes to each draw.
  Index stride() const { return stride_; }

  /// It has one of these places, by the kind of proposal, and takes its first proposal wherever that is.
  struct Chain {
    Rng rng;
    IndependenceChain amongMixture{};
    LaplaceSampler::Place aroundPeak{};
  };

  void burnIn(Chain& chain) const;
  /// The chain's next states, a row each.
  Matrix draw(Chain& chain, Index count) const;

 private:
  BatchDensity density_;
  std::optional<LaplaceSampler> laplace_;
  std::optional<ImportanceSampler> mixture_;
  Matrix visited_;
  Index stride_ = 0;
};

}  // namespace ideal::language
