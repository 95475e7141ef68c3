// A model's text as a tree. Its parts refer to each other by place, so nothing need recurse to walk or free it.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "math/require.hpp"

namespace ideal::language {

/// Of brackets, signs, powers and loops.
inline constexpr std::size_t deepestNesting = 200;

/// A place in `SyntaxTree::terms`.
using TermId = std::uint32_t;

enum class TermKind : std::uint8_t {
  number,
  /// The counter of a loop around the term.
  counter,
  /// Its parts are its indices, if it has any.
  variable,
  /// A variable of which only the dimensions are wanted, by `length` or `dim`.
  shape,
  /// An index or a bound that is left out, as in `x[i,]` and `T(0,)`.
  blank,
  /// Of a function, an operator or a distribution. A leading minus is named "NEG".
  call,
  /// `from:to`.
  range,
  length,
  dim,
};

struct Term {
  TermKind kind;
  std::string name{};
  /// A number's value, or how many loops are around a counter's own.
  double number = 0;
  SourceSpan span{};
  /// Its parts lie side by side, and before it.
  TermId firstPart = 0;
  std::uint32_t partCount = 0;
  /// `counterBit` for each counter in it.
  std::uint64_t counters = 0;

  auto parts() const { return std::views::iota(firstPart, firstPart + partCount); }
};

/// For the counter that has this many loops around its own. The deepest share a bit.
constexpr std::uint64_t counterBit(std::size_t depth) { return std::uint64_t{1} << std::min<std::size_t>(depth, 63); }

/// The terms of one statement, or of one loop's heading. `end` is just past the last.
struct TermRange {
  TermId begin;
  TermId end;

  auto all() const { return std::views::iota(begin, end); }
};

struct Loop {
  std::string counter;
  /// The values that it runs through.
  TermId values;
  TermRange terms;
  /// The loop around it, as a place in `StatementBlock::loops`.
  std::optional<std::uint32_t> outer;
  /// The number of loops around it.
  std::uint32_t depth;
};

/// A `~` or a `<-`.
struct Statement {
  bool random;
  /// A variable.
  TermId left;
  /// After a `~`, a call of a distribution.
  TermId right;
  /// A call without parts, for the `logit` of `logit(p) <- x`.
  std::optional<TermId> link;
  /// A call named T or I, of two parts.
  std::optional<TermId> truncation;
  /// The left side's terms come first, and end with `left`.
  TermRange terms;
  /// The innermost loop around it.
  std::optional<std::uint32_t> loop;
  SourceSpan span;
};

struct StatementBlock {
  std::vector<Loop> loops;
  std::vector<Statement> statements;
};

/// One name of a `var` line.
struct Declaration {
  /// Its parts are its dimensions.
  TermId variable;
  TermRange terms;
};

struct SyntaxTree {
  std::vector<Term> terms;
  std::vector<Declaration> declarations;
  StatementBlock data;
  StatementBlock model;
  /// In the order of the text. The tree lacks the statements that they are in.
  std::vector<Refusal> errors;
};

}  // namespace ideal::language
