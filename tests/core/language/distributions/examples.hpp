// The laws on which every test of distributions runs, and shorthand for those tests.
#pragma once

#include <functional>

#include "language/distributions/named_distribution.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/distributions/tails.hpp"
#include "language/functions/functions.hpp"
#include "language/program/program.hpp"
#include "support.hpp"

namespace ideal::language::examples {

struct Example {
  std::string_view name;
  std::vector<double> parameters;

  Law law(const Bounds& truncation = {}) const {
    return {findDistribution(name)->scalar, {parameters.begin(), parameters.end()}, truncation};
  }
  double quantileAt(double chance) const { return quantile(law(), chance).number(); }
};

/// A new distribution needs a line here.
inline const std::vector<Example> all{
    {"dbeta", {2.5, 0.7}},
    {"dchisqr", {3.5}},
    {"ddexp", {0.5, 2}},
    {"dexp", {1.7}},
    {"df", {3, 7}},
    {"dgamma", {2.5, 3}},
    {"dgen.gamma", {2, 3, 0.4}},
    {"dlnorm", {0.5, 3}},
    {"dlogis", {0.5, 2}},
    {"dnchisqr", {2, 3}},
    {"dnorm", {-1, 4}},
    {"dnt", {0.5, 2, 3}},
    {"dpar", {2, 1.5}},
    {"dt", {0.5, 2, 3}},
    {"dunif", {-1, 3}},
    {"dvonmises", {1, 2}},
    {"dweib", {2, 3}},
    {"dwiener", {1.5, 0.3, 0.4, 0.8}},
    {"dbern", {0.3}},
    {"dbetabin", {1.5, 3, 7}},
    {"dbin", {0.3, 40}},
    {"dcat", {1, 3, 2, 4, 0.5}},
    {"dhyper", {15, 16, 14, 2}},
    {"dnegbin", {0.3, 2.5}},
    {"dpois", {14.5}},
};

inline ExprArray number(const Expr& x) { return {.dimensions = {}, .elements = {x}}; }
inline ExprArray vector(const std::vector<Expr>& x) {
  return {.dimensions = {static_cast<int>(x.size())}, .elements = x};
}
inline ExprArray matrix(int rows, const std::vector<Expr>& x) {
  return {.dimensions = {rows, static_cast<int>(x.size()) / rows}, .elements = x};
}

inline const ExprArray firstMatrix = matrix(3, {2, 1, 0.5, 1, 3, -1, 0.5, -1, 4});
inline const ExprArray secondMatrix = matrix(3, {1, 0.2, 0, 0.2, 2, 0.3, 0, 0.3, 0.5});

inline ExprArray applied(std::string_view name, const std::vector<ExprArray>& arguments) {
  return language::apply(*findFunction(name), arguments);
}
inline Expr scalar(std::string_view name, const std::vector<Expr>& arguments) {
  return applied(name, mapped(arguments, number)).elements.at(0);
}

/// The reason, as a programmer reads it.
inline std::string refusalOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    return toString(refusal.reason);
  }
  return "none";
}

/// Holds a formula's compiled value to its folded one, and its gradient to differences of that. The inputs that
/// `isFixed` picks stay constant.
inline void checkGradient(
    const std::function<Expr(Exprs)>& formula, const std::vector<double>& at,
    const std::function<bool(std::size_t)>& isFixed = [](std::size_t) { return false; }) {
  Graph graph;
  std::vector<Expr> inputs;
  std::vector<Expr> arguments;
  for (std::size_t i = 0; i < at.size(); ++i) {
    inputs.push_back(graph.variable(VariableKind::continuous));
    arguments.push_back(isFixed(i) ? at[i] : inputs[i]);
  }
  Program program(graph, {.inputs = inputs, .sum = formula(arguments)});
  for (Index i = 0; i < std::ssize(at); ++i) program.input(i) = at[i];
  program.run();
  program.differentiate();
  const auto folded = [&](std::size_t moved, double by) {
    std::vector<Expr> constants(at.begin(), at.end());
    constants[moved] = at[moved] + by;
    return formula(constants).number();
  };
  CHECK_THAT(program.sum(), WithinAbs(folded(0, 0), 1e-9 * (1 + std::abs(program.sum()))));
  for (std::size_t i = 0; i < at.size(); ++i) {
    if (isFixed(i)) continue;
    CAPTURE(i);
    const double slope = (folded(i, 1e-5) - folded(i, -1e-5)) / 2e-5;
    CHECK_THAT(program.slope(static_cast<Index>(i)), WithinAbs(slope, 2e-5 * (1 + std::abs(slope))));
  }
}

/// A left side that keeps its laws. Each unknown is a draw.
class Recording final : public Relation {
 public:
  explicit Recording(std::vector<std::optional<double>> data = {}) : data_(std::move(data)) {}

  std::optional<double> observed(std::size_t element) const override {
    return element < data_.size() ? data_[element] : std::nullopt;
  }
  Expr random(std::size_t element, Law law) override {
    const auto x = observed(element);
    if (!x) return auxiliary(law);
    laws.push_back(law);
    logLikelihood = sumOf({{logLikelihood}, {logDensity(law, *x)}, {logAllowed(law, *x)}});
    return *x;
  }
  Expr auxiliary(Law law) override { return drawNode(graph, laws.emplace_back(law)); }

  std::vector<Expr> follow(std::string_view name, const std::vector<ExprArray>& arguments,
                           const Bounds& truncation = {}) {
    return relate(*findDistribution(name), arguments, truncation, *this);
  }
  /// A row for each of `count` draws.
  Matrix drawsOf(Exprs values, Index count) {
    Rng rng(1, Purpose::simulation);
    return Program(graph, {.inputs = {}, .outputs = values}).outputsAt(Matrix(count, 0), &rng);
  }

  Graph graph;
  std::vector<Law> laws;
  Expr logLikelihood;

 private:
  std::vector<std::optional<double>> data_;
};

}  // namespace ideal::language::examples
