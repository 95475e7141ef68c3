#include "language/syntax/term_parser.hpp"

#include <cstdlib>
#include <utility>

#include "math/arrays.hpp"

namespace ideal::language {
namespace {

/// From the loosest to the tightest, as in JAGS.
enum Precedence : std::uint8_t {  // NOLINT(*-use-enum-class): compared as numbers
  noOperator,
  disjunction,
  conjunction,
  negation,
  comparison,
  addition,
  multiplication,
  special,
  sequence,
  sign,
  power,
};

Precedence precedenceOf(const Token& token) {
  if (token.kind != TokenKind::symbol || token.is("<-") || token.is("=") || token.is("!")) return noOperator;
  if (token.is("^") || token.is("**")) return power;
  switch (token.text[0]) {
    case '|':
      return disjunction;
    case '&':
      return conjunction;
    case '<':
    case '>':
    case '=':
    case '!':
      return comparison;
    case '+':
    case '-':
      return addition;
    case '*':
    case '/':
      return multiplication;
    case '%':
      return special;
    case ':':
      return sequence;
    default:
      return noOperator;
  }
}

// These stand apart from the functions that recurse, whose frames must stay small.

[[gnu::noinline]] void requireShallow(std::size_t depth, const Token& token) {
  if (depth > deepestNesting) refuseAt(token.span, message<"nestedTooDeeply">(real(deepestNesting)));
}

[[gnu::noinline]] void requireUnchained(int before, const Token& token) {
  if (before != precedenceOf(token)) return;
  if (before == comparison) refuseAt(token.span, message<"comparisonsChained">());
  if (before == sequence) refuseAt(token.span, message<"rangesChained">());
}

[[gnu::noinline]] void requireUnnamed(const TokenStream& tokens) {
  if (tokens.peek().kind == TokenKind::name && tokens.peek(1).is("="))
    refuseAt({tokens.peek().span.start, tokens.peek(1).span.end}, message<"argumentNamed">(tokens.peek().text));
}

[[gnu::noinline]] void requireNoKeyword(const Token& called) {
  if (called.is("if")) refuseAt(called.span, message<"ifStatement">());
}

[[gnu::noinline]] void requireUnindexed(const TokenStream& tokens) {
  if (!tokens.peek().is("[")) return;
  refuseAt(tokens.peek().span, tokens.previous().is("]") ? message<"indexedTwice">() : message<"resultIndexed">());
}

[[noreturn, gnu::noinline]] void refuseOperand(const TokenStream& tokens) { tokens.refuseNext(message<"aValue">()); }

}  // namespace

Term TermParser::expression() {
  readAbove(noOperator, counters.size());
  return last();
}

Term TermParser::named() {
  readNamed(counters.size(), false);
  return last();
}

Term TermParser::truncation() {
  const Token& name = tokens_.take();
  join(TermKind::call, name.text, readList(counters.size(), true), name.span.start);
  return last();
}

Term TermParser::last() {
  Term term = std::move(waiting_.back());
  // An error may have left others.
  waiting_.clear();
  return term;
}

TermId TermParser::store(Term term) {
  terms_.push_back(std::move(term));
  return static_cast<TermId>(terms_.size() - 1);
}

void TermParser::readAbove(int precedence, std::size_t depth) {
  const SourcePosition start = tokens_.peek().span.start;
  readOperand(depth);
  for (int before = noOperator; precedenceOf(tokens_.peek()) > precedence;) {
    const Token& symbol = tokens_.take();
    requireUnchained(before, symbol);
    before = precedenceOf(symbol);
    if (before == power) {
      // Powers group from the right.
      readAbove(sign, depth + 1);
      join(TermKind::call, "^", 2, start);
    } else {
      readAbove(before, depth);
      join(before == sequence ? TermKind::range : TermKind::call, symbol.text, 2, start);
    }
  }
}

void TermParser::readOperand(std::size_t depth) {
  const Token& token = tokens_.peek();
  requireShallow(depth, tokens_.previous());
  if (token.kind == TokenKind::name) {
    readNamed(depth, true);
  } else if (token.kind == TokenKind::number) {
    pushLeaf(TermKind::number, tokens_.take());
  } else if (tokens_.skip("(")) {
    readAbove(noOperator, depth + 1);
    tokens_.close(token);
  } else if (tokens_.skip("+")) {
    readAbove(sign, depth + 1);
  } else if (tokens_.skip("-") || tokens_.skip("!")) {
    readAbove(token.is("-") ? sign : negation, depth + 1);
    join(TermKind::call, token.is("-") ? "NEG" : "!", 1, token.span.start);
  } else {
    refuseOperand(tokens_);
  }
  requireUnindexed(tokens_);
}

void TermParser::readNamed(std::size_t depth, bool mayCount) {
  const Token& name = tokens_.take();
  if (tokens_.peek().is("(")) {
    requireNoKeyword(name);
    joinCall(name, readList(depth, false));
    return;
  }
  join(TermKind::variable, name.text, tokens_.peek().is("[") ? readList(depth, true) : 0, name.span.start);
  for (std::size_t loop = counters.size(); mayCount && loop-- > 0;) {
    if (counters[loop] != name.text) continue;
    Term& term = waiting_.back();
    term.kind = TermKind::counter;
    term.number = real(loop);
    term.counters |= counterBit(loop);
    return;
  }
}

std::size_t TermParser::readList(std::size_t depth, bool mayBeBlank) {
  const Token& opening = tokens_.take();
  if (!mayBeBlank && tokens_.skip(")")) return 0;
  std::size_t count = 0;
  do {
    const Token& next = tokens_.peek();
    if (!mayBeBlank) requireUnnamed(tokens_);
    if (mayBeBlank && (next.is(",") || next.is("]") || next.is(")")))
      pushLeaf(TermKind::blank, next);
    else
      readAbove(noOperator, depth + 1);
    ++count;
  } while (tokens_.skip(","));
  tokens_.close(opening);
  return count;
}

[[gnu::noinline]] void TermParser::pushLeaf(TermKind kind, const Token& token) {
  const double number = kind == TermKind::number ? std::strtod(std::string(token.text).c_str(), nullptr) : 0;
  waiting_.push_back({.kind = kind, .number = number, .span = token.span});
}

[[gnu::noinline]] void TermParser::join(TermKind kind, std::string_view name, std::size_t count, SourcePosition start) {
  Term whole{.kind = kind,
             .name = std::string(name),
             .span = tokens_.since(start),
             .firstPart = static_cast<TermId>(terms_.size()),
             .partCount = static_cast<std::uint32_t>(count)};
  for (Term& part : std::span(waiting_).last(count)) {
    whole.counters |= part.counters;
    store(std::move(part));
  }
  waiting_.erase(waiting_.end() - static_cast<std::ptrdiff_t>(count), waiting_.end());
  waiting_.push_back(std::move(whole));
}

void TermParser::joinCall(const Token& name, std::size_t count) {
  TermKind kind = TermKind::call;
  if (count == 1 && (name.is("length") || name.is("dim"))) {
    kind = name.is("dim") ? TermKind::dim : TermKind::length;
    // As in JAGS, no counter hides a variable here.
    TermKind& measured = waiting_.back().kind;
    if (measured == TermKind::variable || measured == TermKind::counter) measured = TermKind::shape;
  }
  join(kind, name.text, count, name.span.start);
}

}  // namespace ideal::language
