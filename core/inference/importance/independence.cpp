#include "inference/importance/independence.hpp"

#include <utility>

#include "math/scalar.hpp"

namespace ideal {

IndependenceSampler::IndependenceSampler(const Density& density, const Modes& modes, ChainSettings settings,
                                         Index stride)
    : density_(density), stride_(stride), importance_(density, modes, settings.seed) {
  for (Index chain = 0; chain < settings.chains; ++chain) {
    chains_.push_back({.rng = Rng(settings.seed, Purpose::chain, chain), .point = modes.front().point});
  }
}

Index IndependenceSampler::warmUp(Index chain) {
  constexpr Index burnIn = 64;
  step(chains_[chain], burnIn * stride_);
  return 0;
}

Matrix IndependenceSampler::draw(Index chain, Index count, DrawTally& tally) {
  tally.evaluations += real(count * stride_);
  Chain& own = chains_[chain];
  Matrix points = thinned(step(own, count * stride_), count);
  tally.weights.merge(std::exchange(own.weights, {}));
  return points;
}

Matrix IndependenceSampler::step(Chain& chain, Index count) {
  auto& [rng, point, logWeight, weights] = chain;
  auto [points, logWeights] = importance_.draw(count, rng);
  weights.add(logWeights);

  // Each step notes which proposal the chain is at. Selecting, where a branch couldn't be predicted.
  const Array strengths = logWeights - logarithms(Array::NullaryExpr(count, [&] { return rng.uniform(); }));
  std::vector<Index> held(static_cast<std::size_t>(count));
  for (Index i = 0, latest = -1; Index& one : held) {
    const auto accepted = static_cast<Index>(strengths[i] > (latest < 0 ? logWeight : logWeights[latest]));
    one = latest += accepted * (i - latest);
    ++i;
  }
  for (Index axis = 0; axis < points.cols(); ++axis) {
    for (Index i = 0; const Index one : held) points(i++, axis) = one < 0 ? point[axis] : points(one, axis);
  }
  if (held.back() >= 0) logWeight = logWeights[held.back()];
  point = points.row(count - 1);
  return std::move(points);
}

}  // namespace ideal
