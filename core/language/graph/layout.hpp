// What exists before anything has a value: the passes of loops, the sizes of variables, and what defines each element.
#pragma once

#include "language/graph/evaluator.hpp"

namespace ideal::language {

/// A task here may stop short, having noted in the scope what it needs. It is then done again from its start.
class Layout {
 public:
  Layout(BlockScope& scope, Evaluator& evaluator) : scope_(scope), evaluator_(evaluator) {}

  void unroll(std::uint32_t loop);
  /// Finds its dimensions from a `var` line, from the data, or else from the statements that define it.
  void size(Symbol& symbol);
  /// Notes what defines each element, and refuses one that is defined twice.
  void claim(Symbol& symbol);

  /// The elements on a statement's left, valid until the next call. Null if their indices have no values yet.
  const Selection* leftSide(Definition definition);

 private:
  void addPasses(const Loop& loop, std::uint32_t outer, std::vector<LoopPass>& passes);
  int counterValue(TermId values, double value) const;
  bool hasPasses(const Symbol& symbol);
  bool hasLeftIndices(Definition definition);
  [[noreturn]] void refuseClaim(const Symbol& symbol, std::uint32_t place, Definition second) const;

  std::optional<Dimensions> declaredDimensions(const Declaration& declaration);
  std::optional<Dimensions> definedDimensions(const Symbol& symbol);
  void widenToIndices(std::uint32_t statement, Dimensions& dimensions);
  bool widenToRightSide(std::uint32_t statement, Dimensions& dimensions);

  BlockScope& scope_;
  Evaluator& evaluator_;
  Selection element_{.places = {0}, .extents = {}, .random = {}};
  Selection slice_;
};

}  // namespace ideal::language
