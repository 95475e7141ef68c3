// Each comparison becomes a fair coin, and one factor gives the chance that the noise lies where the coins say it does.
#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/reductions/compared_noise.hpp"
#include "language/reductions/rewrites.hpp"

namespace ideal::language {
namespace {

/// The law of the sources' combination: the sum of normal departures from their means, or else one unknown itself.
Law lawOf(const ReducedModel& model, const ComparedNoise& noise) {
  const Factor& first = model.factors[noise.sources[0].factor];
  if (!isPlainNormal(first)) return first.law;
  const Expr variance = sum(mapped(noise.sources, [&](const ComparedNoise::Source& source) {
    return source.weight * source.weight / model.factors[source.factor].law.parameters[1];
  }));
  return {.distribution = &normalDistribution, .parameters = {0, 1 / variance}};
}

/// A negative precision is invalid, though the others may keep the combination's variance positive.
Expr logValidityOf(const ReducedModel& model, const ComparedNoise& noise) {
  if (noise.sources.size() == 1) return 0;
  return sum(mapped(noise.sources, [&](const ComparedNoise::Source& source) {
    return logValidity(model.factors[source.factor].law.parameters[1], {0, infinity});
  }));
}

/// Where the combination must lie for the site to come out as it does. `without` takes the noise out of an expression,
/// and turns a comparison into its coin.
Bounds boundsAt(const ReducedModel& model, const ComparedNoise::Site& site, Substitution& without) {
  if (site.comparison.isConstant()) {
    const std::vector<Expr>& parameters = model.factors[site.constraint].law.parameters;
    const auto reaching = [&](const Expr& end) { return (without(end) - without(parameters[0])) / site.weight; };
    return {.lower = reaching(parameters[site.weight > 0 ? 1 : 2]),
            .upper = reaching(parameters[site.weight > 0 ? 2 : 1])};
  }
  const Expr threshold = (without(site.comparison.argument(0)) - without(site.comparison.argument(1))) / site.weight;
  const Expr coin = without(site.comparison);
  const Expr above = site.weight > 0 ? coin : 1 - coin;
  return {.lower = ifElse(above, threshold, -infinity), .upper = ifElse(above, infinity, threshold)};
}

/// Gives each comparison a coin in `without`, and returns the coins. Comparisons with one threshold, such as x < 0 and
/// x >= 0, share one: of two, a sampler could never turn either over alone.
std::vector<Expr> coinsFor(const ComparedNoise& noise, Substitution& without) {
  std::vector<Expr> excesses;
  std::vector<Expr> coins;
  for (const auto& [comparison, constraint, weight] : noise.sites) {
    if (comparison.isConstant()) continue;
    const Expr excess = (comparison.argument(1) - comparison.argument(0)) / weight;
    const auto place = static_cast<std::size_t>(
        std::ranges::find_if(excesses, [&](const Expr& one) { return one.isSame(excess); }) - excesses.begin());
    if (place == coins.size()) {
      excesses.push_back(excess);
      coins.push_back(comparison.graph().variable(VariableKind::discrete, {0, 1}));
    }
    without.replace(comparison, weight > 0 ? coins[place] : 1 - coins[place]);
  }
  return coins;
}

/// Normal sources are drawn freely, and then moved so that their combination is the one that was drawn.
void drawAfterwards(ReducedModel& model, const ComparedNoise& noise, const Law& given) {
  const Expr combination = drawNode(model.graph, given);
  if (const Factor& first = model.factors[noise.sources[0].factor]; !isPlainNormal(first)) {
    model.afterwards.emplace_back(first.value, combination);
    return;
  }
  std::vector<Expr> free;
  std::vector<Expr> shortfall{combination};
  for (const auto& [place, weight] : noise.sources) {
    const Law departure{.distribution = &normalDistribution, .parameters = {0, model.factors[place].law.parameters[1]}};
    shortfall.push_back(-weight * free.emplace_back(drawNode(model.graph, departure)));
  }
  const Expr pull = sum(shortfall) * given.parameters[1];
  for (std::size_t i = 0; const auto& [place, weight] : noise.sources) {
    const std::vector<Expr>& parameters = model.factors[place].law.parameters;
    model.afterwards.emplace_back(model.factors[place].value,
                                  parameters[0] + free[i++] + weight * pull / parameters[1]);
  }
}

}  // namespace

void integrateCompared(ReducedModel& model) {
  const std::vector<ComparedNoise> found = findComparedNoise(model);
  if (found.empty()) return;

  Substitution without(model.graph);
  std::vector<Factor> added;
  std::vector<bool> gone(model.factors.size());
  NodeCount count(model.expanded);
  for (const ComparedNoise& noise : found) {
    for (const auto& [place, weight] : noise.sources) {
      const Factor& source = model.factors[place];
      without.replace(source.value, isPlainNormal(source) ? source.law.parameters[0] : 0);
      count.add(source.origin);
      gone[place] = true;
    }
    for (const Expr& coin : coinsFor(noise, without)) {
      added.push_back({.law = {.distribution = &bernoulliDistribution, .parameters = {0.5}},
                       .value = coin,
                       .role = Role::unknown,
                       .origin = model.factors[noise.sources[0].factor].origin,
                       .madeUp = true});
    }
  }
  const auto coins = std::ssize(added);

  for (const ComparedNoise& noise : found) {
    Bounds within;
    bool tossed = false;
    for (const ComparedNoise::Site& site : noise.sites) {
      within = intersection(within, boundsAt(model, site, without));
      if (site.comparison.isConstant())
        gone[site.constraint] = true;
      else
        tossed = true;
    }
    Law law = lawOf(model, noise);
    const std::uint32_t origin = model.factors[tossed ? noise.sources[0].factor : noise.sites[0].constraint].origin;
    const Expr logChance = logMass(law, within) + logValidityOf(model, noise);
    added.push_back(factorOf(logChance, tossed ? Role::remainder : Role::observed, origin));
    law.truncation = intersection(law.truncation, within);
    drawAfterwards(model, noise, law);
  }

  model.drop(gone);
  // Other unknowns' laws may depend on the coins, which must therefore come first.
  model.factors.insert(model.factors.begin(), added.begin(), added.begin() + coins);
  model.factors.insert(model.factors.end(), added.begin() + coins, added.end());
  model.rewrite(without);
  model.plan.push_back(message<"planIntegratedCompared">(count.count(), count.names()));
}

}  // namespace ideal::language
