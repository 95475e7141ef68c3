#include "analysis/groups/joint_fit.hpp"

#include <algorithm>
#include <utility>

#include "analysis/groups/joint_columns.hpp"
#include "analysis/groups/lone_fits.hpp"
#include "inference/kernels/nuts.hpp"
#include "models/model.hpp"

namespace ideal {
namespace {

constexpr int mostGroups = 400;
constexpr int mostCells = 20'000;
constexpr Index mostNumbers = 20'000'000;

Cells allCells(const std::vector<JointGroup>& groups) {
  Cells cells;
  for (const JointGroup& group : groups) cells.append_range(group.cells);
  require<"tooManyJointCells">(cells.size() <= mostCells, real(cells.size()));
  return cells;
}

Grouping groupingOf(const JointRequest& request) {
  require<"tooFewGroups">(request.groups.size() >= 2);
  require<"tooManyGroups">(request.groups.size() <= mostGroups, real(request.groups.size()));
  std::vector<Index> conditions;
  std::vector<Index> observers;
  const double last = real(request.groups.size()) - 1;
  for (const JointGroup& group : request.groups) {
    requireWithin<"conditionNumber">(group.condition, 0, last);
    requireWithin<"observerNumber">(group.observer, 0, last);
    conditions.push_back(group.condition);
    if (request.pool) observers.push_back(group.observer);
  }
  Grouping grouping(std::move(conditions), observers);
  require<"tooFewObservers">(!request.pool || grouping.observers().size() >= 2);
  return grouping;
}

/// One for each free parameter.
std::vector<Layer::Varies> variationsOf(const JointRequest& request, const Grouping& grouping, const Posterior& whole) {
  using enum Layer::Varies;
  const bool repeated = std::ssize(grouping.observers()) < grouping.groups();
  return mapped(whole.free(), [&](const Posterior::Free& free) {
    const Parameter& parameter = whole.parameter(free);
    if (std::ranges::contains(request.share, parameter.name)) return never;
    if (!request.pool) return byCondition;
    // Data say too little about a rate, such as that of lapses, to tell how each observer's changes with the condition.
    return repeated && parameter.domain != Domain::rate ? byObserverAndCondition : byObserver;
  });
}

Population populationOf(const Parameter& parameter, const Coordinate& coordinate) {
  if (const auto scale = parameter.variation.normalScale) return {.scale = *scale / coordinate.scale()};
  return {.scale = 1, .heavyTailed = true};
}

class JointFit final : public Subject {
 public:
  explicit JointFit(JointRequest request);

  std::unique_ptr<Run> start() override;
  void report(const Approximation& found, bool finished, FitResult& result) const override;

 private:
  /// Joins the groups into one density, and gives a place to start in it.
  Start join();
  Index mostDrawsPerChain() const { return mostNumbers / columns_.count() / request_.chains; }

