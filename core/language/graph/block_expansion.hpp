// Expands one block, whose statements may come in any order.
#pragma once

#include "language/graph/definer.hpp"

namespace ideal::language {

/// Tries each task, and where one needs others, does those first. The tasks that wait are on a stack of its own, since
/// a chain of them can be as long as the data.
class BlockExpansion {
 public:
  BlockExpansion(BlockScope& scope, RelationSink& sink)
      : scope_(scope), evaluator_(scope), layout_(scope, evaluator_), definer_(scope, evaluator_, layout_, sink) {}

  /// Unrolls every loop, and finds what defines each element.
  void layOut();
  /// Then gives each of those elements its value.
  void defineAll();
  /// Does a task, and all that it needs.
  void complete(const Task& task);
  /// A variable with a copy of each relation that observes this one, or of all its relations if none does.
  Symbol replicated(const Symbol& symbol, std::string name, std::uint32_t variable);

 private:
  struct Entry {
    Need need;
    bool tried = false;
  };

  void attempt(const Task& task);
  /// The need is for a task that is waiting. Refuses, unless some link of the cycle can read the data instead.
  void breakCycle(const Need& closing);
  [[noreturn]] void refuseCycle(std::span<const Need> cycle);
  /// Adds the place and the name to a refusal that comes from a function or a distribution.
  [[noreturn]] void refuseWithin(const Task& task, const Refusal& refusal);

  std::string nameOf(const Task& task);
  const SourceSpan& spanOf(const Task& task) const;

  BlockScope& scope_;
  Evaluator evaluator_;
  Layout layout_;
  Definer definer_;
  std::vector<Entry> stack_;
};

}  // namespace ideal::language
