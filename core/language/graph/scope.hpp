// One block of a model, with its names resolved, and how far its expansion has come.
#pragma once

#include <map>

#include "language/data/data_set.hpp"
#include "language/graph/budget.hpp"
#include "language/graph/expanded_model.hpp"
#include "language/graph/shapes.hpp"
#include "language/syntax/syntax_tree.hpp"

namespace ideal::language {

using DataByName = std::map<std::string_view, const DataArray*>;

/// A task is `waiting` once it has been tried, and has found that others must be done first.
enum class TaskState : std::uint8_t { untried, waiting, done };

/// One statement, on one pass through its loops.
struct Definition {
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  std::uint32_t statement = none;
  std::uint32_t pass = 0;
};

/// A variable, while it is being expanded.
struct Symbol {
  std::string name;
  /// A term that names it.
  TermId mention = 0;
  const DataArray* data = nullptr;
  const Declaration* declaration = nullptr;
  /// Those that have it on their left.
  std::vector<std::uint32_t> statements{};
  bool random = false;
  bool outcome = false;
  /// Its relations ignore its data, and its unknowns count towards no limit.
  bool simulated = false;

  TaskState sizing = TaskState::untried;
  /// A scalar has one, of size 1.
  Dimensions dimensions{};
  std::vector<Expr> values{};

  TaskState claiming = TaskState::untried;
  /// What defines each element. Empty if it has no statements.
  std::vector<Definition> definitions{};

  bool exists() const { return data != nullptr || !statements.empty(); }
  std::optional<double> given(std::size_t element) const {
    if (data == nullptr) return std::nullopt;
    const double value = data->values[static_cast<Index>(element)];
    return std::isnan(value) ? std::nullopt : std::optional(value);
  }
  std::string nameOf(std::size_t first, std::size_t last) const { return sliceName(name, dimensions, first, last); }
};

struct LoopPass {
  /// The pass of the loop around it.
  std::uint32_t outer;
  int counter;
};

struct UnrolledLoop {
  TaskState state = TaskState::untried;
  /// Those that stand directly in it.
  std::vector<std::uint32_t> statements{};
  std::vector<LoopPass> passes{};
};

struct StatementProgress {
  /// It takes what the data give as constants, without waiting for the relations that observe them.
  bool readsData = false;
  std::vector<TaskState> passes{};
  /// The element that each pass defines, or `none` where it defines a slice.
  std::vector<std::uint32_t> places{};
};

struct Task {
  enum class Kind : std::uint8_t { unroll, size, claim, define };

  Kind kind;
  /// A loop, a symbol or a statement.
  std::uint32_t subject;
  std::uint32_t pass = 0;

  bool operator==(const Task&) const = default;
};

/// A task that must be done before the one that was tried.
struct Need {
  Task task;
  /// A statement that reads a whole array of data, and so could do without the task.
  std::uint32_t reader = Definition::none;
};

struct BlockScope {
  BlockScope(const SyntaxTree& syntax, const StatementBlock& part, const DataByName& given, ExpansionBudget& limits);

  const Term& term(TermId id) const { return tree.terms[id]; }
  Symbol& symbolAt(TermId variable) { return symbols[symbolIds[variable]]; }
  const Symbol& symbolAt(TermId variable) const { return symbols[symbolIds[variable]]; }
  /// A statement outside every loop has one pass.
  std::uint32_t passCount(std::optional<std::uint32_t> loop) const {
    return loop ? static_cast<std::uint32_t>(loops[*loop].passes.size()) : 1;
  }

  TaskState& stateOf(const Task& task);
  /// Whether the task is done. If not, it is noted as needed.
  bool has(const Task& task, std::uint32_t reader = Definition::none);
  /// Why a name has no value, when neither the data nor a statement gives it one.
  Message aboutUndefined(const Symbol& symbol) const;

  const SyntaxTree& tree;
  const StatementBlock& block;
  const DataByName& data;
  ExpansionBudget& budget;

  /// Those that a statement defines come first, in the order of the text.
  std::vector<Symbol> symbols;
  /// By term.
  std::vector<std::uint32_t> symbolIds;
  std::vector<UnrolledLoop> loops;
  std::vector<StatementProgress> statements;

  std::vector<Need> needs;
  /// The discrete unknowns whose support has constant ends, in order.
  std::vector<NodeId> plainlyBounded;
  std::vector<Remark> warnings;
};

}  // namespace ideal::language
