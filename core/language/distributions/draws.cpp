#include "language/distributions/catalogue.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/distributions/tails.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {
namespace {

/// Inverts whichever tail is smaller over the interval, since only that one keeps its digits.
double drawByInversion(const ScalarDistribution& distribution, Numbers parameters, Interval within, Rng& rng) {
  const std::vector<Expr> constants(parameters.begin(), parameters.end());
  const double from = distribution.discrete ? within[0] - 1 : within[0];
  const auto tail = [&](Tail side, double x) { return logTail(distribution, constants, side, x).number(); };
  const double below = tail(Tail::lower, from);
  const double above = tail(Tail::upper, within[1]);
  const Tail side = below < above ? Tail::lower : Tail::upper;
  const double most = tail(side, side == Tail::lower ? within[1] : from);
  const double outside = std::exp(std::min(below, above) - most);
  if (std::isnan(outside)) return notANumber;
  const double logChance = most + std::log(outside + (1 - outside) * rng.uniform());
  return quantileWithin(distribution, parameters, side, logChance, within);
}

double drawWithin(const ScalarDistribution& distribution, Numbers parameters, Interval within, Rng& rng) {
  if (!(within[0] <= within[1]) || !areValid(distribution, parameters)) return notANumber;
  // Most truncation cuts off little, and trying again is then quicker than any tail.
  constexpr int mostTries = 16;
  for (int tries = 0; distribution.draw != nullptr && tries < mostTries; ++tries) {
    const double x = distribution.draw(rng, parameters);
    if (std::isnan(x) || (x >= within[0] && x <= within[1])) return x;
  }
  return distribution.logTail == nullptr ? notANumber : drawByInversion(distribution, parameters, within, rng);
}

/// The arguments are the distribution's place, a variable that sets this draw apart, the support's two ends, and the
/// parameters.
template <Whole Wholeness>
struct Drawing {
  static constexpr int arity = 0;
  static constexpr Response response = Response::random;
  static constexpr Whole whole = Wholeness;
  static constexpr int cost = 20;
  static double value(Numbers /*all*/) { return notANumber; }
  static Interval range(std::span<const Interval> all) { return {all[2][0], all[3][1]}; }
  static void forward(Calls calls, const Frame& frame) {
    kernels::eachCall(calls, arity, [&](Slot result, Calls slots) {
      const Numbers all = kernels::valuesOf(slots, frame);
      frame.values[result] = drawWithin(distributionAt(all[0]), all.subspan(4), {all[2], all[3]}, *frame.rng);
    });
  }
};

constexpr Primitive continuousDraw = primitiveOf<Drawing<Whole::never>>("draw");
constexpr Primitive discreteDraw = primitiveOf<Drawing<Whole::always>>("discreteDraw");

}  // namespace

double drawFrom(const Law& law, Rng& rng) {
  const auto [lower, upper] = supportOf(law);
  return drawWithin(*law.distribution, mapped(law.parameters, &Expr::number), {lower.number(), upper.number()}, rng);
}

Expr drawNode(Graph& graph, const Law& law) {
  const auto [lower, upper] = supportOf(law);
  std::vector<Expr> arguments{placeOf(*law.distribution), graph.variable(VariableKind::setting), lower, upper};
  arguments.append_range(law.parameters);
  return graph.node(isDiscrete(law) ? discreteDraw : continuousDraw, arguments);
}

}  // namespace ideal::language
