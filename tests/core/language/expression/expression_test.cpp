// Simplification, substitution and programs are all held to plain arithmetic.
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/expression/exponentials.hpp"
#include "language/graph/expanding.hpp"
#include "language/program/dependents.hpp"
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

/// One operation, on expressions and on numbers. Any that would leave its domain gives NaN, and is not used.
struct Twins {
  Expr (*symbolic)(const Expr&, const Expr&);
  double (*plain)(double, double);
};

using X = const Expr&;
constexpr auto twinOperations = std::to_array<Twins>({
    {[](X x, X y) { return x + y; }, [](double x, double y) { return x + y; }},
    {[](X x, X y) { return x - y; }, [](double x, double y) { return x - y; }},
    {[](X x, X y) { return x * y; }, [](double x, double y) { return x * y; }},
    {[](X x, X y) { return x / y; }, [](double x, double y) { return x / y; }},
    {[](X x, X y) { return pow(x, y); }, [](double x, double y) { return x > 0 ? std::pow(x, y) : notANumber; }},
    {[](X x, X y) { return min(x, y); }, [](double x, double y) { return std::min(x, y); }},
    {[](X x, X y) { return max(x, y); }, [](double x, double y) { return std::max(x, y); }},
    {[](X x, X y) { return scaledSquare(x, y); }, [](double x, double y) { return x * x * y; }},
    {[](X x, X y) { return ifElse(less(x, y), y, x); }, [](double x, double y) { return x < y ? y : x; }},
    {[](X x, X y) { return select(less(x, 0.123), 0, std::array{x, y}); },
     [](double x, double y) { return x < 0.123 ? y : x; }},
    {[](X x, X y) { return orderStatistic(1, std::array<Expr, 3>{x, 0.77, y}); },
     [](double x, double y) { return std::clamp(0.77, std::min(x, y), std::max(x, y)); }},
    {[](X x, X y) { return logSumExp(std::array{x, y}); },
     [](double x, double y) { return std::log(std::exp(x) + std::exp(y)); }},
    {[](X x, X y) { return logSumExp(std::array{x, y, -x}); },
     [](double x, double y) { return std::log(2 * std::cosh(x) + std::exp(y)); }},
    {[](X x, X y) { return log(x * y); }, [](double x, double y) { return std::log(x * y); }},
    {[](X x, X /*y*/) { return log(x); }, [](double x, double /*y*/) { return std::log(x); }},
    {[](X x, X /*y*/) { return log(1 - x); }, [](double x, double /*y*/) { return std::log(1 - x); }},
    {[](X x, X /*y*/) { return log(2 + 2 * x); }, [](double x, double /*y*/) { return std::log(2 + 2 * x); }},
    {[](X x, X /*y*/) { return log1p(x); }, [](double x, double /*y*/) { return std::log1p(x); }},
    {[](X x, X /*y*/) { return exp(x); }, [](double x, double /*y*/) { return std::exp(x); }},
    {[](X x, X /*y*/) { return sqrt(x); }, [](double x, double /*y*/) { return std::sqrt(x); }},
    {[](X x, X /*y*/) { return abs(x); }, [](double x, double /*y*/) { return std::abs(x); }},
    {[](X x, X /*y*/) { return pow(x, 2); }, [](double x, double /*y*/) { return x * x; }},
    {[](X x, X /*y*/) { return pow(x, -2); }, [](double x, double /*y*/) { return 1 / (x * x); }},
    {[](X x, X /*y*/) { return 1 / x; }, [](double x, double /*y*/) { return 1 / x; }},
    {[](X x, X /*y*/) { return logistic(x); }, [](double x, double /*y*/) { return 1 / (1 + std::exp(-x)); }},
    {[](X x, X /*y*/) { return softplus(x); }, [](double x, double /*y*/) { return std::log1p(std::exp(x)); }},
    {[](X x, X /*y*/) { return phi(x); }, [](double x, double /*y*/) { return normalBelow(x); }},
});

