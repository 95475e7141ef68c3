#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "math/scalar.hpp"
#include "models/cells.hpp"

namespace ideal {

/// Σ count × ln(chance), over the correct and the wrong answers of every cell.
///
/// Logarithms would be most of the cost, so it takes few. Counts are whole numbers: all the chances whose count has
/// binary digit b set are multiplied together, and that product's one logarithm enters the sum 2ᵇ times.
class BinomialLikelihood {
 public:
  /// The cells must outlive this.
  explicit BinomialLikelihood(std::span<const Cell> cells) {
    for (std::size_t first = 0; first < cells.size(); first += cellsPerBlock) {
      Block block{.cells = cells.subspan(first, std::min(cellsPerBlock, cells.size() - first)), .digits = {}};
      std::vector<std::uint64_t> counts;
      for (const Cell& cell : block.cells) {
        counts.push_back(static_cast<std::uint64_t>(cell.correct));
        counts.push_back(static_cast<std::uint64_t>(cell.trials - cell.correct));
      }
      const std::uint64_t largest = std::ranges::max(counts);
      for (std::uint64_t bit = 1; bit <= largest; bit *= 2) {
        Digit digit{.weight = real(bit), .factors = {}};
        for (std::size_t i = 0; i < counts.size(); ++i) {
          if ((counts[i] & bit) != 0) digit.factors.push_back(static_cast<std::uint8_t>(i));
        }
        if (!digit.factors.empty()) block.digits.push_back(std::move(digit));
      }
      blocks_.push_back(std::move(block));
    }
  }

  /// `chanceAt` gives a cell's `Chance`.
  template <class Curve>
  auto logOf(const Curve& chanceAt) const {
    using T = decltype(chanceAt(Cell{}).correct());
    T sum(0.0);
    for (const Block& block : blocks_) sum = sum + byProducts<T>(block, chanceAt);
    return sum;
  }

 private:
  /// Few enough that a product of ordinary chances can't underflow.
  static constexpr std::size_t cellsPerBlock = 24;

  struct Digit {
    double weight;
    /// 2i stands for cell i's chance of a correct answer, and 2i + 1 for its chance of a wrong one.
    std::vector<std::uint8_t> factors;
  };

  struct Block {
    std::span<const Cell> cells;
    std::vector<Digit> digits;
  };

  template <class T, class Curve>
  static T byProducts(const Block& block, const Curve& chanceAt) {
    std::array<T, 2 * cellsPerBlock> chances;
    for (std::size_t i = 0; const Cell& cell : block.cells) {
      const auto chance = chanceAt(cell);
      chances[i++] = chance.correct();
      chances[i++] = chance.wrong();
    }
    T sum(0.0);
    for (const auto& [weight, factors] : block.digits) {
      T product(1.0);
      for (const std::uint8_t factor : factors) product = product * chances[factor];
      if (any(product < 1e-280)) return byLogarithms<T>(block, chanceAt);
      sum = sum + weight * log(product);
    }
    return sum;
  }

  template <class T, class Curve>
  [[gnu::cold, gnu::noinline]] static T byLogarithms(const Block& block, const Curve& chanceAt) {
    T sum(0.0);
    for (const Cell& cell : block.cells) {
      const auto chance = chanceAt(cell);
      if (cell.correct > 0) sum = sum + cell.correct * chance.logCorrect();
      if (cell.correct < cell.trials) sum = sum + (cell.trials - cell.correct) * chance.logWrong();
    }
    return sum;
  }

  std::vector<Block> blocks_;
};

}  // namespace ideal
