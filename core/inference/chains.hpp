#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "inference/run.hpp"

namespace ideal {

/// A stray divergence in a long run marks a corner with too little mass to move any summary.
inline bool tooManyDivergences(Index divergences, Index draws) { return real(divergences) > 1e-3 * real(draws); }

/// A sampler's draws as they build up, kept in the user's units.
class Chains {
 public:
  /// Turns rows of points into rows of values.
  using Reader = std::function<Matrix(const Matrix&)>;
  /// A column of the values that is to be summarised.
  struct Watched {
    Index column;
    Interval support;
  };

  Chains(Reader valuesAt, Index columns, std::vector<Watched> watched, Index count)
      : valuesAt_(std::move(valuesAt)),
        watched_(std::move(watched)),
        chains_(static_cast<std::size_t>(count), Matrix(0, columns)) {}
  /// Watches the free parameters.
  Chains(const Posterior& posterior, Index count);

  /// Makes room for this many draws in each chain.
  void aimFor(Index draws);
  /// Gives the next chain in turn a slice of draws. Returns true once all are full.
  bool extend(Sampler& sampler);

  Index aim() const { return chains_.front().rows(); }
  /// Draws that every chain has.
  Index length() const { return length_; }
  Index total() const { return length_ * std::ssize(chains_); }

  /// Every draw so far, with each parameter's marginal and diagnostics.
  Approximation approximation(const Sampler& sampler) const;

 private:
  Reader valuesAt_;
  std::vector<Watched> watched_;
  std::vector<Matrix> chains_;
  Index length_ = 0;
  Index turn_ = 0;
};

}  // namespace ideal
