#include "analysis/groups/joint_fit.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "analysis/fit/caveats.hpp"
#include "analysis/fit/setup.hpp"
#include "analysis/groups/joint_columns.hpp"
#include "analysis/groups/lone_fits.hpp"
#include "inference/kernels/nuts.hpp"
#include "models/psychometric/trend.hpp"

namespace ideal {
namespace {

constexpr int mostGroups = 400;
constexpr int mostCells = 20'000;
constexpr Index mostNumbers = 20'000'000;

Cells allCells(const std::vector<JointGroup>& groups) {
  Cells cells;
  for (const JointGroup& group : groups) cells.insert(cells.end(), group.cells.begin(), group.cells.end());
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

void requireFree(const Posterior& posterior, const std::string& name) {
  std::string known;
  for (const auto& free : posterior.free()) {
    if (posterior.parameter(free).name == name) return;
    known += (known.empty() ? "" : ", ") + posterior.parameter(free).name;
  }
  refuse<"unknownSharedParameter">(name, known);
}

/// One for each free parameter.
std::vector<Layer::Varies> variationsOf(const JointRequest& request, const Grouping& grouping, const Posterior& whole) {
  using enum Layer::Varies;
  const bool repeated = std::ssize(grouping.observers()) < grouping.groups();
  const auto variationOf = [&](const Parameter& parameter) {
    if (std::ranges::count(request.share, parameter.name) > 0) return never;
    if (!request.pool) return byCondition;
    // Data say too little about a rate, such as that of lapses, to tell how each observer's changes with the condition.
    return repeated && parameter.domain != Domain::rate ? byObserverAndCondition : byObserver;
  };
  std::vector<Layer::Varies> variations;
  for (const auto& free : whole.free()) variations.push_back(variationOf(whole.parameter(free)));
  return variations;
}

/// Outliers are allowed for in sensitivity and bias. The rest get thin tails and a narrow spread. Otherwise a ceiling
/// near chance could excuse a poor observer's errors and give them everyone's threshold, and a width could stray
/// towards 0, which few data rule out and where the sampler is lost.
Population populationOf(const Parameter& parameter, const Posterior::Free& free) {
  if (free.column == 0 || parameter.domain == Domain::real) return {.scale = 1, .heavyTailed = true};
  // People use a rating scale in very different ways, and the SD ratio must not be left to explain that.
  const double spreadInLogs = parameter.name.starts_with("gap") ? 2 : 0.5;
  return {.scale = spreadInLogs / free.coordinate.scale(), .heavyTailed = false};
}

class JointFit final : public Subject {
 public:
  explicit JointFit(JointRequest request);

  std::unique_ptr<Run> start() override;
  void report(const Approximation& found, bool finished, FitResult& result) const override;

 private:
  void addGroup(const JointGroup& group);
  void requireOneShape() const;
  /// Joins the groups into one density, and gives a place to start in it.
  Start join();
  Index mostDrawsPerChain() const;

  JointRequest request_;
  Grouping grouping_;
  Setup whole_;
  std::vector<Layer::Varies> variations_;
  JointColumns columns_;
  bool directionGiven_;
  LoneFits alone_{*whole_.posterior};
  std::vector<Index> apart_;
  std::unique_ptr<JointPosterior> posterior_;
};

JointFit::JointFit(JointRequest request)
    : request_(std::move(request)),
      grouping_(groupingOf(request_)),
      whole_(setUp(request_.model, allCells(request_.groups), request_.fix, request_.priors, request_.curve)),
      variations_(variationsOf(request_, grouping_, *whole_.posterior)),
      columns_(*whole_.posterior, grouping_, variations_),
      directionGiven_(request_.curve && request_.curve->direction) {
  require<"allParametersFixed">(whole_.posterior->dimension() > 0);
  for (const std::string& name : request_.share) requireFree(*whole_.posterior, name);
  for (const auto& [first, second, ofGroups] : request_.compare) {
    const Index count = ofGroups ? grouping_.groups() : grouping_.conditions();
    for (const int one : {first, second}) requireWithin<"comparedCondition">(one, 0, real(count - 1));
  }
  requireWithin<"numberOfChains">(request_.chains, 1, 100);
  if (request_.draws) {
    requireWithin<"jointDraws">(*request_.draws, fewestDrawsToDiagnose, real(mostDrawsPerChain()));
  }
  if (whole_.psychometric && request_.curve) {
    request_.curve->axis = whole_.psychometric->shape.axis;
    request_.curve->direction = whole_.psychometric->shape.falling ? Direction::falling : Direction::rising;
  }
}

Index JointFit::mostDrawsPerChain() const { return mostNumbers / columns_.count() / request_.chains; }

void JointFit::addGroup(const JointGroup& group) {
  if (whole_.rating) {
    alone_.add(rejoined(*whole_.rating, group.cells));
  } else {
    alone_.add(setUp(request_.model, group.cells, request_.fix, request_.priors, request_.curve).posterior);
  }
}

/// One odd observer is an outlier, but a whole condition that runs the other way would get numbers that mean nothing.
void JointFit::requireOneShape() const {
  if (!whole_.psychometric) return;
  Index peaked = 0;
  Array opposed = Array::Zero(grouping_.conditions());
  for (Index index = 0; index < alone_.count(); ++index) {
    if (isPeaked(alone_.group(index))) ++peaked;
    const double trend =
        trendOf(pooledByLevel(alone_.group(index).cells())) * (whole_.psychometric->shape.falling ? -1 : 1);
    opposed[grouping_.conditionOf(index)] += trend < -2 * clearTrend ? 1 : -1;
  }
  require<"groupsRiseAndFall">(2 * peaked <= alone_.count());
  if (directionGiven_) return;
  for (Index index = 0; const JointGroup& group : request_.groups) {
    require<"groupsOpposed">(opposed[grouping_.conditionOf(index++)] <= 0, group.name);
  }
}

Start JointFit::join() {
  const Posterior& whole = *whole_.posterior;
  std::vector<Layer> layers;
  for (const auto& free : whole.free()) {
    const Index first = layers.empty() ? 0 : layers.back().end();
    const std::size_t axis = layers.size();
    layers.emplace_back(grouping_, variations_[axis], populationOf(whole.parameter(free), free),
                        alone_.hintsOn(static_cast<Index>(axis), apart_), first);
  }
  Vector point(layers.back().end());
  Vector variances(point.size());
  for (const Layer& layer : layers) layer.guess(point, variances);

  std::vector<const Posterior*> groups;
  groups.reserve(request_.groups.size());
  for (Index index = 0; index < alone_.count(); ++index)
    groups.push_back(std::ranges::count(apart_, index) > 0 ? nullptr : &alone_.group(index));
  posterior_ = std::make_unique<JointPosterior>(whole, std::move(groups), std::move(layers));
  require<"groupsImpossible">(posterior_->logDensity(point) > -infinity);
  return {.point = point, .metric = DiagonalMetric(variances)};
}

std::unique_ptr<Run> JointFit::start() {
  if (alone_.count() < grouping_.groups()) {
    const JointGroup& group = request_.groups[static_cast<std::size_t>(alone_.count())];
    try {
      addGroup(group);
    } catch (const Refusal& refusal) {
      refuse<"groupRefused">(group.name, refusal.reason);
    }
    return nullptr;
  }
  requireOneShape();
  const bool poolsFirst = whole_.posterior->free()[0].column == 0 && variations_[0] >= Layer::Varies::byObserver;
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
  const Posterior& whole = *whole_.posterior;
  result.data = summaryOf(allCells(request_.groups));
  JointReport& joint =
      result.joint.emplace(JointReport{.contrasts = columns_.contrastsIn(found.draws, request_.compare),
                                       .apart = {apart_.begin(), apart_.end()},
                                       .direction = request_.curve ? request_.curve->direction : std::nullopt,
                                       .cohorts = request_.pool ? static_cast<int>(grouping_.cohorts()) : 0});
  for (const Parameter& parameter : whole.parameters()) {
    if (parameter.fixed && parameter.shown) result.fixed.emplace_back(parameter.name, *parameter.fixed);
  }
  for (Index axis = 0; const auto& free : whole.free()) {
    const std::string& name = whole.parameter(free).name;
    const Layer::Varies varies = variations_[static_cast<std::size_t>(axis)];
    if (varies == Layer::Varies::byObserverAndCondition) joint.interacting.push_back(name);
    if (varies == Layer::Varies::never && alone_.disagreeOn(axis, apart_)) joint.disputed.push_back(name);
    ++axis;
  }

  if (request_.keepDraws) result.draws.emplace();
  for (Index column = -1; auto& [variable, estimate] : columns_.estimatesIn(found)) {
    ++column;
    const bool ofGroup = variable.scope == Scope::group;
    if (ofGroup && std::ranges::count(apart_, variable.index) > 0) continue;
    if (ofGroup && isPeaked(alone_.group(variable.index))) {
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
      setUp(request.model, group.cells, request.fix, request.priors, request.curve);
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
