#include "language/reductions/non_centring.hpp"

#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/exponentials.hpp"
#include "language/expression/linear_form.hpp"
#include "language/reductions/jumps.hpp"
#include "language/reductions/users.hpp"

namespace ideal::language {
namespace {

/// The logarithm of a gamma variable with a rate of 1, by rough forms of the digamma and trigamma functions.
Expr meanOfLogGamma(const Expr& shape) { return log(shape + 0.5) - 1 / shape; }
Expr varianceOfLogGamma(const Expr& shape) { return 1 / (shape + 0.5) + square(1 / shape); }

/// The logarithm of a normal's distance from the one bound that truncates it. Its mean lies `inside` that bound.
Surroundings besideBound(const Expr& inside, const Expr& precision) {
  const Expr sds = inside * sqrt(precision);
  const Expr distance = 0.5 * (sds + sqrt(square(sds) + 4));
  return {.mean = log(distance) - 0.5 * log(precision), .precision = square(distance) + 0.4};
}

std::optional<Surroundings> priorOf(const Factor& factor) {
  const std::string_view name = nameOf(factor.law);
  const std::vector<Expr>& given = factor.law.parameters;
  if (!factor.confinement.isEverything()) return std::nullopt;
  if (const auto& [lower, upper] = factor.law.truncation; !factor.law.truncation.isEverything()) {
    if (name != "dnorm" || (!lower.is(-infinity) && !upper.is(infinity))) return std::nullopt;
    return besideBound(upper.is(infinity) ? given[0] - lower : upper - given[0], given[1]);
  }
  if (name == "dnorm" || name == "dlnorm" || name == "dt") return Surroundings{given[0], given[1]};
  if (name == "dlogis" || name == "ddexp") return Surroundings{given[0], 0.4 * square(given[1])};
  if (name == "dgamma") return Surroundings{meanOfLogGamma(given[0]) - log(given[1]), 1 / varianceOfLogGamma(given[0])};
  if (name != "dbeta") return std::nullopt;
  return Surroundings{meanOfLogGamma(given[0]) - meanOfLogGamma(given[1]),
                      1 / (varianceOfLogGamma(given[0]) + varianceOfLogGamma(given[1]))};
}

std::vector<Expr> likelihoodRoots(const ReducedModel& model) {
  std::vector<Expr> roots;
  for (const Factor& factor : model.factors) {
    if (factor.role == Role::unknown) continue;
    std::ranges::copy_if(factor.law.parameters, std::back_inserter(roots), std::not_fn(&Expr::isConstant));
  }
  return roots;
}

/// The other factor, if this is a product of the node and something else.
std::optional<Expr> cofactor(const Expr& user, const Expr& node) {
  if (!user.is(multiplying)) return std::nullopt;
  return user.argument(user.argument(0).isSame(node) ? 1 : 0);
}

class Hierarchy {
 public:
  explicit Hierarchy(const ReducedModel& model)
      : users_(model.graph, likelihoodRoots(model)), turns_(model.graph.size()) {
    const std::vector<Expr> roots = model.roots();
    jumps_ = leadsToJump(model.graph, roots);
    for (std::size_t turn = 1; const Factor& factor : model.factors) {
      if (factor.role == Role::unknown && !factor.value.isSmooth()) turns_[factor.value.id()] = never;
      if (factor.role == Role::unknown && factor.value.isSmooth() && isMember(factor)) turns_[factor.value.id()] = turn;
      ++turn;
    }
    for (const NodeId id : model.graph.below(roots)) {
      for (const NodeId argument : model.graph.arguments(id)) turns_[id] = std::max(turns_[id], turns_[argument]);
    }
  }

  std::optional<Surroundings> surroundingsOf(const Factor& factor) const {
    if (factor.role != Role::unknown || !factor.value.isSmooth() || jumps_[factor.value.id()] || !isMember(factor))
      return std::nullopt;
    const auto earlier = [&](const Expr& one) {
      return one.isConstant() || turns_[one.id()] < turns_[factor.value.id()];
    };
    auto found = std::ranges::all_of(factor.givens(), earlier) ? priorOf(factor) : std::nullopt;
    if (!found || !factor.bounds().isEverything()) return found;

    Expr node = factor.value;
    for (int steps = 0; steps < 4; ++steps) {
      const auto user = users_.onlyUser(node);
      if (!user) break;
      if (const auto other = cofactor(*user, node); other && earlier(*other)) {
        found->offset = found->offset * *other;
        found->scale = found->scale * *other;
      } else if (user->is(weightedSum) && othersAre(*user, node, earlier)) {
        LinearForm form;
        const double weight = form.add(*user, 1, user->arity() / 2).weightOf(node);
        if (weight == 0) break;
        found->offset = form.add(node, -weight).sum() + weight * found->offset;
        found->scale = weight * found->scale;
      } else {
        break;
      }
      node = *user;
    }
    return found;
  }

 private:
  static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

  /// A long sum is left alone, since a copy of it for each of its terms would take quadratic time.
  static bool othersAre(const Expr& sum, const Expr& node, auto earlier) {
    if (sum.arity() / 2 > 2 * LinearForm::usualWidth) return false;
    return std::ranges::all_of(std::views::iota(std::size_t{0}, sum.arity()),
                               [&](std::size_t i) { return sum.argument(i).isSame(node) || earlier(sum.argument(i)); });
  }

  /// Its prior depends on other unknowns, or it is one of several that an unknown scale multiplies.
  bool isMember(const Factor& factor) const {
    if (!std::ranges::all_of(factor.givens(), &Expr::isConstant)) return true;
    const auto user = users_.onlyUser(factor.value);
    const auto scale = user ? cofactor(*user, factor.value) : std::nullopt;
    return scale && scale->isSmooth() && users_.asArgument(*scale) > 2 && factor.bounds().isEverything();
  }

  Users users_;
  std::vector<bool> jumps_;
  /// A member may lean only on those whose turn comes first, which keeps the change of coordinates triangular.
  std::vector<std::size_t> turns_;
};

}  // namespace

Expectation expectationOf(const Surroundings& surroundings, const OwnData& data) {
  const auto& [mean, precision, offset, scale] = surroundings;
  const Expr variance = 1 / (precision + data.weight * square(scale));
  return {.mean = multiplyAdd(scale * (data.pull - data.weight * (offset + scale * mean)), variance, mean),
          .sd = sqrt(variance)};
}

std::vector<std::optional<Surroundings>> surroundingsIn(const ReducedModel& model) {
  const Hierarchy hierarchy(model);
  return mapped(model.factors, [&](const Factor& factor) { return hierarchy.surroundingsOf(factor); });
}

}  // namespace ideal::language
