#include "inference/chains.hpp"

#include <algorithm>
#include <utility>

#include "diagnostics/smoothing.hpp"

namespace ideal {

Chains::Chains(const Posterior& posterior, Index count)
    : Chains([&posterior](const Matrix& points) { return posterior.valuesAt(points); },
             std::ssize(posterior.parameters()), {}, count) {
  for (const auto& free : posterior.free())
    watched_.push_back({.column = free.column, .support = posterior.parameter(free).prior.support()});
}

void Chains::aimFor(Index draws) {
  for (Matrix& chain : chains_) chain.conservativeResize(draws, chain.cols());
}

bool Chains::extend(Sampler& sampler) {
  const Index count = std::min(sampler.drawsPerSlice(), aim() - length_);
  chains_[static_cast<std::size_t>(turn_)].middleRows(length_, count) = valuesAt_(sampler.draw(turn_, count));
  turn_ = (turn_ + 1) % std::ssize(chains_);
  if (turn_ == 0) length_ += count;
  return length_ == aim();
}

Approximation Chains::approximation(const Sampler& sampler) const {
  Approximation found{.method = std::string(sampler.name()),
                      .draws = Matrix(total(), chains_.front().cols()),
                      .chains = std::ssize(chains_),
                      .divergences = sampler.divergences(),
                      .converged = !tooManyDivergences(sampler.divergences(), total())};
  for (Index i = 0; const Matrix& chain : chains_)
    found.draws.middleRows(length_ * i++, length_) = chain.topRows(length_);

  Diagnoser diagnoser;
  for (const auto& [column, support] : watched_) {
    auto [convergence, increasing] = diagnoser.of(found.draws.col(column).reshaped(length_, found.chains));
    found.marginals.push_back(marginalOf(increasing, support, smoothedDensity(increasing, support)));
    found.marginals.back().convergence = convergence;
    found.converged = found.converged && convergence.trusted();
  }
  return found;
}

}  // namespace ideal
