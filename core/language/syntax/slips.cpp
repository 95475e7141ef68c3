#include "language/syntax/slips.hpp"

#include <initializer_list>

namespace ideal::language {
namespace {

bool isAmong(const Token& token, std::initializer_list<std::string_view> texts) {
  return std::ranges::find(texts, token.text) != texts.end();
}

bool startsStanBlock(const TokenStream& tokens) {
  return isAmong(tokens.peek(), {"parameters", "transformed", "generated", "functions"}) &&
         isAmong(tokens.peek(1), {"{", "parameters", "data", "quantities"});
}

bool startsStanStatement(const TokenStream& tokens) {
  const Token& second = tokens.peek(1);
  if (tokens.peek().is("target")) return second.is("+") && tokens.peek(2).is("=");
  return isAmong(tokens.peek(), {"int", "real", "vector", "matrix", "array", "simplex"}) &&
         (second.kind == TokenKind::name || (second.is("<") && isAmong(tokens.peek(2), {"lower", "upper"})));
}

}  // namespace

void refuseForeignStatement(const TokenStream& tokens) {
  const Token& first = tokens.peek();
  const bool bracketFollows = tokens.peek(1).is("(");
  if (first.is("else") && isAmong(tokens.peek(1), {"{", "if"})) refuseAt(first.span, message<"ifStatement">());
  if ((first.is("while") && bracketFollows) || (first.is("repeat") && tokens.peek(1).is("{")))
    refuseAt(first.span, message<"whileLoop">(first.text));
  if (startsStanBlock(tokens) || startsStanStatement(tokens)) refuseAt(first.span, message<"stanSyntax">());
  if (first.is("for") && tokens.peek(2).is("in")) refuseAt(first.span, message<"loopHeading">());
  if (first.is("var") && tokens.peek(1).kind == TokenKind::name) refuseAt(first.span, message<"varInBlock">());
  if (bracketFollows) {
    if (first.is("C") && tokens.previous().is(")")) refuseAt(first.span, message<"censoringAsC">());
    if (isAmong(first, {"T", "I"}) && !isAmong(tokens.previous(), {"{", "}"}))
      refuseAt(first.span, message<"truncationMisplaced">(first.text));
  }
}

void refuseUnrelated(const TokenStream& tokens, std::size_t start) {
  if (tokens.peek().kind == TokenKind::foreign) tokens.refuseNext({});
  for (std::size_t place = start; place < tokens.place(); ++place) {
    const Token& token = tokens.at(place);
    if (token.is("<") && tokens.at(place + 1).is("-"))
      refuseAt({token.span.start, tokens.at(place + 1).span.end}, message<"arrowSplit">());
  }
  const Token& first = tokens.at(start);
  const Token& before = tokens.at(start - 1);
  if (before.span.end.line == first.span.start.line && !isAmong(before, {"{", "}", ";"})) {
    if (first.is("T") && before.is(")")) refuseAt(tokens.since(first.span.start), message<"truncationForm">());
    refuseAt(first.span, message<"operatorMissing">(before.text, first.text));
  }
  refuseAt(tokens.since(first.span.start), message<"relationMissing">());
}

void refuseOutsideBlocks(const TokenStream& tokens, bool afterModel) {
  const Token& next = tokens.peek();
  if (next.kind == TokenKind::foreign || next.kind == TokenKind::openComment) tokens.refuseNext({});
  if (startsStanBlock(tokens)) refuseAt(next.span, message<"stanSyntax">());
  if (next.is("}")) refuseAt(next.span, message<"braceUnopened">());
  refuseAt(next.span, afterModel ? message<"textAfterModel">() : message<"modelBlockMissing">());
}

}  // namespace ideal::language
