#include "inference/draws.hpp"

#include <utility>

namespace ideal {

Matrix Draws::spacedBy(Index room, Index kept) const {
  Matrix spaced(room * std::ssize(chains_), values_.cols());
  for (Index chain = 0; chain < std::ssize(chains_); ++chain)
    spaced.middleRows(chain * room, kept) = values_.middleRows(chain * capacity(), kept);
  return spaced;
}

void Draws::reserve(Index capacity) { values_ = spacedBy(capacity, this->capacity()); }
Matrix Draws::copy() const { return spacedBy(length_, length_); }

Matrix Draws::release() {
  Matrix counted = length_ == capacity() ? std::move(values_) : copy();
  values_ = Matrix();
  return counted;
}

bool Draws::store(const ChainSlice& slice) {
  auto& [stored, uncounted] = chains_.at(slice.chain);
  const Index count = slice.values.size() / values_.cols();
  if (count == 0 || slice.first != stored || stored + count > capacity()) return false;
  values_.middleRows(slice.chain * capacity() + stored, count) =
      Eigen::Map<const Matrix>(slice.values.data(), count, values_.cols());
  stored += count;
  uncounted.push_back({.draws = count, .tally = slice.tally});
  return true;
}

bool Draws::countNext() {
  if (!canCount()) return false;
  const auto [draws, tally] = chains_[turn_].uncounted.front();
  chains_[turn_].uncounted.pop_front();
  tally_.add(tally);
  counted_ += draws;
  turn_ = (turn_ + 1) % chains_.size();
  if (turn_ == 0) length_ += draws;
  return true;
}

std::vector<Marginal> Draws::marginals(const std::vector<Readout::Monitored>& monitored) const {
  Diagnoser diagnoser;
  return mapped(monitored, [&](const Readout::Monitored& one) {
    const Eigen::Map<const Matrix> column(values_.col(one.column).data(), capacity(), std::ssize(chains_));
    return marginalOfChains(column.topRows(length_), one.support, diagnoser);
  });
}

}  // namespace ideal
