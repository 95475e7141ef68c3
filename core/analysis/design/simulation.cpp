#include "analysis/design/simulation.hpp"

#include <algorithm>
#include <utility>

#include "diagnostics/summary.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr int trialsPerSlice = 4096;

void validateDesign(const std::vector<double>& levels, double chanceOfFirst) {
  requireWithin<"numberOfLevels">(real(levels.size()), 1, mostLevels);
  std::ranges::for_each(levels, validateLevel);
  requireWithin<"chanceOfFirst">(chanceOfFirst, 0, 1);
}

const Model& simulatedModel(std::string_view name) {
  return modelNamed(name, [](const Model& model) { return model.simulator.run != nullptr; });
}

}  // namespace

Curve performance(const PerformanceRequest& request) {
  validateDesign(request.levels, request.chanceOfFirst);
  const Model& model = simulatedModel(request.model);
  const Matrix values = valuesOf(model.parameters, request.parameters).transpose();
  return tabulated(arrayOf(request.levels), [&](double level) {
    const auto chanceAt = [&](int location) {
      return model.simulator.chances(values, {.level = level, .location = location})[0];
    };
    return request.chanceOfFirst * chanceAt(1) + (1 - request.chanceOfFirst) * chanceAt(2);
  });
}

Shortfall shortfall(const ShortfallRequest& request) {
  const auto curveOf = [&](const Named<double>& parameters) {
    return performance({.model = request.model,
                        .levels = request.levels,
                        .parameters = parameters,
                        .chanceOfFirst = request.chanceOfFirst});
  };
  const Curve observer = curveOf(request.parameters);
  const Curve benchmark = curveOf(request.benchmark);
  const Curve cost{.x = observer.x, .y = benchmark.y - observer.y};
  return {.observer = observer,
          .benchmark = benchmark,
          .cost = cost,
          .worst = {.level = peakOf(cost), .cost = cost.y.maxCoeff()}};
}

Simulation::Simulation(SimulationRequest request)
    : request_(std::move(request)),
      model_(simulatedModel(request_.model)),
      values_(valuesOf(model_.parameters, request_.parameters)),
      rng_(request_.seed, Purpose::simulation) {
  validateDesign(request_.levels, request_.chanceOfFirst);
  require<"tooFewTrialsPerLevel">(request_.trials >= 1, request_.trials);
  const double total = real(*request_.trials) * real(request_.levels.size());
  require<"tooManySimulatedTrials">(total <= 1e9, total);
  for (const double level : request_.levels) {
    for (const int location : {1, 2}) cells_.push_back({.level = level, .location = location});
  }
  if (request_.keepTrials) {
    require<"tooManyRows">(total <= 2e6, total);
    const Array empty = Array::Zero(static_cast<Index>(total));
    records_ = {
        .level = empty, .location = empty, .first = empty, .second = empty, .decision = empty, .response = empty};
  }
}

bool Simulation::advance() {
  slice_.resize(static_cast<std::size_t>(std::min(trialsPerSlice, request_.trials - done_)));
  model_.simulator.run(values_, {.intensity = request_.levels[level_], .chanceOfFirst = request_.chanceOfFirst}, rng_,
                       slice_);
  // By location, then by response.
  std::array<std::array<int, 2>, 2> tally{};
  for (const Trial& trial : slice_)
    ++tally[static_cast<std::size_t>(trial.location) - 1][static_cast<std::size_t>(trial.response) - 1];
  for (const std::size_t location : {0U, 1U}) {
    Cell& cell = cells_[2 * level_ + location];
    cell.trials += tally[location][0] + tally[location][1];
    cell.correct += tally[location][location];
  }
  if (records_) {
    for (Index row = static_cast<Index>(level_) * request_.trials + done_; const Trial& trial : slice_) {
      records_->level[row] = request_.levels[level_];
      records_->location[row] = static_cast<int>(trial.location);
      records_->first[row] = trial.observation.first;
      records_->second[row] = trial.observation.second;
      records_->decision[row] = static_cast<int>(trial.decision);
      records_->response[row] = static_cast<int>(trial.response);
      ++row;
    }
  }
  done_ += static_cast<int>(slice_.size());
  if (done_ == request_.trials) {
    done_ = 0;
    rng_ = Rng(request_.seed, Purpose::simulation, static_cast<std::int64_t>(++level_));
  }
  return level_ == request_.levels.size();
}

std::optional<SimulationResult> Simulation::result() const {
  if (level_ < request_.levels.size()) return std::nullopt;
  return SimulationResult{.cells = pooled(cells_), .observed = observedIn(cells_), .trials = records_};
}

}  // namespace ideal
