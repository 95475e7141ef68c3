#include "inference/kernels/nuts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ideal {
namespace {

constexpr double divergentEnergy = 1000;

template <class Sum>
bool headsOn(const Vector& first, const Vector& last, const Sum& summed) {
  return summed.dot(first) > 0 && summed.dot(last) > 0;
}

}  // namespace

Nuts::Nuts(const Density& density, Vector start) : density_(density) {
  Place& place = trees_.back().pick;
  place.point = std::move(start);
  place.logDensity = density.logDensity(place.point, place.gradient);
}

void Nuts::leapfrog(End& end, const Flight& flight) const {
  auto& [place, momentum] = end;
  const Matrix& shape = flight.tuning.shape;
  const auto kick = [&] {
    if (isDiagonal(shape)) {
      momentum += flight.stepSize / 2 * shape.col(0).cwiseProduct(place.gradient);
    } else {
      momentum += flight.stepSize / 2 * shape.transpose().lazyProduct(place.gradient);
    }
  };
  kick();
  if (isDiagonal(shape)) {
    place.point += flight.stepSize * shape.col(0).cwiseProduct(momentum);
  } else {
    place.point += flight.stepSize * shape.lazyProduct(momentum);
  }
  place.logDensity = density_.logDensity(place.point, place.gradient);
  kick();
}

bool Nuts::join(Tree& tree, const Tree& next) {
  // The two checks across the seam catch a turn that falls between the halves.
  const bool straight = headsOn(tree.firstMomentum, next.lastMomentum, tree.summedMomentum + next.summedMomentum) &&
                        headsOn(tree.firstMomentum, next.firstMomentum, tree.summedMomentum + next.firstMomentum) &&
                        headsOn(tree.lastMomentum, next.lastMomentum, tree.lastMomentum + next.summedMomentum);
  tree.summedMomentum += next.summedMomentum;
  tree.lastMomentum = next.lastMomentum;
  tree.weight += next.weight;
  return straight;
}

bool Nuts::grow(Tree& tree, std::size_t depth, End& end, Flight& flight) {
  if (depth == 0) {
    leapfrog(end, flight);
    const double energyError = end.momentum.squaredNorm() / 2 - end.place.logDensity - flight.initialEnergy;
    ++flight.leaves;
    flight.diverged = !(energyError < divergentEnergy);
    if (flight.diverged) return false;
    tree.firstMomentum = tree.lastMomentum = tree.summedMomentum = end.momentum;
    tree.weight = std::exp(std::min(-energyError, 700.0));
    tree.pick = end.place;
    flight.summedAcceptance += std::min(1.0, tree.weight);
    return true;
  }
  Tree& next = trees_[depth - 1];
  if (!grow(tree, depth - 1, end, flight) || !grow(next, depth - 1, end, flight)) return false;
  if (flight.rng.uniform() * (tree.weight + next.weight) < next.weight) tree.pick = next.pick;
  return join(tree, next);
}

Transition Nuts::step(const Tuning& tuning, Rng& rng) {
  Tree& path = trees_.back();
  path.summedMomentum = Vector::NullaryExpr(density_.dimension(), [&] { return rng.normal(); });
  path.weight = 1;
  for (End& end : ends_) {
    end.place = path.pick;
    end.momentum = path.summedMomentum;
  }
  Flight flight{
      .tuning = tuning, .rng = rng, .initialEnergy = path.summedMomentum.squaredNorm() / 2 - path.pick.logDensity};

  bool moved = false;
  for (std::size_t depth = 0; depth < mostDoublings; ++depth) {
    const bool forwards = rng.bernoulli(0.5);
    End& growing = ends_[forwards ? 1 : 0];
    flight.stepSize = forwards ? tuning.stepSize : -tuning.stepSize;
    path.firstMomentum = ends_[forwards ? 0 : 1].momentum;
    path.lastMomentum = growing.momentum;

    Tree& next = trees_[depth];
    if (!grow(next, depth, growing, flight)) break;
    // Favouring the newer half moves the draw further from where it began.
    if (rng.uniform() * path.weight < next.weight) {
      path.pick = next.pick;
      moved = true;
    }
    if (!join(path, next)) break;
  }
  return {.acceptance = flight.summedAcceptance / real(flight.leaves),
          .accepted = moved,
          .diverged = flight.diverged,
          .evaluations = flight.leaves};
}

}  // namespace ideal
