// The latest value of each term. A value serves for as long as the counters that its term mentions stay the same.
#pragma once

#include "language/graph/scope.hpp"

namespace ideal::language {

class TermValues {
 public:
  explicit TermValues(BlockScope& scope);

  /// Sets the counters to those of a pass through a loop.
  void enter(std::optional<std::uint32_t> loop, std::uint32_t pass);
  int counter(std::size_t depth) const { return counters_[depth]; }

  bool isCurrent(TermId id) const { return stamps_[id].visit == visits_[stamps_[id].loop]; }
  const ExprArray& operator[](TermId id) const { return values_[id]; }
  std::span<const ExprArray> partsOf(const Term& term) const {
    return std::span(values_).subspan(term.firstPart, term.partCount);
  }

  void set(TermId id, const Expr& value) {
    ExprArray& held = values_[id];
    if (held.elements.size() != 1) set(id, {.dimensions = {}, .elements = {value}});
    held.elements[0] = value;
    stamp(id);
  }
  void set(TermId id, ExprArray value);
  /// The same, into the memory that the term has if that fits.
  void copy(TermId id, const ExprArray& value);
  /// Keeps the term's value beyond this pass, if its counters can come round again, as `j` does in an inner loop.
  void remember(TermId id);
  /// Whether a value that was kept has made the term current.
  bool recall(TermId id) { return remembered_[id] && recallKept(id); }

  /// Refuses the term, and says what its counters are.
  [[noreturn]] void refuseTerm(TermId id, const Message& reason) const;

 private:
  struct Stamp {
    /// The place in `visits_` of the innermost loop whose counter the term mentions.
    std::uint32_t loop;
    /// What that held when the term got its value.
    std::uint32_t visit = 0;
  };

  void stamp(TermId id) { stamps_[id].visit = visits_[stamps_[id].loop]; }
  void forgetAll();
  bool recallKept(TermId id);
  const std::vector<int>& keyOf(TermId id);

  BlockScope& scope_;
  std::optional<std::uint32_t> loop_;
  /// For each loop around the terms, outermost first.
  std::array<int, deepestNesting> counters_{};
  std::size_t depth_ = 0;
  /// One more than the pass through each of them, after a 1 that stands for the block itself. The last place is for
  /// the innermost loop.
  std::array<std::uint32_t, deepestNesting + 2> visits_{1};

  std::vector<ExprArray> values_;
  std::vector<Stamp> stamps_;
  std::vector<bool> remembered_;
  /// By the term and its counters.
  std::map<std::vector<int>, ExprArray> kept_;
  std::vector<int> key_;
  /// Roughly how many elements all these hold.
  double held_ = 0;
};

}  // namespace ideal::language
