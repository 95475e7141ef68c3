#pragma once

#include <deque>
#include <vector>

#include "diagnostics/approximation.hpp"
#include "inference/sampler.hpp"
#include "math/readout.hpp"

namespace ideal {

/// Consecutive draws of one chain, as they pass from the worker that drew them to the run.
struct ChainSlice {
  int attempt = 0;
  int chain = 0;
  /// How many of the chain's draws come before these.
  int first = 0;
  /// One column after another.
  Array values{};
  DrawTally tally{};
  /// Spent on this chain since its last slice, so the first includes the warm-up.
  double seconds = 0;
};

/// The one copy of a run's draws. Slices may arrive in any order between chains, but they are *counted* in a fixed
/// one, a chain at a time in turn. Whatever is decided from the counted draws is thus the same on every machine.
class Draws {
 public:
  Draws(Index chains, Index columns) : values_(0, columns), chains_(static_cast<std::size_t>(chains)) {}

  /// Makes room for this many draws in each chain.
  void reserve(Index capacity);
  /// Returns false, and keeps nothing, unless the slice is the next of its chain.
  bool store(const ChainSlice& slice);
  /// Counts the slice whose turn it is. Returns false if that has not arrived.
  bool countNext();

  Index capacity() const { return values_.rows() / std::ssize(chains_); }
  Index stored(Index chain) const { return chains_[chain].stored; }
  bool canCount() const { return !chains_[turn_].uncounted.empty(); }
  /// The draws that have been counted in every chain, and in all of them together.
  Index length() const { return length_; }
  Index total() const { return length_ * std::ssize(chains_); }
  const DrawTally& tally() const { return tally_; }
  double evaluationsPerDraw() const { return tally_.evaluations / real(std::max<Index>(counted_, 1)); }

  std::vector<Marginal> marginals(const std::vector<Readout::Monitored>& monitored) const;
  /// The counted draws, one chain after another. `release` gives them up, to spare a copy.
  Matrix copy() const;
  Matrix release();

 private:
  struct Uncounted {
    Index draws;
    DrawTally tally;
  };
  struct Chain {
    Index stored = 0;
    std::deque<Uncounted> uncounted;
  };

  /// The first `kept` draws of each chain, with `room` rows for each.
  Matrix spacedBy(Index room, Index kept) const;

  Matrix values_;
  std::vector<Chain> chains_;
  std::size_t turn_ = 0;
  Index length_ = 0;
  Index counted_ = 0;
  DrawTally tally_;
};

}  // namespace ideal
