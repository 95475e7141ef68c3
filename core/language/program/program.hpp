// Expressions as a flat list of array operations over one buffer. The list is also the tape for the gradient.
#pragma once

#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// Calls of one primitive, none of which needs another's result.
struct Operation {
  const Primitive* primitive;
  bool smooth;
  std::vector<Slot> calls;
};

/// Operations in the order in which they must run, and a weighted sum of their results.
struct Routine {
  struct Term {
    double weight;
    Slot slot;
  };

  std::vector<Operation> operations{};
  std::vector<Term> terms{};
  /// Of one run, in additions.
  double cost = 0;
};

/// Of one call, in additions.
double costOf(const Primitive& primitive, std::size_t arity);

class Program {
 public:
  struct Outline {
    /// Variables of the graph. Any other variable is 0.
    Exprs inputs;
    Exprs outputs{};
    /// Usually a log density. Its terms are kept apart, so that a few can be worked out again.
    Expr sum{};
    /// Whether to lay out several copies, each with inputs of its own. A small program then fills SIMD lanes, and the
    /// cost of calling an operation is shared.
    bool batched = false;
  };

  Program(Graph& graph, const Outline& outline);

  Index copies() const { return copies_; }
  /// Of one copy, in additions.
  double cost() const { return whole_.cost / real(copies_); }
  const Routine& whole() const { return whole_; }
  std::size_t slots() const { return values_.size(); }
  Slot slotOfInput(Index input) const { return constants_ + static_cast<Slot>(input * copies_); }

  double& input(Index index, Index copy = 0) { return values_[slotOfInput(index) + copy]; }
  double output(Index index, Index copy = 0) const { return values_[inCopy(outputs_[index], copy)]; }
  double valueAt(Slot slot) const { return values_[slot]; }

  /// A program that draws needs a random stream.
  void run(Rng* rng = nullptr) { run(whole_, rng); }
  void run(const Routine& routine, Rng* rng = nullptr);
  /// After a run. A sum that is not finite is given as −∞.
  double sum(Index copy = 0) const { return offset_ + sum(whole_, copy); }
  double sum(const Routine& routine, Index copy = 0) const;

  /// After a run of the whole program, finds the first copy's slope by each input.
  void differentiate();
  double slope(Index index) const { return adjoints_[slotOfInput(index)]; }

  /// Runs on each row of inputs, as many at a time as there are copies. `read` is given the row and its copy.
  void runOnRows(const Eigen::Ref<const Matrix>& rows, Rng* rng, auto read) {
    for (Index first = 0; first < rows.rows(); first += copies_) {
      const Index filled = std::min(copies_, rows.rows() - first);
      for (Index column = 0; column < rows.cols(); ++column)
        std::copy_n(rows.col(column).data() + first, filled, &input(column));
      run(rng);
      for (Index copy = 0; copy < filled; ++copy) read(first + copy, copy);
    }
  }
  /// A row of outputs for each row of inputs.
  Matrix outputsAt(const Eigen::Ref<const Matrix>& rows, Rng* rng = nullptr);

 private:
  Slot inCopy(Slot slot, Index copy) const { return slot < constants_ ? slot : slot + static_cast<Slot>(copy); }
  /// A node's call in each copy. `slots` are by the nodes' places in the graph's last search.
  void addCalls(const Graph& graph, NodeId id, std::span<const Slot> slots, std::vector<Slot>& calls) const;
  Frame frame(Rng* rng) { return {values_.data(), adjoints_.data(), constants_, rng, &scratch_}; }

  Routine whole_;
  double offset_ = 0;
  Index copies_ = 1;
  /// The buffer holds the constants, then the inputs, then each operation's results. A node's copies are side by side.
  Slot constants_ = 0;
  std::vector<Slot> outputs_;
  std::vector<double> values_;
  std::vector<double> adjoints_;
  std::vector<double> scratch_;
};

}  // namespace ideal::language
