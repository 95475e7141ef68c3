#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "language/sampling/independent_draws.hpp"
#include "language/sampling/part_chain.hpp"
#include "language/sampling/starts.hpp"

namespace ideal::language {

/// In additions: about half a millisecond.
inline constexpr double workPerSlice = 3e5;

/// Thrown where no state was found at which the data are possible.
struct NoStart : std::exception {};

/// All the chains over one part. They first scout from their starts, and what they find decides how they go on.
class PartSampler {
 public:
  /// It is number `index` of so many `parts`. The part must outlive this.
  PartSampler(Graph& graph, const Part& part, const Scheme& scheme, ChainSettings settings, Index index, Index parts);

  /// One slice of the work that the chains share. Returns true once it is over.
  bool prepare(StartFinder& finder);
  /// One slice of a chain's warm-up. Returns how many steps of it are left.
  Index warmUp(Index chain);
  /// The chain's next states, a row each.
  Matrix draw(Index chain, Index count, DrawTally& tally);

  const Part& part() const { return program_.part(); }
  /// These three are known once it is prepared. The first is rough, and in additions.
  double workPerDraw() const { return workPerDraw_; }
  bool drawsIndependently() const { return independent_ != nullptr; }
  /// How many chains were found far below the others, and were started again among them.
  Index restarted() const { return restarted_; }

 private:
  enum class Stage : std::uint8_t { starting, scouting, fitting, ready };

  /// Whether the independence sampler may take a part with up to this many unknowns.
  bool allowsIndependence(Index mostUnknowns) const;
  Rng streamOf(Index chain) const { return {settings_.seed, Purpose::chain, stream_ + chain}; }
  void start(StartFinder& finder);
  void visitBranches();
  void scout();
  /// Marks the chains that are where the posterior has next to no mass.
  std::vector<bool> strayChains();
  void poolScouts();
  void finishFitting();

  Graph& graph_;
  PartProgram program_;
  Scheme scheme_;
  ChainSettings settings_;
  Index stream_;
  Index parts_;
  Stage stage_ = Stage::starting;
  double workPerDraw_ = 0;
  Index restarted_ = 0;

  std::vector<Vector> starts_;
  std::vector<std::vector<Vector>> branchVisits_;
  std::vector<std::unique_ptr<PartChain>> chains_;
  std::unique_ptr<IndependentDraws> independent_;
  std::vector<IndependentDraws::Chain> independentChains_;
};

}  // namespace ideal::language
