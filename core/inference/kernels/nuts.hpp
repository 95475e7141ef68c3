#pragma once

#include <array>
#include <string_view>

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// The No-U-Turn sampler (Hoffman and Gelman 2014), with multinomial draws and the turning rule of Betancourt (2017).
/// Momenta are kept in the whitened space of `Tuning::shape`, where the metric is the identity.
class Nuts {
 public:
  static constexpr std::string_view name = "nuts";
  static constexpr Index warmUpSteps = 700;
  static constexpr Index evaluationsPerStep = 24;

  static double targetAcceptance(Index /*dimension*/) { return 0.8; }

  Nuts(const Density& density, Vector start);

  Transition step(const Tuning& tuning, Rng& rng);
  const Vector& point() const { return trees_.back().pick.point; }

 private:
  static constexpr std::size_t mostDoublings = 10;

  struct Place {
    Vector point;
    Vector gradient;
    double logDensity = 0;
  };

  /// An end of the path, from which it grows.
  struct End {
    Place place;
    Vector momentum;
  };

  /// A stretch of the path, in the order in which it was built.
  struct Tree {
    Vector firstMomentum;
    Vector lastMomentum;
    Vector summedMomentum;
    double weight = 0;
    Place pick;
  };

  /// What all the leaves of one transition share.
  struct Flight {
    const Tuning& tuning;
    Rng& rng;
    double initialEnergy;
    double stepSize = 0;
    double summedAcceptance = 0;
    Index leaves = 0;
    bool diverged = false;
  };

  void leapfrog(End& end, const Flight& flight) const;
  /// Extends the path from `end` by 2^depth steps. Returns false where those steps turn back or diverge.
  bool grow(Tree& tree, std::size_t depth, End& end, Flight& flight);
  /// Appends `next`. Returns false where the joined stretch turns back.
  static bool join(Tree& tree, const Tree& next);

  const Density& density_;
  std::array<End, 2> ends_;
  /// Room for one tree at each depth, then the whole path, so that a step allocates nothing.
  std::array<Tree, mostDoublings + 1> trees_;
};

}  // namespace ideal
