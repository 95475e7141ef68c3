// What is left to sample once the reductions are done.
#pragma once

#include <optional>
#include <vector>

#include "language/reductions/non_centring.hpp"

namespace ideal::language {

/// Tests hold each of these to the model without it.
struct Reductions {
  bool unobserved = true;
  bool comparisons = true;
  bool censoring = true;
  bool sorting = true;
  bool summingOut = true;
  bool sufficientStatistics = true;
  bool nonCentring = true;
  bool parts = true;

  /// Drawing what has no observed descendant from its own law is itself a Gibbs step.
  static Reductions forGibbs() { return {true, false, false, false, false, false, false, false}; }
};

struct NonCentred {
  /// In terms of other unknowns, and of their coordinates.
  Surroundings natural;
  Surroundings surroundings;
  /// Two settings.
  OwnData data;
  /// The unbounded coordinate that the sampled one stands for.
  Expr unbounded;
  /// Its variable, and how many generations of unknowns lie above it. Of two of one kind, neither is the other's
  /// parent.
  std::pair<std::uint32_t, std::size_t> kind;
};

struct SampledUnknown {
  /// A place in the reduced model's factors.
  std::size_t factor;
  /// A discrete unknown is its own coordinate.
  Expr coordinate;
  std::optional<NonCentred> nonCentred{};
  /// The density jumps as it changes.
  bool jumps = false;
};

/// Unknowns whose posterior doesn't depend on any others.
struct Part {
  std::vector<SampledUnknown> unknowns;
  Expr logDensity;

  /// The coordinates, and then the two settings of each that is non-centred.
  std::vector<Expr> inputs() const;
  /// Where one switch with a few values has been summed out, as between rival models, the part at each value. Those
  /// may lie far apart, with little chance that a chain will find one from another.
  std::vector<Part> branches() const;
};

struct Target {
  /// Its factors are still in terms of the unknowns, and `afterwards` gives those from the coordinates.
  ReducedModel model;
  std::vector<Part> parts{};
  /// False where no values of the unknowns could make the data possible.
  bool possible = true;
};

/// The model must outlive the target. `priorOnly` leaves out the likelihood.
Target targetOf(const ExpandedModel& expanded, const Reductions& reductions, bool priorOnly = false);

}  // namespace ideal::language
