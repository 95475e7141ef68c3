#include "language/syntax/parser.hpp"

#include <catch2/catch_test_macros.hpp>

namespace ideal::language::parser_test {
namespace {

std::string bracketed(const SyntaxTree& tree, TermId id) {
  const Term& term = tree.terms[id];
  if (term.kind == TermKind::number) return toString(term.number);
  if (term.kind == TermKind::blank) return "_";
  std::string text = term.name;
  for (const TermId part : term.parts()) text += " " + bracketed(tree, part);
  return term.partCount == 0 ? text : "(" + text + ")";
}

std::string grouping(const std::string& expression) {
  const SyntaxTree tree = parse("model { a <-" + expression + " }");
  REQUIRE(tree.errors.empty());
  return bracketed(tree, tree.model.statements.at(0).right);
}

std::string described(const Refusal& error) {
  const auto [line, column] = error.span.value_or(SourceSpan{}).start;
  return std::to_string(line) + ":" + std::to_string(column) + " " + toString(error.reason);
}

std::string firstError(const std::string& text) {
  const SyntaxTree tree = parse(text);
  return tree.errors.empty() ? "none" : described(tree.errors[0]);
}

/// The statements start on line 2.
std::string errorIn(const std::string& statements) { return firstError("model {\n" + statements + "\n}"); }

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST_CASE("operators group as they do in JAGS") {
  CHECK(grouping("1:n-1") == "(- (: 1 n) 1)");
  CHECK(grouping("-1:2") == "(: (NEG 1) 2)");
  CHECK(grouping("2*1:3") == "(* 2 (: 1 3))");
  CHECK(grouping("-2^2") == "(NEG (^ 2 2))");
  CHECK(grouping("2^3**2") == "(^ 2 (^ 3 2))");
  CHECK(grouping("2^-1*4") == "(* (^ 2 (NEG 1)) 4)");
  CHECK(grouping("8/x%*%x") == "(/ 8 (%*% x x))");
  CHECK(grouping("a-b-c") == "(- (- a b) c)");
  CHECK(grouping("a||b&&!c+1>=d") == "(|| a (&& b (! (>= (+ c 1) d))))");
  CHECK(grouping("f(x[,i.j], (1))") == "(f (x _ i.j) 1)");
}

TEST_CASE("numbers may lack digits on either side of the point") {
  CHECK(grouping("c(1.0E-3, .5, 1., 1.e2, 2e+1)") == "(c 0.001 0.5 1 100 20)");
}

TEST_CASE("statements need neither semicolons nor lines of their own") {
  const SyntaxTree tree = parse(R"(var T, I[2, T]; data { c = 1 } /* a # comment */ model {
    logit(t) <- T +  # and /* another
      1; y ~ dnorm(0, 1) T(0,) I[1] ~ dexp(1) for (i in v) { model[i] <- i } })");
  REQUIRE(tree.errors.empty());
  CHECK(tree.declarations.size() == 2);
  CHECK(tree.data.statements.size() == 1);
  const std::vector<Statement>& statements = tree.model.statements;
  REQUIRE(statements.size() == 4);
  CHECK(tree.terms[statements[0].link.value_or(0)].name == "logit");
  CHECK(bracketed(tree, statements[1].truncation.value_or(0)) == "(T 0 _)");
  CHECK(bracketed(tree, statements[2].left) == "(I 1)");
  CHECK(tree.terms[statements[3].right].kind == TermKind::counter);
}

TEST_CASE("positions count characters, whatever ends the lines") {
  for (const std::string end : {"\n", "\r\n", "\r"})
    CHECK(firstError(std::string("\xEF\xBB\xBFmodel { # μ").append(end).append(end).append("/* σ² */ a <- ) }")) ==
          "3:15 tokenUnexpected(aValue, ))");
}

TEST_CASE("the parser goes on after an error, and keeps the statements around it") {
  const SyntaxTree tree = parse(
      "model {\n a <- 1 +* 2\n b ~ dnorm(0, 1)\n for (i in 1:2) {\n c[i] <- exp(i\n d[i] <- 2 }\n"
      " if (a) { e <- 1 }\n f <- ");
  std::string defined;
  for (const Statement& statement : tree.model.statements) defined += tree.terms[statement.left].name;
  CHECK(defined == "bde");
  REQUIRE(tree.errors.size() == 5);
  CHECK(described(tree.errors[1]) == "5:13 bracketUnclosed((, 5, 13, ))");
  CHECK(described(tree.errors[4]) == "1:7 bracketUnclosed({, 1, 7, })");
}

TEST_CASE("the habits of R and Stan are recognised") {
  CHECK(errorIn("if (x > 0) { y <- 1 }") == "2:1 ifStatement");
  CHECK(errorIn("y <- if (x > 0) 1 else 2") == "2:6 ifStatement");
  CHECK(errorIn("while (x > 0) { y <- 1 }") == "2:1 whileLoop(while)");
  CHECK(errorIn("y ~ dnorm(mean = 0, sd = 1)") == "2:11 argumentNamed(mean)");
  CHECK(errorIn("y <- x[i][j]") == "2:10 indexedTwice");
  CHECK(errorIn("y <- sort(x)[1]") == "2:13 resultIndexed");
  CHECK(errorIn("y ~ a + b * x") == "2:5 distributionMissing");
  CHECK(errorIn("real<lower=0> sigma;") == "2:1 stanSyntax");
  CHECK(errorIn("target += 1;") == "2:1 stanSyntax");
  CHECK(errorIn("y ~ dnorm(0, 1) T[0, ];") == "2:17 truncationForm");
  CHECK(errorIn("for (i in 1:3) y[i] <- 1") == "2:1 loopWithoutBraces");
  CHECK(errorIn("for (i = 1:3) { y[i] <- 1 }") == "2:1 loopHeading");
  CHECK(errorIn("y <- 1 // one") == "2:8 lookalikeCharacter(//, #)");
  CHECK(firstError("parameters { real mu; }") == "1:1 stanSyntax");
}

TEST_CASE("characters from a word processor are named, with what to type") {
  CHECK(errorIn("y <- −1") == "2:6 lookalikeCharacter(−, -)");
  CHECK(errorIn("y ∼ dexp(1)") == "2:3 lookalikeCharacter(∼, ~)");
  CHECK(errorIn("y <- “a”") == "2:6 quotationMark(“)");
  CHECK(errorIn("μ <- 1") == "2:1 foreignCharacter(μ, U+03BC)");
  CHECK(errorIn("y <- \x01") == "2:6 hiddenCharacter(U+0001)");
}

TEST_CASE("slips of the hand are shown where they are") {
  CHECK(errorIn("x < - 1") == "2:3 arrowSplit");
  CHECK(errorIn("y <- ifelse(x<-1, 0, 1)") == "2:14 arrowInBrackets");
  CHECK(errorIn("y <- ifelse(x[1] = 1, 0, 1)") == "2:18 equalsInBrackets");
  CHECK(errorIn("log(y) ~ dnorm(0, 1)") == "2:1 expressionLeftOfTilde");
  CHECK(errorIn("a + b <- 1") == "2:1 expressionLeftOfArrow");
  CHECK(errorIn("y <- 2 x") == "2:8 operatorMissing(2, x)");
  CHECK(errorIn("y <- 2(x + 1)") == "2:7 operatorMissing(2, ()");
  CHECK(errorIn("y ~ dnorm(0 1)") == "2:13 tokenUnexpected(commaOrBracket()), 1)");
  CHECK(errorIn("y ~ dnorm(x[1, 1)") == "2:12 bracketUnclosed([, 2, 12, ])");
  CHECK(errorIn("y ~ dnorm(0, 1))") == "2:16 bracketUnopened())");
  CHECK(errorIn("y ~ dnorm(0, 1) * 2") == "2:17 distributionInArithmetic");
  CHECK(errorIn("y <- x T(0, 1)") == "2:8 truncationMisplaced(T)");
  CHECK(errorIn("y <- 0 < x < 1") == "2:12 comparisonsChained");
  CHECK(errorIn("for (i in 1:2) { i <- 1 }") == "2:18 counterDefined(i)");
  CHECK(errorIn("y <- 1 /* one") == "2:8 commentUnclosed");
  CHECK(errorIn("y <- 1 }\nz <- 2") == "3:1 textAfterModel");
  CHECK(firstError("y ~ dexp(1)") == "1:1 modelBlockMissing");
  CHECK(firstError("") == "1:1 modelBlockMissing");
  CHECK(firstError("model {}") == "1:8 modelEmpty");
}

TEST_CASE("text may be 1 MB long and nested 200 deep, and no more") {
  const auto nested = [](int depth) { return "a <- " + repeated("exp(1 + ", depth) + "1" + repeated(")", depth); };
  CHECK(errorIn(nested(200)) == "none");
  CHECK(errorIn(nested(201)).ends_with("nestedTooDeeply(200)"));
  for (const char* opening : {"(", "-", "2^", "x["})
    CHECK(errorIn("a <- " + repeated(opening, 5000)).ends_with("nestedTooDeeply(200)"));
  CHECK(errorIn(repeated("for (i in v) {", 5000)).ends_with("nestedTooDeeply(200)"));
  CHECK(errorIn("a <- 1 #" + std::string(1'000'000, 'x')) == "none");
  CHECK(errorIn("a <- 1 #" + std::string(longestModel, 'x')) == "0:0 modelTextTooLong");
}

}  // namespace
}  // namespace ideal::language::parser_test
