// Gives terms their values, on one pass through their loops.
#pragma once

#include "language/functions/functions.hpp"
#include "language/graph/subscripts.hpp"

namespace ideal::language {

/// Nothing here recurses. Where a term needs an element that isn't defined yet, the evaluator notes that in the scope's
/// `needs` and goes on to find the others, and the term is tried again once they are met.
class Evaluator {
 public:
  explicit Evaluator(BlockScope& scope);

  /// For loops' bounds, dimensions and left sides, which take what the data give as constants.
  void enterLayout(std::optional<std::uint32_t> loop, std::uint32_t pass);
  /// For a right side.
  void enter(Definition definition);

  /// Whether the term now has a value.
  bool evaluate(TermId id);
  bool evaluateParts(TermId id);
  const TermValues& values() const { return values_; }
  Subscripts& subscripts() { return subscripts_; }

  /// The ends of a range whose parts have values.
  Interval endsOf(TermId range) const;
  /// Checks the arguments of a function or a distribution, and counts the work that it will do. Gives their size.
  double prepareCall(TermId call);

 private:
  /// Whether the term has a value, which a counter is given at once.
  bool isReady(TermId id);
  /// Computes a term that has no parts, and puts any other on the path.
  void open(TermId id);
  void compute(TermId id);
  void computeCall(TermId id);
  void computeRange(TermId id);
  void computeMeasure(TermId id);
  void read(TermId id);
  void readSlice(TermId id);
  /// Nothing if it isn't defined yet. An element that never will be is not a number.
  std::optional<Expr> element(std::uint32_t symbolId, std::uint32_t place, std::uint32_t reader);
  [[noreturn]] void refuseMissing(TermId id, std::uint32_t place) const;

  struct Visit {
    TermId id;
    TermId nextPart;
  };

  struct Callee {
    const NamedFunction* function = nullptr;
    /// For each element of its result.
    double steps = 0;
  };
  const Callee& calleeOf(TermId call);

  BlockScope& scope_;
  TermValues values_;
  Subscripts subscripts_;
  /// By term, once it has been called.
  std::vector<Callee> callees_;
  std::vector<Visit> path_;
  std::vector<Expr> scalars_;
  ExprArray slice_;
  std::uint32_t statement_ = Definition::none;
  bool readsData_ = true;
};

}  // namespace ideal::language
