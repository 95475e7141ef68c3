#include "language/syntax/parser.hpp"

#include <utility>

#include "language/syntax/slips.hpp"
#include "language/syntax/term_parser.hpp"
#include "math/arrays.hpp"

namespace ideal::language {
namespace {

/// Past this many, the text is no model at all.
constexpr std::size_t mostErrors = 100;

class ModelParser {
 public:
  explicit ModelParser(std::string_view text) : tokens_(text), terms_(tokens_, tree_.terms) {}

  SyntaxTree parsed() && {
    while (goesOn()) recovering(&ModelParser::readSection);
    if (tree_.errors.empty() && tree_.model.statements.empty())
      tree_.errors.emplace_back(hasModel_ ? message<"modelEmpty">() : message<"modelBlockMissing">(),
                                tokens_.previous().span);
    return std::move(tree_);
  }

 private:
  bool goesOn() const { return !tokens_.atEnd() && tree_.errors.size() < mostErrors; }
  TermId nextTerm() const { return static_cast<TermId>(tree_.terms.size()); }

  /// After an error, goes on from the next line or statement. What stands in braces is still read.
  void recovering(void (ModelParser::*read)()) {
    const std::size_t start = tokens_.place();
    try {
      (this->*read)();
      return;
    } catch (const Refusal& error) {
      if (tree_.errors.size() < mostErrors) tree_.errors.push_back(error);
    }
    if (tokens_.place() == start && !tokens_.peek().is("{")) tokens_.take();
    while (goesOn() && !tokens_.peek().is("{") && !tokens_.peek().is("}") && !tokens_.startsLine()) {
      if (tokens_.take().is(";")) return;
    }
    if (!tokens_.peek().is("{")) return;
    if (braces_ > deepestNesting)
      tokens_.take();
    else
      readBraces();
  }

  void readSection() {
    const Token& first = tokens_.peek();
    if (tokens_.skip("var")) {
      readDeclarations();
    } else if ((first.is("model") || first.is("data")) && tokens_.peek(1).is("{")) {
      tokens_.take();
      if (std::exchange(first.is("model") ? hasModel_ : hasData_, true))
        refuseAt(first.span, message<"blockRepeated">(first.text));
      block_ = first.is("model") ? &tree_.model : &tree_.data;
      readBraces();
    } else if (!tokens_.skip(";")) {
      refuseOutsideBlocks(tokens_, hasModel_);
    }
  }

  void readDeclarations() {
    do {
      if (tokens_.peek().kind != TokenKind::name || tokens_.peek(1).is("(") || tokens_.peek(1).is("{"))
        tokens_.refuseNext(message<"aVariableName">());
      const TermId begin = nextTerm();
      const TermId variable = terms_.store(terms_.named());
      tree_.declarations.push_back({.variable = variable, .terms = {begin, nextTerm()}});
    } while (tokens_.skip(","));
  }

  void readBraces() {
    const Token& opening = tokens_.take();
    ++braces_;
    while (goesOn() && !tokens_.peek().is("}") && !(tokens_.peek().is("model") && tokens_.peek(1).is("{")))
      recovering(&ModelParser::readStatement);
    --braces_;
    if (!tokens_.skip("}") && tree_.errors.size() < mostErrors) {
      const auto [line, column] = opening.span.start;
      tree_.errors.emplace_back(message<"bracketUnclosed">("{", line, column, "}"), opening.span);
    }
  }

  void readStatement() {
    if (tokens_.skip(";")) return;
    refuseForeignStatement(tokens_);
    if (tokens_.peek().is("for") && tokens_.peek(1).is("("))
      readLoop();
    else
      readRelation();
  }

