#pragma once

#include <span>

#include "language/syntax/syntax_tree.hpp"
#include "language/syntax/token_stream.hpp"

namespace ideal::language {

/// Reads expressions. A term is stored only once its siblings are known, so that they lie side by side.
class TermParser {
 public:
  TermParser(TokenStream& tokens, std::vector<Term>& terms) : tokens_(tokens), terms_(terms) {}

  Term expression();
  /// A name, with the indices or the arguments that follow it. It is never taken for a counter.
  Term named();
  /// As `named`, for the `T(,)` whose parts may be blank.
  Term truncation();
  TermId store(Term term);

  /// The counters of the loops around what is read next, outermost first.
  std::vector<std::string_view> counters;

 private:
  // Each of these leaves one term on `waiting_`.
  void readAbove(int precedence, std::size_t depth);
  void readOperand(std::size_t depth);
  void readNamed(std::size_t depth, bool mayCount);
  void pushLeaf(TermKind kind, const Token& token);
  /// Stores the last `count` waiting terms, as the parts of one that takes their place.
  void join(TermKind kind, std::string_view name, std::size_t count, SourcePosition start);

  /// The terms between a bracket and its match, and how many they are.
  std::size_t readList(std::size_t depth, bool mayBeBlank);
  void joinCall(const Token& name, std::size_t count);
  Term last();

  TokenStream& tokens_;
  std::vector<Term>& terms_;
  std::vector<Term> waiting_;
};

}  // namespace ideal::language