/// Random expressions in a real, a positive, a bounded and a discrete variable, with their values at a few points.
struct RandomExpressions {
  static constexpr Index variables = 4;
  static constexpr Index smoothVariables = 3;
  static constexpr double nudge = 1e-6;
  /// The first point, that point nudged up and down along each smooth axis, and then two others.
  static constexpr Index pointCount = 3 + 2 * smoothVariables;

  explicit RandomExpressions(Rng& rng) {
    for (auto point : points.rowwise())
      point << rng.normal(), 0.2 + 2 * rng.uniform(), 0.1 + 0.8 * rng.uniform(), anyOf(rng, 1, 3);
    for (Index row = 1; row <= 2 * smoothVariables; ++row) {
      points.row(row) = points.row(0);
      points(row, (row - 1) / 2) += row % 2 == 1 ? nudge : -nudge;
    }
    for (const auto& column : points.colwise()) values.emplace_back(column);
    for (const double constant : {1.0, 2.0, -0.5}) {
      all.emplace_back(constant);
      values.emplace_back(Array::Constant(pointCount, constant));
    }
    while (all.size() < 50) grow(rng);
  }

  void grow(Rng& rng) {
    const Twins& operation = twinOperations[anyOf(rng, 0, twinOperations.size() - 1)];
    const int x = anyOf(rng, 0, static_cast<int>(all.size()) - 1);
    const int y = anyOf(rng, 0, static_cast<int>(all.size()) - 1);
    const Array found = values[x].binaryExpr(values[y], operation.plain);
    // Very large and very small values would magnify rounding past any fixed tolerance.
    if (!(found.abs() < 8 && found.abs() > 0.01).all()) return;
    all.push_back(operation.symbolic(all[x], all[y]));
    values.push_back(found);
  }

  Exprs inputs() const { return Exprs(all).first(variables); }
  Array total() const {
    Array sum = Array::Zero(pointCount);
    for (const Array& own : values) sum += own;
    return sum;
  }

  Graph graph;
  Matrix points{pointCount, variables};
  std::vector<Expr> all{
      graph.variable(VariableKind::continuous), graph.variable(VariableKind::continuous, {0, infinity}),
      graph.variable(VariableKind::continuous, {0, 1}), graph.variable(VariableKind::discrete, {1, 3})};
  std::vector<Array> values;
};

void forRandomExpressions(const std::function<void(RandomExpressions&)>& check) {
  for (int trial = 0; trial < 100; ++trial) {
    CAPTURE(trial);
    Rng rng(4, Purpose::repeat, trial);
    RandomExpressions random(rng);
    check(random);
  }
}

}  // namespace

TEST_CASE("random expressions keep their values, within their ranges, as one variable after another is substituted") {
  forRandomExpressions([](RandomExpressions& random) {
    std::vector<Expr> left = random.all;
    for (const Index variable : {3, 1, 0, 2}) {
      Substitution substitution(random.graph);
      substitution.replace(random.all[variable], random.points(0, variable));
      for (Expr& one : left) one = substitution(one);
    }
    double worst = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
      const auto [lower, upper] = random.all[i].range();
      const Array& values = random.values[i];
      worst += std::abs(left[i].number() - values[0]) + (values - values.max(lower).min(upper)).abs().sum();
    }
    CHECK(worst < 1e-8);
  });
}

TEST_CASE("programs give the values of random expressions, one point at a time or in batches") {
  forRandomExpressions([](RandomExpressions& random) {
    for (const bool batched : {false, true}) {
      Program program(random.graph, {.inputs = random.inputs(), .outputs = random.all, .batched = batched});
      CHECK((program.copies() > 1) == batched);
      Matrix errors = program.outputsAt(random.points);
      for (Index column = 0; const Array& values : random.values) errors.col(column++) -= values.matrix();
      CHECK(errors.norm() < 1e-8);
    }
  });
}

TEST_CASE("the gradient of a sum of random expressions matches differences") {
  forRandomExpressions([](RandomExpressions& random) {
    Program program(random.graph, {.inputs = random.inputs(), .sum = sum(random.all)});
    std::ranges::copy(random.points.row(0), &program.input(0));
    program.run();
    program.differentiate();
    const Array total = random.total();
    CHECK_THAT(program.sum(), WithinAbs(total[0], 1e-8));
    for (Index axis = 0; axis < RandomExpressions::smoothVariables; ++axis) {
      const double slope = (total[2 * axis + 1] - total[2 * axis + 2]) / (2 * RandomExpressions::nudge);
      CHECK_THAT(program.slope(axis), WithinAbs(slope, 1e-5 * (1 + std::abs(slope))));
    }
  });
}

