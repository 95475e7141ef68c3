// Sorting is most of the cost of summaries and diagnostics. A radix sort on short keys does nearly all of it without a
// branch to mispredict, and a comparison sort settles the few values that share a key.
#include "diagnostics/order.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ideal {
namespace {

struct Keyed {
  std::uint32_t key;
  std::uint32_t position;
};

/// A float's bits, arranged to increase with it.
std::uint32_t keyOf(double value) {
  constexpr std::uint32_t sign = 1U << 31U;
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(std::clamp(value, -1e38, 1e38)));
  return bits >= sign ? ~bits : bits | sign;
}

void sortByKey(std::vector<Keyed>& items) {
  constexpr unsigned digitBits = 11;
  constexpr std::uint32_t digits = 1U << digitBits;
  std::vector<Keyed> spare(items.size());
  for (unsigned shift = 0; shift < 32; shift += digitBits) {
    std::array<std::uint32_t, digits> starts{};
    for (const Keyed& item : items) ++starts[(item.key >> shift) % digits];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Keyed& item : items) spare[starts[(item.key >> shift) % digits]++] = item;
    items.swap(spare);
  }
}

}  // namespace

Positions orderOf(const Eigen::Ref<const Array>& values) {
  std::vector<Keyed> items(static_cast<std::size_t>(values.size()));
  for (std::uint32_t i = 0; Keyed& item : items) {
    item = {.key = keyOf(values[i]), .position = i};
    ++i;
  }
  sortByKey(items);

  Positions order(items.size());
  std::ranges::transform(items, order.begin(), &Keyed::position);
  const auto below = [&](std::uint32_t a, std::uint32_t b) { return values[a] < values[b]; };
  for (auto at = order.begin(); (at = std::is_sorted_until(at, order.end(), below)) != order.end();) {
    const auto key = items[at - order.begin()].key;
    const auto [first, last] = std::ranges::equal_range(items, key, {}, &Keyed::key);
    const auto from = order.begin() + (first - items.begin());
    at = order.begin() + (last - items.begin());
    std::make_heap(from, at, below);
    std::sort_heap(from, at, below);
  }
  return order;
}

Array inOrder(const Eigen::Ref<const Array>& values, const Positions& order) {
  return Array::NullaryExpr(values.size(), [&](Index i) { return values[order[i]]; });
}

}  // namespace ideal
