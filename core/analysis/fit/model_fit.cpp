#include "analysis/fit/model_fit.hpp"

#include <algorithm>
#include <utility>

#include "diagnostics/autocorrelation.hpp"
#include "diagnostics/summary.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr double mostDraws = 10'000'000;

void requireRunnable(const FitRequest& request) {
  const std::string& method = request.method;
  require<"unknownMethod">(method == "auto" || method == "grid" || method == "metropolis" || method == "nuts", method);
  requireWithin<"numberOfChains">(request.chains, 1, 100);
  if (request.draws) {
    require<"tooFewDraws">(*request.draws >= fewestDrawsToDiagnose, *request.draws);
    const double total = real(*request.draws) * request.chains;
    require<"tooManyDraws">(total <= mostDraws, request.chains, *request.draws);
  }
}

class ModelFit final : public Subject {
 public:
  ModelFit(FitRequest request, const ModelSpec& spec)
      : request_(std::move(request)),
        model_(modelNamed(spec.model)),
        posterior_(model_.joinedTo(spec, request_.cells)) {
    requireRunnable(request_);
    require<"modelWithoutLevels">(model_.hasLevels() || request_.performanceAt.empty());
    for (const double level : request_.performanceAt) posterior_->validate(level);
  }

  std::unique_ptr<Run> start() override {
    return startRun(*posterior_, request_.method, {.chains = request_.chains, .seed = request_.seed}, request_.draws);
  }
  void report(const Approximation& found, bool finished, FitResult& result) const override;

 private:
  bool wants(Extra extra) const { return std::ranges::contains(request_.include, extra); }
  void addExtras(const Approximation& found, bool finished, FitResult& result) const;

  FitRequest request_;
  const Model& model_;
  std::unique_ptr<Posterior> posterior_;
};

void ModelFit::report(const Approximation& found, bool finished, FitResult& result) const {
  result.data = summaryOf(request_.cells);
  Findings findings = posterior_->findings(request_.cells, found);
  result.caveats = std::move(findings.caveats);
  result.curve = std::move(findings.curve);
  result.roc = std::move(findings.roc);
  result.run = std::move(findings.run);
  result.observed = std::move(findings.observed);
  if (wants(Extra::draws)) result.draws.emplace();
  for (Diagnoser diagnoser; const auto& [name, draws, prior, verdict] : findings.derived) {
    const Marginal marginal =
        marginalOfChains(draws.matrix().reshaped(result.drawsPerChain, found.chains), prior.support(), diagnoser);
    result.parameters.emplace_back(name, estimateOf(marginal, verdict, prior.described()));
    if (result.draws) result.draws->emplace_back(name, draws);
  }
  for (std::size_t i = 0; const Parameter& parameter : posterior_->parameters()) {
    if (parameter.fixed) {
      if (parameter.shown) result.fixed.emplace_back(parameter.name, *parameter.fixed);
    } else {
      result.parameters.emplace_back(parameter.name,
                                     estimateOf(found.marginals[i], findings.verdicts[i], parameter.prior.described()));
      if (result.draws) result.draws->emplace_back(parameter.name, found.draws.col(posterior_->free()[i].column));
      ++i;
    }
  }
  const Matrix sample = thinned(found.draws, request_.performanceAt.empty() ? 0 : 40'000);
  for (const double level : request_.performanceAt)
    result.performanceAt.push_back({.level = level, .performance = quantityOf(posterior_->chancesAt(sample, level))});
  addExtras(found, finished, result);
}

void ModelFit::addExtras(const Approximation& found, bool finished, FitResult& result) const {
  const auto& free = posterior_->free();
  const auto nameOf = [&](std::size_t i) { return posterior_->parameter(free[i]).name; };
  const auto drawsOf = [&](std::size_t i) { return Array(found.draws.col(free[i].column)); };
  const auto extent = [&](std::size_t i) { return found.marginals[i].extent; };
  const auto forEach = [&](auto valueOf) {
    Named<decltype(valueOf(0))> values;
    for (std::size_t i = 0; i < free.size(); ++i) values.emplace_back(nameOf(i), valueOf(i));
    return values;
  };

  // Predictions can cost more than the sampling so far, so those of an unfinished fit use fewer draws.
  const Matrix few = thinned(found.draws, 200);
  const Matrix& predictors = finished ? found.draws : few;
  if (const auto& wanted = request_.predict; wanted && model_.hasLevels()) {
    const Observed observed = observedIn(request_.cells);
    const double typical = std::min<double>(quantile(sorted(observed.trials), 0.5), mostPredictedTrials);
    result.prediction =
        predict(*posterior_, predictors, wanted->levels, wanted->trials.value_or(static_cast<int>(typical)));
    result.observed = observed;
    if (wants(Extra::priorCurves)) result.priorCurves = priorCurves(*posterior_, wanted->levels, request_.seed);
  }
  if (wants(Extra::check)) result.check = posterior_->check(predictors, request_.seed);
  if (wants(Extra::reruns) && model_.hasLevels())
    result.reruns = rerun(*posterior_, finished ? found.draws : thinned(few, 20));
  if (wants(Extra::densities)) {
    result.densities = forEach(
        [&](std::size_t i) { return MarginalDensity{.curve = found.marginals[i].density, .extent = extent(i)}; });
  }
  if (wants(Extra::autocorrelation) && found.hasChains()) {
    constexpr Index lags = 100;
    result.autocorrelation = forEach(
        [&](std::size_t i) { return autocorrelation(drawsOf(i).reshaped(result.drawsPerChain, found.chains), lags); });
  }
  if (wants(Extra::pairs)) {
    result.pairs.emplace();
    for (std::size_t y = 1; y < free.size(); ++y) {
      for (std::size_t x = 0; x < y; ++x) {
        result.pairs->push_back(
            {.x = nameOf(x), .y = nameOf(y), .map = smoothedDensity(drawsOf(x), extent(x), drawsOf(y), extent(y))});
      }
    }
  }
}

}  // namespace

Fit modelFit(const FitRequest& request) { return Fit(std::make_unique<ModelFit>(request, specIn(request))); }

Fit fitPerson(const PersonRequest& request) {
  FitRequest fit{.model = "experiment", .cells = {}, .seed = request.seed, .include = std::vector{Extra::draws}};
  for (const auto& [name, cells] : request.blocks) fit.cells.append_range(cells);
  const LabAnswers lab{.task = request.task, .noise = request.noise, .blocks = request.blocks};
  return Fit(std::make_unique<ModelFit>(fit, ModelSpec{.model = fit.model, .lab = lab}));
}

std::unique_ptr<Run> startRun(const Posterior& posterior, const std::string& method, ChainSettings chains,
                              std::optional<Index> draws) {
  Readout readout{.valuesAt = [&posterior](const Matrix& points) { return posterior.valuesAt(points); },
                  .columns = std::ssize(posterior.parameters()),
                  .monitored = {}};
  for (const Posterior::Free& free : posterior.free()) {
    readout.monitored.push_back({.column = free.column,
                                 .support = posterior.parameter(free).prior.support(),
                                 .jacobian = [&free](double at) { return free.coordinate.map(at).derivative; }});
  }
  return startRun(posterior, std::move(readout),
                  {.attempts = attemptsFor(method, posterior.dimension()), .chains = chains, .draws = draws});
}

}  // namespace ideal
