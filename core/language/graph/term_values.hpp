// The latest value of each term. A value serves for as long as the counters that its term mentions stay the same.
#pragma once

#include <bit>

#include "language/graph/scope.hpp"

namespace ideal::language {

class TermValues {
 public:
  explicit TermValues(Scope& scope);

  /// Sets the counters to those of a pass through a loop.
  void enter(std::optional<std::uint32_t> loop, std::uint32_t pass);
  int counter(std::size_t depth) const { return counters_[depth]; }

  bool isCurrent(TermId id) const { return stamps_[id] == stampFor(id); }
  const ExprArray& operator[](TermId id) const { return values_[id]; }
  std::span<const ExprArray> partsOf(const Term& term) const {
    return std::span(values_).subspan(term.firstPart, term.partCount);
  }

  void set(TermId id, const Expr& value);
  void set(TermId id, ExprArray value);
  /// Keeps the term's value beyond this pass, if its counters can come round again, as `j` does in an inner loop.
  void remember(TermId id);
  /// Whether a value that was kept has made the term current.
  bool recall(TermId id) { return remembered_[id] && recallKept(id); }

  /// Refuses the term, and says what its counters are.
  [[noreturn]] void refuseTerm(TermId id, const Message& reason) const;

 private:
  /// One more than the pass of the innermost loop whose counter it mentions.
  std::uint32_t stampFor(TermId id) const {
    const auto depth = static_cast<std::size_t>(std::bit_width(scope_.term(id).counters));
    if (depth == 0) return 1;
    return 1 + (depth < 64 ? passes_[depth - 1] : passes_.back());
  }
  bool recallKept(TermId id);
  const std::vector<int>& keyOf(TermId id);

  Scope& scope_;
  std::optional<std::uint32_t> loop_;
  /// For each loop around the terms, outermost first.
  std::vector<std::uint32_t> passes_;
  std::vector<int> counters_;

  std::vector<ExprArray> values_;
  std::vector<std::uint32_t> stamps_;
  std::vector<bool> remembered_;
  /// By the term and its counters.
  std::map<std::vector<int>, ExprArray> kept_;
  std::vector<int> key_;
  /// Roughly how many elements all these hold.
  double held_ = 0;
};

}  // namespace ideal::language
