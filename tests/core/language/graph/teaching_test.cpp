#include "language/graph/expanding.hpp"

namespace ideal::language::expansion_test {
namespace {

TEST_CASE("a misspelt name is refused with the nearest") {
  CHECK(refusalOf("y ~ dnorm(0, tua); tau ~ dexp(1)") == "variableMisspelt(tua, tau) @ tua");
  CHECK(refusalOf("for (i in 1:n) { y[i] ~ dexp(1) }", "N <- 2") == "variableMisspelt(n, N) @ n");
  CHECK(refusalOf("y ~ dnorm(m, 1); k <- 1") == "variableUndefined(m) @ m");
  CHECK(refusalOf("for (i in 1:2) { a[i] <- 1 } b <- a[i]") == "counterOutsideLoop(i) @ i");
  CHECK(refusalOf("y <- sqr(2)") == "functionMisspelt(sqr, sqrt) @ sqr(2)");
  CHECK(refusalOf("y <- rnorm(1)") == "drawnByFunction(rnorm, dnorm) @ rnorm(1)");
  CHECK(refusalOf("y <- dnorm(0, 1)") == "densityWithoutValue(dnorm) @ dnorm(0, 1)");
  CHECK(refusalOf("y ~ dnrom(0, 1)") == "distributionMisspelt(dnrom, dnorm) @ dnrom(0, 1)");
  CHECK(refusalOf("y ~ bernoulli(1)") == "distributionMisspelt(bernoulli, dbern) @ bernoulli(1)");
  CHECK(refusalOf("y ~ normal(0, 1)") == "normalMisnamed(normal) @ normal(0, 1)");
  CHECK(refusalOf("exp(y) <- 1") == "linkUnknown(exp) @ exp");
  CHECK(refusalOf("data { a <- b } model { b ~ dexp(a) }") == "definedAfterDataBlock(b) @ b");
}

TEST_CASE("a missing value is named, with the pass that needs it") {
  CHECK(refusalOf("for (i in 1:2) { y[i] ~ dexp(x[i]) }", "x <- c(1, NA)") == "onPass(valueIsNA(x[2]), i = 2) @ x[i]");
  CHECK(refusalOf("a[2] <- 1; b <- sum(a)") == "elementUndefined(a[1]) @ a");
  CHECK(refusalOf("for (i in 1:0) { a[i] <- 1 } b <- a[1]") == "definedInEmptyLoop(a) @ a[1]");
}

TEST_CASE("an element can be defined only once") {
  CHECK(refusalOf("a[2] ~ dexp(1)\n\nfor (i in 1:2) { a[i] ~ dexp(1) }") == "definedTwice(a[2], 1, 3) @ a[i]");
  CHECK(refusalOf("a <- 1; a ~ dexp(1)") == "computedAndRandom(a) @ a");
  CHECK(refusalOf("for (i in 1:2) { for (j in 1:2) { a[j] <- i } }") == "counterMissingOnLeft(a[1], i) @ a[j]");
  CHECK(refusalOf("for (i in 1:2) { a ~ dexp(1) }") == "counterMissingOnLeft(a, i) @ a");
  CHECK(refusalOf("for (i in 1:2) { a[g[i]] <- i }", "g <- c(1, 1)") == "onPass(indicesRepeat(a), i = 2) @ a[g[i]]");
  CHECK(refusalOf("x[2] <- 1", "x <- c(NA, 3)") == "computedButGiven(x[2]) @ x[2]");
}

TEST_CASE("a cycle is refused with its path") {
  CHECK(refusalOf("a <- b; b ~ dexp(c); c <- a") == "definitionCycle(a → b → c → a) @ a <- b");
  CHECK(refusalOf("x[1] <- x[2]; x[2] <- x[1]") == "definitionCycle(x[1] → x[2] → x[1]) @ x[1] <- x[2]");
  CHECK(refusalOf("m ~ dexp(y); y ~ dexp(m)", "y <- 1").starts_with("definitionCycle(m → y → m)"));
  CHECK(refusalOf("for (i in 1:n) { a[i] <- 1 } n <- sum(a)") ==
        "sizeCycle(for (i in …) → n → a → for (i in …)) @ 1:n");
  CHECK(warningsOf("y ~ dmulti(c(1, 1), sum(y))", "y <- c(1, 2)") == "dataInOwnModel(y)");
}

TEST_CASE("an index must be a whole number within its array") {
  const std::string data = "x <- c(1, 2)";
  CHECK(refusalOf("for (i in 1:3) { a[i] <- x[i] }", data) ==
        "onPass(indexPastEnd(x[3], sizeInData(x, extentVector(2))), i = 3) @ x[i]");
  CHECK(refusalOf("for (t in 1:2) { a[t] <- a[t - 1] }") == "onPass(indexBelowOne(a[0], 0), t = 1) @ a[t - 1]");
  CHECK(refusalOf("var a[2]; model { a[3] <- 1 }") == "indexPastEnd(a[3], sizeAsDeclared(a, extentVector(2))) @ a[3]");
  CHECK(refusalOf("a <- x[3 / 2]", data) == "indexFractional(x[1.5], 1.5) @ x[3 / 2]");
  CHECK(refusalOf("a <- x[0.1 * 3 * 10 - 1]", data) == "none");
  CHECK(refusalOf("a <- x[1, 1]", data) == "indexCountWrong(x, 2, 1, sizeInData(x, extentVector(2))) @ x[1, 1]");
  CHECK(refusalOf("a[1] <- 1; a[1, 2] <- 1") == "indexCountsDiffer(a, 2, 1) @ a[1, 2]");
  CHECK(refusalOf("a <- sum(x[2:1])", data) == "noValues @ 2:1");
}

TEST_CASE("a random index is refused where it plainly can fall outside its array") {
  const std::string data = "m <- c(1, 2)";
  CHECK(refusalOf("z ~ dbern(0.5); a <- m[z]", data) == "randomIndexBelowOne(m, 0, 1) @ z");
  CHECK(refusalOf("z ~ dnorm(0, 1); a <- m[step(z)]", data) == "randomIndexBelowOne(m, 0, 1) @ step(z)");
  CHECK(refusalOf("z ~ dbin(0.5, 2); a <- m[z + 1]", data).starts_with("randomIndexPastEnd(m, 3,"));
  CHECK(refusalOf("z ~ dunif(1, 2); a <- m[z]", data) == "indexContinuous(m) @ z");
  CHECK(warningsOf("z ~ dpois(1); a <- m[z + 1]", data) == "randomIndexUnbounded(m, 2)");
  CHECK(warningsOf("y ~ dbern(0.5); z ~ dbern(0.5); a <- m[1 + y + z - y * z]", data).empty());
}

TEST_CASE("the data must fix the model's structure") {
  CHECK(refusalOf("n ~ dpois(1); for (i in 1:n) { a[i] <- 1 }") == "rangeEndUnknown @ n");
  CHECK(refusalOf("n ~ dpois(1); a[n] <- 1") == "leftIndexUnknown(a) @ n");
  CHECK(refusalOf("for (i in 1:n) { a[i] <- 1 }", "n <- 2.5") == "rangeEndFractional(2.5) @ n");
  CHECK(refusalOf("for (i in 1:n) { a[i] <- 1 }", "n <- 1:2") == "rangeEndNotScalar(extentVector(2)) @ n");
}

TEST_CASE("wrong dimensions are refused with both shapes") {
  CHECK(refusalOf("a[1:3] <- c(1, 2)") == "sidesDiffer(a[1:3], extentVector(3), extentVector(2)) @ a[1:3] <- c(1, 2)");
  CHECK(refusalOf("y ~ dexp(1)", "y <- 1:2") == "arrayForScalarLaw(y[1:2], extentVector(2), dexp) @ y ~ dexp(1)");
  CHECK(refusalOf("var y[2, 2]; model { a <- 1 }", "y <- 1:4") ==
        "declaredUnlikeData(y, extentArray(2 × 2), extentVector(4)) @ y[2, 2]");
}

TEST_CASE("a function's or a distribution's refusal names the element and the text") {
  const std::string function = refusalOf("for (i in 1:3) { a[i] <- 1 + sum(c(1, 2) * (1:i)) }");
  CHECK(function.starts_with("inDefinition(a[3], "));
  CHECK(function.ends_with("@ c(1, 2) * (1:i)"));
  const std::string law = refusalOf("for (i in 1:2) { k[i] ~ dbin(0.5, 4) }", "k <- c(4, 5)");
  CHECK(law.starts_with("inDefinition(k[2], "));
  CHECK(law.ends_with("@ k[i] ~ dbin(0.5, 4)"));
  CHECK(refusalOf("m ~ dexp(1); a ~ dnorm(m, 1) I(0, )") == "intervalNotationAmbiguous @ I(0, )");
}

TEST_CASE("unused data are listed, except a table's N") {
  CHECK(warningsOf("y ~ dexp(1)", "y <- 1\nN <- 1").empty());
  CHECK(warningsOf("y ~ dexp(1)", "y <- 1\nage <- 1\nsex <- 1") == "dataUnused(age, sex)");
  CHECK(warningsOf("y ~ dexp(1)", "Y <- 1") == "dataUnusedButNear(dataUnused(Y), Y, y)");
  CHECK(warningsOf("for (t in 1:2) { a[t] <- t[t] }", "t <- 5:6") == "dataUnused(t), counterIndexed(t)");
}

TEST_CASE("a precision that looks like an SD or a variance draws a warning") {
  const auto warned = [](const std::string& second, const std::string& rest) {
    return warningsOf("u ~ dexp(1); y ~ dnorm(1, " + second + ");" + rest);
  };
  for (const std::string name : {"sigma", "sd", "s", "noise_sd", "groupSigma"})
    CHECK(warned(name, name + " ~ dunif(0, 9)") == "deviationAsPrecision(dnorm, " + name + ")");
  CHECK(warned("spread", "spread <- 1 / sqrt(tau); tau <- u") == "deviationAsPrecision(dnorm, spread)");
  CHECK(warned("sqrt(noise.var)", "noise.var <- u") == "deviationAsPrecision(dnorm, (…))");
  CHECK(warned("sigma^2", "sigma <- u") == "varianceAsPrecision(dnorm, (…))");
  CHECK(warningsOf("b ~ dnorm(0, 100)") == "narrowPrior(dnorm, 100, 0.1)");

  CHECK(warned("sigma", "sigma <- pow(u, -2)").empty());
  CHECK(warned("sigma", "sigma <- 1 / (u * u)").empty());
  CHECK(warned("1 / sigma^2", "sigma <- u").empty());
  CHECK(warned("inv.var", "inv.var <- u").empty());
  CHECK(warned("tau.sd", "tau.sd <- u").empty());
  CHECK(warningsOf("b ~ dnorm(0, 100)", "b <- 0").empty());
}

}  // namespace
}  // namespace ideal::language::expansion_test