  void readLoop() {
    const Token& keyword = tokens_.take();
    if (braces_ > deepestNesting) refuseAt(keyword.span, message<"nestedTooDeeply">(real(deepestNesting)));
    const Token& opening = tokens_.take();
    const Token& counter = tokens_.take();
    if (counter.kind != TokenKind::name || !tokens_.skip("in"))
      refuseAt(tokens_.since(keyword.span.start), message<"loopHeading">());
    const TermId begin = nextTerm();
    const TermId values = terms_.store(terms_.expression());
    tokens_.close(opening);
    if (!tokens_.peek().is("{")) refuseAt(tokens_.since(keyword.span.start), message<"loopWithoutBraces">());

    block_->loops.push_back({.counter = std::string(counter.text),
                             .values = values,
                             .terms = {begin, nextTerm()},
                             .outer = loop_,
                             .depth = static_cast<std::uint32_t>(terms_.counters.size())});
    const auto outer = std::exchange(loop_, static_cast<std::uint32_t>(block_->loops.size() - 1));
    terms_.counters.push_back(counter.text);
    readBraces();
    terms_.counters.pop_back();
    loop_ = outer;
  }

  [[gnu::noinline]] void readRelation() {
    const std::size_t start = tokens_.place();
    const Token& first = tokens_.peek();
    if (first.is(")") || first.is("]")) refuseAt(first.span, message<"bracketUnopened">(first.text));
    if (first.kind != TokenKind::name && first.kind != TokenKind::number && !first.is("(") && !first.is("-"))
      tokens_.refuseNext(message<"aStatement">());
    const TermId begin = nextTerm();
    Term left = terms_.expression();
    const bool random = tokens_.skip("~");
    if (!random && !tokens_.skip("<-") && !tokens_.skip("=")) refuseUnrelated(tokens_, start);

    std::optional<TermId> link;
    TermId variable = left.firstPart;
    if (!random && left.kind == TermKind::call && left.partCount == 1 && first.is(left.name)) {
      link = terms_.store({.kind = TermKind::call, .name = left.name, .span = first.span});
    } else {
      variable = terms_.store(std::move(left));
    }
    requireVariable(tree_.terms[variable], random);

    const TermId right = terms_.store(random ? distribution() : terms_.expression());
    const std::optional<TermId> bounds = random ? truncation() : std::nullopt;
    block_->statements.push_back({.random = random,
                                  .left = variable,
                                  .right = right,
                                  .link = link,
                                  .truncation = bounds,
                                  .terms = {begin, nextTerm()},
                                  .loop = loop_,
                                  .span = tokens_.since(first.span.start)});
  }

  static void requireVariable(const Term& left, bool random) {
    if (left.kind == TermKind::counter) refuseAt(left.span, message<"counterDefined">(left.name));
    if (left.kind != TermKind::variable)
      refuseAt(left.span, random ? message<"expressionLeftOfTilde">() : message<"expressionLeftOfArrow">());
  }

  Term distribution() {
    const Token& name = tokens_.peek();
    if (name.kind == TokenKind::foreign) tokens_.refuseNext({});
    if (name.kind != TokenKind::name || !tokens_.peek(1).is("(")) refuseAt(name.span, message<"distributionMissing">());
    Term call = terms_.named();
    call.kind = TermKind::call;
    const Token& next = tokens_.peek();
    if (next.kind == TokenKind::symbol && std::string_view("+-*/^").contains(next.text))
      refuseAt(next.span, message<"distributionInArithmetic">());
    return call;
  }

  std::optional<TermId> truncation() {
    if (!(tokens_.peek().is("T") || tokens_.peek().is("I")) || !tokens_.peek(1).is("(")) return std::nullopt;
    Term bounds = terms_.truncation();
    if (bounds.partCount != 2) refuseAt(bounds.span, message<"truncationForm">());
    return terms_.store(std::move(bounds));
  }

  SyntaxTree tree_;
  TokenStream tokens_;
  TermParser terms_;
  StatementBlock* block_ = &tree_.model;
  std::optional<std::uint32_t> loop_;
  std::size_t braces_ = 0;
  bool hasModel_ = false;
  bool hasData_ = false;
};

}  // namespace

SyntaxTree parse(std::string_view text) {
  if (text.size() <= longestModel) return ModelParser(text).parsed();
  SyntaxTree tree;
  tree.errors.emplace_back(message<"modelTextTooLong">());
  return tree;
}

}  // namespace ideal::language