TEST_CASE("working out only what depends on an input gives the same change as the whole program") {
  forRandomExpressions([](RandomExpressions& random) {
    Program program(random.graph, {.inputs = random.inputs(), .sum = sum(random.all)});
    Dependents dependents(program, RandomExpressions::variables);
    std::ranges::copy(random.points.row(0), &program.input(0));
    program.run();
    const Array total = random.total();
    for (Index axis = 0; axis < RandomExpressions::smoothVariables; ++axis) {
      const Routine& routine = dependents.of(axis);
      const auto sumAt = [&](Index row) {
        program.input(axis) = random.points(row, axis);
        program.run(routine);
        return program.sum(routine);
      };
      const double nudged = sumAt(2 * axis + 1);
      CHECK_THAT(nudged - sumAt(0), WithinAbs(total[2 * axis + 1] - total[0], 1e-10));
    }
    constexpr Index last = RandomExpressions::pointCount - 1;
    for (Index axis = 0; axis < RandomExpressions::variables; ++axis) {
      program.input(axis) = random.points(last, axis);
      program.run(dependents.of(axis));
    }
    CHECK_THAT(program.sum(), WithinAbs(total[last], 1e-8));
  });
}

TEST_CASE("equal expressions are one node, and like terms cancel") {
  Graph graph;
  const Expr x = graph.variable(VariableKind::continuous);
  const Expr y = graph.variable(VariableKind::continuous);
  CHECK((exp(x) * y + 1).isSame(1 + y * exp(x)));
  CHECK((2 * (x + y) - y - x - y).isSame(x));
  CHECK(log(exp(x)).isSame(x));
}

TEST_CASE("the logarithm of a link keeps its digits far into both tails") {
  Graph graph;
  const std::array x{graph.variable(VariableKind::continuous)};
  const std::array outputs{log(logistic(-x[0])), log(1 - logistic(x[0])), log(1 - phi(x[0]))};
  const Matrix found = Program(graph, {.inputs = x, .outputs = outputs}).outputsAt(Matrix::Constant(1, 1, 1000));
  CHECK(found(0, 0) == -1000);
  CHECK(found(0, 1) == -1000);
  CHECK_THAT(found(0, 2), WithinAbs(std::log(normalAt(0) / 1000) - 500'000 - 1e-6, 1e-8));
}

TEST_CASE("arithmetic follows JAGS, both where it is folded and where it is run") {
  const auto [formula, k, expected] = GENERATE(table<std::string, double, double>({
      {"k * log(k)", 0, 0},
      {"(1 - k) * log(p - p * k)", 1, 0},
      {"step(k - 2)", 2, 1},
      {"equals(k * 0.1, 0.3)", 3, 1},
      {"equals(k * 0.1, 0.3001)", 3, 0},
      {"k / 10 <= 0.3", 3, 1},
      {"trunc(k / 49 * 49)", 1, 0},
      {"trunc(k / 49)", 49, 1},
      {"round(k / 2)", 5, 3},
      {"pow(k, 0)", 0, 1},
  }));
  CAPTURE(formula);
  const ExpandedModel model = expansion_test::expanded("k ~ dpois(1); p ~ dbeta(1, 1); v <- " + formula);
  CHECK(expansion_test::valuesIn(model, "v", {{"k", k}, {"p", 0.5}})[0] == expected);
  const auto named = [&](const char* name) { return expansion_test::variableIn(model, name).value.elements[0]; };
  const std::array inputs{named("k"), named("p")};
  const std::array outputs{named("v")};
  CHECK(Program(*model.graph, {.inputs = inputs, .outputs = outputs}).outputsAt(Matrix{{k, 0.5}})(0, 0) == expected);
}

}  // namespace ideal::language::run_test
