#pragma once

#include "language/sampling/part_program.hpp"

namespace ideal::language {

/// In the first, a chain hurries towards the posterior by steps that would not leave it as it is.
enum class ChainPhase : std::uint8_t { approach, tuning, sampling };

/// Updates one unknown given all the others, and works out only what depends on it. One with a few values is drawn from
/// its conditional distribution. Any other takes a step of slice sampling (Neal 2003), which needs no gradient.
class SingleSiteUpdate {
 public:
  SingleSiteUpdate(Index place, const Expr& coordinate)
      : place_(place), discrete_(!coordinate.isSmooth()), range_(coordinate.range()) {}

  /// The program must have been run at its inputs, and is left so.
  void update(PartProgram& program, Rng& rng, ChainPhase phase);

 private:
  static constexpr int fewValues = 8;

  void enumerate(PartProgram& program, Rng& rng) const;
  void climb(PartProgram& program) const;
  /// Returns how far it moved.
  double slice(PartProgram& program, Rng& rng, ChainPhase phase) const;
  Interval bracket(double from, Rng& rng, ChainPhase phase, auto inSlice) const;

  Index place_;
  bool discrete_;
  Interval range_;
  double width_ = 2;
  double tuned_ = 0;
};

}  // namespace ideal::language
