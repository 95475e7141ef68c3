#include "language/graph/expanding.hpp"

namespace ideal::language::expansion_test {
namespace {

constexpr const char* cube = "x <- structure(1:12, .Dim = c(2L, 3L, 2L))";

TEST_CASE("statements come in any order, and nodes come out after their parents") {
  const ExpandedModel model = expanded(
      "for (i in 1:2) { y[i] ~ dnorm(m[i], tau); m[i] <- b * i } b ~ dnorm(a, 1); tau ~ dexp(1); a ~ dnorm(0, 1)",
      "y <- c(1, NA)");
  CHECK(nodesIn(model) == "a, b, tau, y[1]*, y[2]");
  CHECK(valuesIn(model, "m", {{"b", 3}}) == Values{3, 6});
  CHECK(model.nodes[4].law.parameters[0].isSame(variableIn(model, "m").value.elements[1]));
}

TEST_CASE("loops may be empty, ragged, or run through a vector") {
  const ExpandedModel model = expanded(
      "for (i in 1:3) { for (j in 1:n[i]) { a[i, j] <- 10 * i + j } } for (k in c(4, 2)) { b[k] <- k }"
      "for (k in 1:0) { c[k] <- nothing(absent) }",
      "n <- c(2, 0, 1)");
  CHECK(variableIn(model, "a").value.dimensions == std::vector{3, 2});
  CHECK(valuesIn(model, "a") == Values{11, 31, 12});
  CHECK(valuesIn(model, "b") == Values{2, 4});
  CHECK(variableIn(model, "c").value.elements.empty());
}

TEST_CASE("bounds and left sides may use computed constants and observed nodes") {
  const ExpandedModel model = expanded(
      "for (i in 1:last) { z[place[i]] ~ dexp(1); } for (i in 1:n) { place[i] <- n + 1 - i } last <- length(place)"
      " n ~ dpois(sum(z))",
      "n <- 2");
  CHECK(nodesIn(model) == "z[2], z[1], n*");
}

TEST_CASE("slices drop their dimensions of size 1, but dim keeps them") {
  const ExpandedModel model = expanded(
      "a <- x[1, , ]; b <- x[, c(3, 1), 2]; c <- x[k[k[1]], 2, 1]; d <- dim(x[1, , ]); e <- length(x); f <- c[1] + one",
      std::string(cube) + "\nk <- c(2, 1)\none <- structure(5, .Dim = c(1L, 1L))");
  CHECK(variableIn(model, "a").value.dimensions == std::vector{3, 2});
  CHECK(valuesIn(model, "a") == Values{1, 3, 5, 7, 9, 11});
  CHECK(valuesIn(model, "b") == Values{11, 12, 7, 8});
  CHECK(valuesIn(model, "d") == Values{1, 3, 2});
  CHECK(valuesIn(model, "e") == Values{12});
  CHECK(valuesIn(model, "f") == Values{8});
}

TEST_CASE("an array's size can come from a right side") {
  const ExpandedModel model = expanded(
      "P[] ~ ddirch(alpha[]); a <- sort(alpha); alpha[1] <- 3; alpha[2] <- 1; alpha[3] <- 2;"
      "for (t in 2:3) { s[t, ] <- s[t - 1, ] + a } s[1, ] <- alpha");
  CHECK(variableIn(model, "P").value.dimensions == std::vector{3});
  CHECK(valuesIn(model, "s[3,]") == Values{5, 5, 8});
}

TEST_CASE("a link on the left is inverted, element by element") {
  const ExpandedModel model = expanded("logit(p[1:2]) <- c(0, 0); log(q) <- 0; probit(r) = 0");
  CHECK(valuesIn(model, "p") == Values{0.5, 0.5});
  CHECK(valuesIn(model, "q") == Values{1});
  CHECK(valuesIn(model, "r") == Values{0.5});
}

TEST_CASE("random indices choose the element that constant ones would") {
  const ExpandedModel model =
      expanded("i ~ dcat(c(1, 1)); j ~ dbern(0.5); a <- x[i, , j + 1]; b <- x[2, j + 2, i]", cube);
  for (const double i : {1, 2}) {
    for (const double j : {0, 1}) {
      CHECK(valuesIn(model, "a", {{"i", i}, {"j", j}}) == Values{i + 6 * j, i + 2 + 6 * j, i + 4 + 6 * j});
      CHECK(valuesIn(model, "b", {{"i", i}, {"j", j}}) == Values{4 + 2 * j + 6 * (i - 1)});
    }
  }
}

TEST_CASE("a random index depends only on the elements that it can reach") {
  const ExpandedModel model = expanded("z ~ dcat(c(1, 1, 1)); m[1] <- 5; m[3] <- 7; m[4] <- m[z]; n <- length(m[z])");
  CHECK(valuesIn(model, "n") == Values{1});
  CHECK(valuesIn(model, "m[4]", {{"z", 3}}) == Values{7});
  CHECK(std::isnan(valuesIn(model, "m[4]", {{"z", 2}})[0]));
}

TEST_CASE("an unknown has the kind and the range of its law") {
  const ExpandedModel model = expanded("a ~ dunif(1, 3); b ~ dnorm(0, 1) I(a, ); k ~ dbin(0.5, 7) T(2, )");
  CHECK(model.nodes[1].value.isSmooth());
  CHECK(model.nodes[1].value.range() == Interval{1, infinity});
  CHECK(model.nodes[2].value.isWhole());
  CHECK(model.nodes[2].value.range() == Interval{2, 7});
}

TEST_CASE("the data may give some elements, and the model compute others") {
  CHECK(valuesIn(expanded("x[2] <- x[1] + 1", "x <- c(4, NA, NA)"), "x") == Values{4, 5});
}

TEST_CASE("a data block makes data, and draws them by the seed") {
  const std::string text =
      "var y[n]; data { for (i in 1:n) { y[i] ~ dnorm(m, 4) } m <- 3; mean.y <- mean(y); sd.y <- sd(y) }"
      "model { for (i in 1:n) { y[i] ~ dnorm(mu, 1) } mu ~ dnorm(mean.y, 1 / sd.y^2) }";
  const ExpandedModel model = expanded(text, "n <- 400");
  CHECK(std::ranges::count_if(model.nodes, [](const RandomNode& node) { return node.value.isConstant(); }) == 400);
  CHECK(std::abs(valuesIn(model, "mean.y")[0] - 3) < 4.5 * 0.5 / std::sqrt(400));
  CHECK(std::abs(valuesIn(model, "sd.y")[0] - 0.5) < 4.5 * 0.5 / std::sqrt(800));
  CHECK(valuesIn(model, "y") == valuesIn(expanded(text, "n <- 400"), "y"));
  CHECK(valuesIn(model, "y") != valuesIn(expanded(text, "n <- 400", {.seed = 2}), "y"));
}

TEST_CASE("an outcome is a random variable on which no other depends") {
  const ExpandedModel model = expanded(
      "a ~ dexp(1); m <- 2 * a; y[1] ~ dexp(m); y[2] ~ dexp(y[1]); total <- sum(y); t ~ dexp(length(y));"
      "late ~ dinterval(t, 1)",
      "late <- 1");
  std::vector<std::string> outcomes;
  for (const ModelVariable& variable : model.variables) {
    if (variable.outcome) outcomes.push_back(variable.name);
  }
  CHECK(withCommas(outcomes) == "y, late");
}

TEST_CASE("without outcomes, their data serve only the model's structure") {
  const ExpansionOptions blank{.withoutOutcomes = true};
  const ExpandedModel series = expanded(
      "data { first <- y[1] } model { x ~ dexp(1); y[1] ~ dpois(x * first); y[2] ~ dpois(y[1]); total <- sum(y);"
      "n <- y[2] - 1; for (i in 1:n) { w[i] <- i } }",
      "x <- 2\ny <- c(5, 3)", blank);
  CHECK(nodesIn(series) == "x*, y[1], y[2]");
  CHECK(valuesIn(series, "total", {{"y[1]", 1}, {"y[2]", 1}}) == Values{2});
  CHECK(valuesIn(series, "w") == Values{1, 2});

  const ExpandedModel counts = expanded("y ~ dmulti(c(1, 1), n); n <- sum(y)", "y <- c(5, 3)", blank);
  CHECK(valuesIn(counts, "n") == Values{8});
  CHECK(valuesIn(counts, "y", {{"y[1]", 2}}) == Values{2, 6});
}

TEST_CASE("a prediction repeats each observed relation, with nothing observed") {
  const std::string text = "for (i in 1:3) { y[i] ~ dnorm(mu * x[i], 1) } mu ~ dexp(1)";
  const std::string data = "y <- c(1, NA, 3)\nx <- 1:3";
  const ExpandedModel model = expanded(text, data, {.predicted = {"y", "y"}});
  CHECK(nodesIn(model) == "mu, y[1]*, y[2], y[3]*, y.predicted[1], y.predicted[3]");
  CHECK(variableIn(model, "y.predicted").replicate);
  CHECK(model.nodes[5].law.parameters[0].isSame(model.nodes[3].law.parameters[0]));
  CHECK(refusalOf(text, data, {.predicted = {"Y"}}) == "requestedMisspelt(Y, y)");
  CHECK(refusalOf(text, data, {.predicted = {"x"}}) == "predictedNotRandom(x)");
}

TEST_CASE("elements and slices are named as JAGS names them") {
  const ExpandedModel model =
      expanded("rho[1] ~ dexp(1); for (i in 1:2) { k[i, 1:3] ~ dmulti(x[i, , 1], 4) } gap[2] <- 1", cube);
  CHECK(nameOf(variableIn(model, "rho"), 0) == "rho");
  CHECK(nameOf(variableIn(model, "x"), 9) == "x[2,2,2]");
  CHECK(nameOf(model, model.relations.back()) == "k[2,1:3]");
  CHECK(valuesIn(model, "x[2, 2:3, ]") == Values{4, 6, 10, 12});
  for (const char* slice : {"x[3,1,1]", "x[1]", "x[0,1,1]", "x[i,1,1]", "x[1,1,1", "x y", "", "X", "gap[1]"})
    CHECK_THROWS_AS(elementsOf(model, slice), Refusal);
}

TEST_CASE("a value kept from an earlier pass is used only where its counters are the same") {
  const ExpandedModel model = expanded(
      "for (i in 1:20) { for (j in 1:3) { d[i, j] <- sum(x[, j]) + sum(x[i, ]) + sum(x); x[i, j] <- i * j } }");
  const Values found = valuesIn(model, "d");
  for (int j = 1; j <= 3; ++j) {
    for (int i = 1; i <= 20; ++i) CHECK(found[20 * (j - 1) + i - 1] == 210 * j + 6 * i + 1260);
  }

  std::string loops;
  for (int depth = 0; depth < 70; ++depth) loops += "for (i in 1:1) {";
  const std::string deep = loops + "for (j in 1:2) { for (k in 1:2) { a[j, k] <- 10 * j + k" + std::string(72, '}');
  CHECK(valuesIn(expanded(deep), "a") == Values{11, 21, 12, 22});
}

}  // namespace
}  // namespace ideal::language::expansion_test
