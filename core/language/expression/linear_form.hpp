#pragma once

#include <boost/container/small_vector.hpp>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// Its arguments are a constant, and then a constant weight and a node for each term.
extern const Primitive weightedSum;

/// A constant plus a weighted sum of nodes. Like terms are collected, which is how observations that share their
/// parents become one term with a count.
class LinearForm {
 public:
  struct Term {
    double weight;
    NodeId node;
  };
  using Terms = boost::container::small_vector<Term, 8>;

  /// A sum of more terms than this is kept whole inside another, so that a long sum is computed once.
  static constexpr std::size_t usualWidth = 8;
  static constexpr std::size_t anyWidth = std::numeric_limits<std::size_t>::max();

  LinearForm() = default;
  /// With every sum inside it opened up.
  static LinearForm of(const Expr& expression) { return LinearForm().add(expression, 1, anyWidth); }

  /// Opens up sums of up to `width` terms.
  LinearForm& add(const Expr& expression, double weight = 1, std::size_t width = usualWidth);

  double offset() const { return offset_; }
  /// In order of their nodes, each once.
  const Terms& terms();
  Expr node(const Term& term) const { return graph_->at(term.node); }
  double weightOf(const Expr& node);
  Expr sum();

 private:
  Graph* graph_ = nullptr;
  double offset_ = 0;
  Terms terms_;
  bool collected_ = true;
};

}  // namespace ideal::language
