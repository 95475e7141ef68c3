#include "language/reductions/compared_noise.hpp"

#include <algorithm>
#include <map>

#include "language/expression/conditions.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language {
namespace {

/// Their outcomes are summed out together, at a cost that doubles with each.
constexpr std::size_t mostSites = 6;

bool compares(const Graph::Node& node) {
  return node.primitive == &comparingLess || node.primitive == &comparingLessOrEqual;
}

/// A comparison's node, or the negative of one more than a constraint's place.
using SiteKey = std::int64_t;

/// The sites that a node reaches through sums alone, with its weight in each.
struct Reach {
  std::map<SiteKey, double> weights;
  /// It also has some other use.
  bool escapes = false;

  void add(const Reach& user, double weight) {
    escapes = escapes || user.escapes;
    if (!escapes) {
      for (const auto& [site, own] : user.weights) weights[site] += weight * own;
    }
    escapes = escapes || weights.size() > mostSites;
  }
};

class Reaches {
 public:
  Reaches(const ReducedModel& model, std::vector<NodeId> nodes)
      : model_(model), graph_(model.graph), reaches_(nodes.size()), places_(model.factorsByUnknown()) {
    for (SiteKey key = -1; const Factor& factor : model.factors) startAt(factor, key--);
    std::ranges::sort(nodes, std::greater{});
    for (const NodeId id : nodes) passDown(graph_.at(id));
  }

  const Reach& of(const Expr& node) const { return reaches_[graph_.placeOf(node.id())]; }

 private:
  void add(const Expr& node, const Reach& user, double weight = 1) {
    if (!node.isConstant()) reaches_[graph_.placeOf(node.id())].add(user, weight);
  }
  void escape(const Expr& node) { add(node, {.weights = {}, .escapes = true}); }

  /// What reaches a normal unknown reaches its mean too, if the mean's turn is still to come.
  static bool passesToMean(const Factor& factor) {
    return isPlainNormal(factor) && factor.law.parameters[0].id() < factor.value.id();
  }

  void startAt(const Factor& factor, SiteKey key) {
    const std::vector<Expr> givens = factor.givens();
    const bool constrains = factor.law.distribution == &intervalConstraint;
    if (constrains) add(givens[0], {.weights = {{key, 1}}});
    for (const Expr& given : givens | std::views::drop(constrains || passesToMean(factor) ? 1 : 0)) escape(given);
    if (factor.role != Role::unknown) escape(factor.value);
  }

  void passDown(const Expr& node) {
    if (node.isConstant()) return;
    if (node.isVariable()) {
      const Factor& factor = model_.factors[places_[node.id()]];
      if (passesToMean(factor)) add(factor.law.parameters[0], of(node));
    } else if (compares(graph_[node.id()])) {
      const Reach site{.weights = {{node.id(), 1}}};
      add(node.argument(0), site, -1);
      add(node.argument(1), site, 1);
    } else if (node.is(weightedSum)) {
      for (std::size_t i = 1; i < node.arity(); i += 2) add(node.argument(i + 1), of(node), node.argument(i).number());
    } else {
      for (std::size_t i = 0; i < node.arity(); ++i) escape(node.argument(i));
    }
  }

  const ReducedModel& model_;
  Graph& graph_;
  std::vector<Reach> reaches_;
  std::vector<int> places_;
};

/// Of these unknowns, which all reach the same sites. Nothing unless they do so in one combination.
std::optional<ComparedNoise> combined(const ReducedModel& model, const Reaches& reaches, std::vector<int> places) {
  const auto isNormal = [&](int place) { return isPlainNormal(model.factors[place]); };
  if (std::ranges::any_of(places, isNormal))
    std::erase_if(places, std::not_fn(isNormal));
  else
    places = {places.back()};

  ComparedNoise noise;
  for (const auto& [key, weight] : reaches.of(model.factors[places[0]].value).weights) {
    const Expr comparison = key < 0 ? Expr() : model.graph.at(static_cast<NodeId>(key));
    noise.sites.push_back({.comparison = comparison, .constraint = static_cast<int>(-key - 1), .weight = weight});
  }
  for (const int place : places) {
    const auto weights = std::views::values(reaches.of(model.factors[place].value).weights);
    const double share = weights.front() / noise.sites[0].weight;
    const auto inStep = [&](double own, const ComparedNoise::Site& site) {
      return std::abs(own - share * site.weight) < 1e-12 * std::abs(own);
    };
    if (!std::ranges::equal(weights, noise.sites, inStep)) return std::nullopt;
    noise.sources.push_back({.factor = place, .weight = share});
  }
  return noise;
}

}  // namespace

std::vector<ComparedNoise> findComparedNoise(const ReducedModel& model) {
  std::vector<Expr> roots = model.roots();
  for (const Factor& factor : model.factors) roots.push_back(factor.value);
  const std::vector<NodeId> nodes = model.graph.below(roots);
  if (std::ranges::none_of(nodes, [&](NodeId id) { return compares(model.graph[id]); }) &&
      !std::ranges::contains(model.factors, &intervalConstraint,
                             [](const Factor& one) { return one.law.distribution; }))
    return {};

  const Reaches reaches(model, nodes);
  // Those with the fewest sites come first: a trial's own noise, before a criterion that a few trials share.
  std::map<std::pair<std::size_t, std::vector<SiteKey>>, std::vector<int>> bySites;
  for (int place = 0; place < std::ssize(model.factors); ++place) {
    const Factor& factor = model.factors[place];
    if (factor.role != Role::unknown || !factor.value.isSmooth()) continue;
    const auto& [weights, escapes] = reaches.of(factor.value);
    if (!escapes && !weights.empty())
      bySites[{weights.size(), std::ranges::to<std::vector>(std::views::keys(weights))}].push_back(place);
  }

  std::vector<ComparedNoise> found;
  std::map<SiteKey, bool> taken;
  for (const auto& [key, places] : bySites) {
    bool free = true;
    // Sites are taken even if these unknowns are not, since their parents reach the sites only through them.
    for (const SiteKey site : key.second) free = !std::exchange(taken[site], true) && free;
    if (auto noise = free ? combined(model, reaches, places) : std::nullopt) found.push_back(std::move(*noise));
  }
  return found;
}

}  // namespace ideal::language
