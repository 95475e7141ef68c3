// Gives values to the elements on a statement's left.
#pragma once

#include "language/distributions/relation.hpp"
#include "language/graph/layout.hpp"

namespace ideal::language {

/// What becomes of a `~`: nodes in the model block, and draws in the data block.
class RelationSink : public Relation {
 public:
  /// The calls that follow are about these elements of the variable, which has this place among the model's.
  virtual void begin(const Symbol& symbol, std::uint32_t variable, std::span<const std::uint32_t> places,
                     const SourceSpan& span) = 0;
};

class Definer {
 public:
  Definer(BlockScope& scope, Evaluator& evaluator, Layout& layout, RelationSink& sink);

  /// Stops short, having noted in the scope what it needs, if the right side has no value yet.
  void define(Definition definition);
  /// Relates a `~` again, with the same parameters, for another variable.
  void repeat(Definition definition, Symbol& replicate, std::uint32_t variable);

 private:
  void compute(Definition definition);
  Bounds truncationOf(const Statement& statement) const;
  const Selection& leftSide(Definition definition);
  /// Refuses a right side whose shape isn't that of the left.
  void requireShape(const Statement& statement, const Selection& left, const Dimensions& right) const;

  /// What a statement's names stand for, once it has been met.
  struct Resolved {
    const NamedDistribution* distribution = nullptr;
    const NamedFunction* inverseLink = nullptr;
  };

  BlockScope& scope_;
  Evaluator& evaluator_;
  Layout& layout_;
  RelationSink& sink_;
  std::vector<Resolved> resolved_;
};

}  // namespace ideal::language
