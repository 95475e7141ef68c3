// Kernels that compose, and chains that are shared among workers.
#include "inference/kernels/metropolis.hpp"
#include "inference/kernels/nuts.hpp"
#include "inference/kernels/sweep.hpp"
#include "known_densities.hpp"

namespace ideal {
namespace {

Start atOrigin(Index dimension) {
  return {.point = Vector::Zero(dimension), .metric = DiagonalMetric(Vector::Ones(dimension))};
}

/// Neal's funnel, on which NUTS diverges and starts again.
Known funnel() {
  return {2, [](const Vector& point, Vector& gradient) {
            const double scaled = point[1] * std::exp(-point[0]);
            gradient = Vector{{-point[0] / 4 - 0.5 + point[1] * scaled / 2, -scaled}};
            return -point[0] * point[0] / 8 - point[0] / 2 - point[1] * scaled / 2;
          }};
}

/// Runs with helpers that join late, work at random paces, and of which one may be lost on the way.
Approximation withHelpers(const Density& density, const RunPlan& plan, int workers, Seed pace, int& helped) {
  Rng rng(pace, Purpose::search);
  const auto lead = runOn(density, plan);
  std::vector<std::unique_ptr<Run>> helpers;
  for (int worker = 1; worker < workers; ++worker) helpers.push_back(runOn(density, plan));
  const int lostAt = pace % 2 == 0 ? 40 : -1;
  for (int slice = 0; !lead->advance(); ++slice) {
    if (slice == lostAt) helpers.clear();
    auto order = slice < 3 ? std::nullopt : lead->share(static_cast<int>(helpers.size()) + 1);
    if (helpers.empty()) REQUIRE(!lead->waiting());
    if (!order) continue;
    for (const auto& helper : helpers) {
      ++order->worker;
      while (rng.bernoulli(0.6)) {
        const auto drawn = helper->drawFor(*order);
        if (drawn) lead->receive(*drawn);
        if (drawn && drawn->values.size() > 0) ++helped;
      }
    }
  }
  CHECK(!lead->share(workers));
  return *lead->approximation();
}

}  // namespace

TEST_CASE("a run's result is the same however many workers draw its chains, and whenever their draws arrive") {
  const std::string method = GENERATE("auto", "metropolis", "nuts");
  CAPTURE(method);
  const Known density = funnel();
  const RunPlan plan{.attempts = attemptsFor(method, 2),
                     .budget = {.effectiveDraws = 2000, .firstDraws = 1000, .mostDraws = 6000}};
  const Approximation alone = completed(runOn(density, plan));
  int helped = 0;
  for (const auto& [workers, pace] : {std::pair{2, 1U}, {3, 3U}, {4, 2U}}) {
    const Approximation shared = withHelpers(density, plan, workers, pace, helped);
    REQUIRE(shared.draws.rows() == alone.draws.rows());
    CHECK(shared.draws == alone.draws);
    CHECK(shared.divergences == alone.divergences);
    CHECK(shared.logEvidence == alone.logEvidence);
  }
  CHECK(helped > 0);
}

TEST_CASE("NUTS on one block and Metropolis on another recover a normal that links the blocks") {
  const Matrix factor{{1, 0, 0}, {0.6, 0.8, 0}, {-1, 0.5, 2}};
  const Known density = normalWith(Vector::Zero(3), factor * factor.transpose());
  const KernelRecipe sweep =
      sweepKernel({{.axes = {0, 2}, .kernel = nutsKernel()}, {.axes = {1}, .kernel = metropolisKernel()}});
  const Approximation found = completed(
      runOn(density, {.attempts = {{.method = sweep}}, .chains = {.chains = 2}, .draws = 4000, .start = atOrigin(3)}));
  const Matrix white = factor.triangularView<Eigen::Lower>().solve(found.draws.transpose()).transpose();
  for (const auto& z : white.colwise()) checkStandardNormal(found, z);
  checkMean(found, white.col(0).array() * white.col(1).array(), 0);
}

TEST_CASE("Metropolis works with a diagonal metric, and a run that is given a start gives no evidence") {
  const Known density = normalWith(Vector::Zero(2), Vector{{1, 9}}.asDiagonal());
  const Approximation found =
      completed(runOn(density, {.attempts = attemptsFor("metropolis", 2), .draws = 3000, .start = atOrigin(2)}));
  checkStandardNormal(found, found.draws.col(1).array() / 3);
  CHECK(!found.logEvidence);
}

TEST_CASE("NUTS counts the draws that reach its greatest depth") {
  // With no warm-up the step stays at 0.5, so 1,023 steps can't cross a width of 10,000, and easily cross one of 1.
  const double sd = GENERATE(1, 1e4);
  const Known density = normalWith(Vector::Zero(1), Matrix::Constant(1, 1, sd * sd));
  const Approximation found = completed(runOn(
      density,
      {.attempts = {{.method = nutsKernel(0.8, 0)}}, .chains = {.chains = 1}, .draws = 20, .start = atOrigin(1)}));
  CHECK((sd == 1 ? found.maxDepthHits == 0 : found.maxDepthHits > 10));
}

}  // namespace ideal
