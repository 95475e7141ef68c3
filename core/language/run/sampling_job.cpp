#include "language/run/sampling_job.hpp"

#include <algorithm>

#include "inference/stopwatch.hpp"
#include "language/run/attempts.hpp"
#include "language/run/compiled_model.hpp"
#include "language/run/impossible.hpp"

namespace ideal::language {
namespace {

/// In all the draws that a run keeps: 400 MB.
constexpr double mostNumbers = 5e7;
/// In additions, for each attempt: about a minute.
constexpr double mostWork = 5e10;

void requireRunnable(const SamplingRequest& request) {
  const std::string& method = request.method;
  require<"unknownSampler">(method == "auto" || method == "nuts" || method == "gibbs", method);
  requireWithin<"numberOfChains">(request.chains, 1, 100);
  if (request.draws) require<"tooFewDraws">(*request.draws >= fewestDrawsToDiagnose, *request.draws);
  require<"likelihoodLeftOut">(!request.priorOnly || (!request.loo && !request.logLikelihood));
}

}  // namespace

SamplingJob::SamplingJob(const SamplingRequest& request, std::optional<Reductions> reductions)
    : keepDraws_(request.keepDraws), priorOnly_(request.priorOnly) {
  requireRunnable(request);
  Stopwatch stopwatch;
  const Reductions usual = *request.method == "gibbs" ? Reductions::forGibbs() : Reductions{};
  model_ = stopwatch.time([&] { return std::make_unique<CompiledModel>(request, reductions.value_or(usual)); });
  compileSeconds_ = stopwatch.seconds();

  Readout readout{.valuesAt = std::identity{}, .columns = model_->columnCount(), .monitored = {}};
  for (Index place = 0; const Column& column : model_->columns.monitored)
    readout.monitored.push_back({place++, column.value.range()});
  run_ = startChainRun(std::move(readout), planFor(request));
}

SamplingJob::~SamplingJob() = default;

RunPlan SamplingJob::planFor(const SamplingRequest& request) {
  const double columns =
      real(model_->columnCount() + (request.logLikelihood && model_->pointwise ? model_->pointwise->nodes() : 0));
  const Budget budget{.effectiveDraws = 1000,
                      .firstDraws = 1500,
                      .mostDraws = std::min(2e6, mostNumbers / columns),
                      .mostEvaluations = mostWork,
                      .leastEvaluations = 1e8,
                      .patientEvaluations = mostWork / 10};
  const double draws =
      request.draws ? real(*request.draws) * request.chains : std::max(budget.firstDraws, 100.0 * request.chains);
  require<"tooManyNumbers">(draws * columns <= mostNumbers, draws, columns, mostNumbers);

  const auto make = [this](const Scheme& scheme, ChainSettings settings, std::optional<Message> why) {
    auto sampler = std::make_unique<ModelSampler>(model_->task(), scheme, settings);
    sampler_ = sampler.get();
    retried_ = std::move(why);
    return sampler;
  };
  return {.attempts = attemptsOf(request.method, make),
          .chains = {.chains = request.chains, .seed = request.seed},
          .draws = request.draws,
          .budget = budget};
}

bool SamplingJob::advance() {
  try {
    sampled_ = sampled_ || run_->advance();
  } catch (const NoStart&) {
    refuseAsImpossible(model_->expanded, model_->starts, priorOnly_);
  }
  if (!sampled_) return false;
  std::optional<Pointwise>& pointwise = model_->pointwise;
  finished_ =
      !pointwise || pointwise->advance(run_->approximation()->draws.rightCols(std::ssize(pointwise->unknowns())));
  return finished_;
}

std::optional<SamplingResult> SamplingJob::result() {
  const Approximation* found = run_->approximation();
  if (found == nullptr) return std::nullopt;
  SamplingResult result{.variables = {},
                        .converged = false,
                        .warnings = model_->expanded.warnings,
                        .plan = model_->target.model.plan,
                        .chains = static_cast<int>(found->chains),
                        .drawsPerChain = static_cast<int>(found->draws.rows() / found->chains),
                        .divergences = static_cast<int>(found->divergences),
                        .maxDepthHits = static_cast<int>(found->maxDepthHits),
                        .compileSeconds = compileSeconds_,
                        .seconds = run_->seconds()};
  if (retried_) result.plan.push_back(*retried_);
  result.plan.append_range(sampler_->plan());
  reportDraws(model_->columns, *found, result);
  if (finished_ && model_->pointwise) model_->pointwise->report(result);
  if (keepDraws_) {
    result.draws.emplace();
    for (Index place = 0; const Column& column : model_->columns.monitored)
      result.draws->emplace_back(column.name, found->draws.col(place++));
  }
  return result;
}

}  // namespace ideal::language
