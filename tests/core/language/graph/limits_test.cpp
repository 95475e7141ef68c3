#include "language/graph/expanding.hpp"
#include "language/syntax/lexer.hpp"

namespace ideal::language::expansion_test {
namespace {

TEST_CASE("a vast model is refused before its memory is taken") {
  CHECK(refusalOf("for (i in 1:1e9) { x[i] <- 1 }") == "tooManyNodes @ 1:1e9");
  CHECK(refusalOf("x[1e9] <- 1") == "tooManyNodes @ x[1e9]");
  CHECK(refusalOf("x[1e5, 1e5] <- 1") == "tooManyNodes @ x[1e5, 1e5]");
  CHECK(refusalOf("var x[1e5, 1e5]; model { a <- 1 }") == "tooManyNodes @ x[1e5, 1e5]");
  CHECK(refusalOf("a <- sum(1:1e12)") == "tooManyNodes @ 1:1e12");
  CHECK(refusalOf("k <- rep(1, 1000); x[1, 1, 1] <- 1; a <- x[k, k, k]") == "tooManyNodes @ x[k, k, k]");
  CHECK(refusalOf("for (i in 1:100001) { x[i] ~ dexp(1) }") == "tooManyUnknowns @ x[i] ~ dexp(1)");
  CHECK(refusalOf("z ~ dexp(1); a <- sort(rep(z, 15000))") == "tooManySteps @ sort(rep(z, 15000))");
}

TEST_CASE("a long chain of definitions or of operators needs no deep stack") {
  const ExpandedModel chain = expanded("for (t in 1:10000) { x[t] <- x[t + 1] + 1 } x[10001] ~ dnorm(0, 1)");
  CHECK(valuesIn(chain, "x[1]", {{"x[10001]", 5}}) == Values{10005});
  std::string sum = "a <- 0";
  for (int term = 0; term < 10000; ++term) sum += "+1";
  CHECK(valuesIn(expanded(sum), "a") == Values{10000});
}

// Were the means computed on every pass, this would be past the limit on steps.
TEST_CASE("a summary that doesn't change is computed once") {
  const ExpandedModel model = expanded(
      "x[1:8001, 1] <- 1:8001; x[1:8001, 2] <- rep(1, 8001);"
      "for (i in 1:8001) { for (j in 1:2) { centred[i, j] <- x[i, j] - mean(x[, j]) } }");
  CHECK(valuesIn(model, "centred[1,]") == Values{-4000, 0});
}

bool isInOrder(const ExpandedModel& model) {
  NodeId known = 0;
  for (const RandomNode& node : model.nodes) {
    for (const NodeId id : model.graph->below(node.law.parameters)) {
      if (model.graph->at(id).isVariable() && id >= known) return false;
    }
    if (!node.value.isConstant()) known = node.value.id() + 1;
  }
  return true;
}

TEST_CASE("a mutated model is either expanded in order or refused at a place") {
  constexpr std::string_view original = R"(var m[2, K];
    data { for (i in 1:N) { u[i] ~ dunif(0, 1) } top <- max(y[1:2]) + length(y) }
    model {
      for (i in 1:N) { y[i] ~ dpois(rate[i]) T(, top); log(rate[i]) <- m[z[i], g[i]] * u[i]; z[i] ~ dcat(p[]) }
      for (k in 1:K) { m[, k] ~ dmnorm(c(0, 1), W) }
      W ~ dwish(R, 3); p ~ ddirch(rep(1, 2)); s <- sort(m[1, ]) %*% -m[z[1], ]^2; o ~ dinterval(s, dim(R))
    })";
  const DataSet data =
      readData("N <- 3\nK <- 2\ny <- c(1, 2, NA)\ng <- c(1, 2, 1)\nR <- structure(c(2, 1, 1, 2), .Dim = c(2L, 2L))");
  std::vector<Token> tokens = tokensOf(original);
  const std::vector<Token> strays = tokensOf("0 1 2 1e9 0.5 -1 y R W z i N");
  Rng rng(1, Purpose::simulation);
  const auto any = [&](std::size_t count) { return static_cast<std::size_t>(rng.uniform() * real(count)); };
  const auto writtenOut = [](const std::vector<Token>& some) {
    std::string text;
    for (const Token& token : some) text.append(token.text).append(" ");
    return text;
  };
  REQUIRE(isInOrder(expand(writtenOut(tokens), data)));

  int expansions = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Token> mutant = tokens;
    do {
      Token& changed = mutant[any(mutant.size())];
      // Most swaps keep the syntax, so that the expansion is reached.
      if (changed.kind != TokenKind::symbol)
        changed = rng.bernoulli(0.6) ? strays[any(strays.size())] : tokens[any(tokens.size())];
      else if (rng.bernoulli(0.3))
        changed = tokens[any(tokens.size())];
    } while (rng.bernoulli(0.4));
    const std::string text = writtenOut(mutant);
    INFO(text);
    try {
      const ExpandedModel model = expand(text, data, {.withoutOutcomes = trial % 2 == 0});
      CHECK(isInOrder(model));
      ++expansions;
    } catch (const Refusal& refusal) {
      CHECK(refusal.span.has_value());
    }
  }
  CHECK(expansions > 10);
}

}  // namespace
}  // namespace ideal::language::expansion_test