  JointRequest request_;
  Grouping grouping_;
  std::unique_ptr<Posterior> whole_;
  ModelSpec settled_;
  std::vector<Layer::Varies> variations_;
  JointColumns columns_;
  LoneFits alone_{*whole_};
  std::vector<Index> apart_;
  std::unique_ptr<JointPosterior> posterior_;
};

JointFit::JointFit(JointRequest request)
    : request_(std::move(request)),
      grouping_(groupingOf(request_)),
      whole_(posteriorOf(specIn(request_), allCells(request_.groups))),
      settled_(whole_->settled(specIn(request_))),
      variations_(variationsOf(request_, grouping_, *whole_)),
      columns_(*whole_, grouping_, variations_) {
  require<"allParametersFixed">(whole_->dimension() > 0);
  const auto names = mapped(whole_->free(), [&](const auto& free) { return whole_->parameter(free).name; });
  for (const std::string& name : request_.share)
    require<"unknownSharedParameter">(std::ranges::contains(names, name), name, withCommas(names));
  for (const auto& [first, second, ofGroups] : request_.compare) {
    const Index count = ofGroups ? grouping_.groups() : grouping_.conditions();
    for (const int one : {first, second}) requireWithin<"comparedCondition">(one, 0, real(count - 1));
  }
  requireWithin<"numberOfChains">(request_.chains, 1, 100);
  if (request_.draws) {
    requireWithin<"jointDraws">(*request_.draws, fewestDrawsToDiagnose, real(mostDrawsPerChain()));
  }
}

Start JointFit::join() {
  const Posterior& whole = *whole_;
  std::vector<Layer> layers;
  for (const auto& free : whole.free()) {
    const Index first = layers.empty() ? 0 : layers.back().end();
    const std::size_t axis = layers.size();
    layers.emplace_back(grouping_, variations_[axis], populationOf(whole.parameter(free), free.coordinate),
                        alone_.hintsOn(static_cast<Index>(axis), apart_), first);
  }
  Vector point(layers.back().end());
  Vector variances(point.size());
  for (const Layer& layer : layers) layer.guess(point, variances);

  std::vector<const Posterior*> groups;
  groups.reserve(request_.groups.size());
  for (Index index = 0; index < alone_.count(); ++index)
    groups.push_back(std::ranges::contains(apart_, index) ? nullptr : &alone_.group(index));
  posterior_ = std::make_unique<JointPosterior>(whole, std::move(groups), std::move(layers));
  require<"groupsImpossible">(posterior_->logDensity(point) > -infinity);
  return {.point = point, .metric = DiagonalMetric(variances)};
}

std::unique_ptr<Run> JointFit::start() {
  if (alone_.count() < grouping_.groups()) {
    const JointGroup& group = request_.groups[alone_.count()];
    try {
      alone_.add(whole_->ofGroup(settled_, group.cells));
    } catch (const Refusal& refusal) {
      refuse<"groupRefused">(group.name, refusal.reason);
    }
    return nullptr;
  }
  std::vector<Posterior::Group> groups;
  groups.reserve(request_.groups.size());
  for (Index index = 0; const JointGroup& group : request_.groups)
    groups.push_back({.name = group.name, .condition = group.condition, .posterior = &alone_.group(index++)});
  whole_->requireAlike(groups);
  const bool poolsFirst = whole_->free()[0].column == 0 && variations_[0] >= Layer::Varies::byObserver;
  if (poolsFirst) apart_ = alone_.strangers(grouping_);

  constexpr Index warmUpSteps = 300;
  RunPlan plan{.attempts = nutsAttempts(nutsKernel(0.85, warmUpSteps), nutsKernel(0.98, warmUpSteps)),
               .chains = {.chains = request_.chains, .seed = request_.seed},
               .draws = request_.draws,
               .budget = {.effectiveDraws = 400,
                          .firstDraws = 3000,
                          .mostDraws = std::min(16'000.0, real(mostDrawsPerChain() * request_.chains)),
                          .mostEvaluations = infinity},
               .start = join()};
  return startRun(*posterior_, columns_.readout(*posterior_), std::move(plan));
}

void JointFit::report(const Approximation& found, bool /*finished*/, FitResult& result) const {
  const Posterior& whole = *whole_;
  result.data = summaryOf(allCells(request_.groups));
  JointReport& joint =
      result.joint.emplace(JointReport{.contrasts = columns_.contrastsIn(found.draws, request_.compare),
                                       .apart = {apart_.begin(), apart_.end()},
                                       .direction = settled_.curve ? settled_.curve->direction : std::nullopt,
                                       .cohorts = request_.pool ? static_cast<int>(grouping_.cohorts()) : 0});
  for (const Parameter& parameter : whole.parameters()) {
    if (parameter.fixed && parameter.shown) result.fixed.emplace_back(parameter.name, *parameter.fixed);
  }
  for (Index axis = 0; const auto& free : whole.free()) {
    const std::string& name = whole.parameter(free).name;
    const Layer::Varies varies = variations_[axis];
    if (varies == Layer::Varies::byObserverAndCondition) joint.interacting.push_back(name);
    if (varies == Layer::Varies::never && alone_.disagreeOn(axis, apart_)) joint.disputed.push_back(name);
    ++axis;
  }

  if (request_.keepDraws) result.draws.emplace();
  for (Index column = -1; auto& [variable, estimate] : columns_.estimatesIn(found)) {
    ++column;
    const bool ofGroup = variable.scope == Scope::group;
    if (ofGroup && std::ranges::contains(apart_, variable.index)) continue;
    if (ofGroup && !alone_.group(variable.index).describesData()) {
      estimate.status = Status::undetermined;
      estimate.limit.reset();
    }
    joint.variables.push_back(variable);
    result.parameters.emplace_back(variable.name, estimate);
    if (result.draws) result.draws->emplace_back(variable.name, found.draws.col(column));
  }
}

}  // namespace

Fit jointFit(const JointRequest& request) { return Fit(std::make_unique<JointFit>(request)); }

std::vector<int> checkJointFit(const JointRequest& request) {
  JointRequest usable = request;
  std::vector<int> refused;
  for (int index = 0; JointGroup& group : usable.groups) {
    try {
      posteriorOf(specIn(request), group.cells);
    } catch (const Refusal&) {
      group.cells.clear();
      refused.push_back(index);
    }
    ++index;
  }
  if (refused.size() < usable.groups.size()) jointFit(usable);
  return refused;
}

}  // namespace ideal
