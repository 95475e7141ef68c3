#include "language/sampling/starts.hpp"

#include <algorithm>

#include "language/reductions/unbounding.hpp"
#include "language/sampling/centring.hpp"
#include "language/sampling/repair.hpp"

namespace ideal::language {
namespace {

/// Most models are written for values of about 1, however vague their priors. The offset is from −2 to 2.
double ordinaryValue(Interval bounds, double offset) {
  const auto [lower, upper] = bounds;
  if (lower <= -3 && upper >= 3) return offset;
  const double inset = std::min(1.0, (upper - lower) / 2);
  const double value = std::abs(lower) <= std::abs(upper) ? lower + inset : upper - inset;
  return bounded(unbounded(value, bounds) + offset, {lower, upper}).value.number();
}

bool isPlausible(const Law& law, double value) {
  constexpr double farOut = -12;
  return logMass(law, {.upper = value}).number() > farOut && logMass(law, {.lower = value}).number() > farOut;
}

/// A draw of the prior if that is ordinary, or if nothing ordinary is plausible. The law is truncated to the bounds.
double startingValue(const Law& law, Interval bounds, std::optional<double> offset, Rng& rng) {
  const double drawn = drawFrom(law, rng);
  const double ordinary = ordinaryValue(bounds, offset.value_or(0));
  if (!std::isfinite(unbounded(drawn, bounds))) return ordinary;
  return offset && isPlausible(law, ordinary) ? ordinary : drawn;
}

/// For an unknown that has been summed out, but on which another's prior depends.
std::optional<Expr> anyValueOf(const Expr& variable) {
  return std::min(std::max(1.0, variable.range()[0]), variable.range()[1]);
}

struct Candidate {
  Vector state;
  double logDensity;
  Index faults;

  void keepBetter(Candidate other) {
    if (other.faults < faults || other.logDensity > logDensity) *this = std::move(other);
  }
};

}  // namespace

StartFinder::StartFinder(const ReducedModel& model, const GivenStarts& given)
    : model_(model), given_(given), values_(model.graph, {.forVariable = anyValueOf}) {}

Vector StartFinder::proposed(const PartProgram& program, std::optional<double> spread, Rng& offsets, Rng& rng) {
  const std::vector<SampledUnknown>& unknowns = program.part().unknowns;
  Vector state = Vector::Zero(program.inputs());
  values_.clear();
  for (Index place = 0; place < program.unknowns(); ++place) {
    Factor factor = model_.factors[unknowns[place].factor];
    const Expr unknown = std::exchange(factor.value, 0);
    factor.rewrite(values_);
    factor.law.truncation = intersection(factor.law.truncation, factor.confinement);
    const Interval bounds{factor.bounds().lower.number(), factor.bounds().upper.number()};
    const double offset = 4 * offsets.uniform() - 2;
    const double given = spread && !factor.madeUp ? given_[factor.origin] : notANumber;

    if (!unknown.isSmooth()) {
      const double value = std::isnan(given) ? drawFrom(factor.law, rng) : given;
      state[place] = std::isfinite(value) ? value : values_(unknown).number();
      values_.replace(unknown, state[place]);
      continue;
    }
    state[place] = unbounded(given, bounds) + 0.05 * offset * spread.value_or(0);
    if (!std::isfinite(state[place]))
      state[place] = unbounded(
          startingValue(factor.law, bounds, spread.transform([&](double one) { return one * offset; }), rng), bounds);
    if (!std::isfinite(state[place])) state[place] = 0;
    values_.replace(unknown, bounded(state[place], {bounds[0], bounds[1]}).value);
  }

  for (Index place = 0; place < program.unknowns(); ++place) {
    const std::optional<NonCentred>& nonCentred = unknowns[place].nonCentred;
    if (!nonCentred) continue;
    const Surroundings around{.mean = values_(nonCentred->natural.mean),
                              .precision = values_(nonCentred->natural.precision)};
    const double coordinate = coordinateOf({.surroundings = around, .unbounded = state[place]}, {0, 0});
    state[place] = std::isfinite(coordinate) ? coordinate : 0;
  }
  return state;
}

Vector StartFinder::find(PartProgram& program, const Request& request) {
  const auto& [seed, stream, chain, roams] = request;
  // Starting values may be there to choose a mode, so then no chain looks for others.
  const bool fromPrior = roams && std::ranges::all_of(program.part().unknowns, [&](const SampledUnknown& unknown) {
                           return std::isnan(given_[model_.factors[unknown.factor].origin]);
                         });
  Rng rng(seed, Purpose::search, stream + chain);
  const Rng offsets(seed, Purpose::proposal, stream + chain - chain % 2);
  const double side = chain % 2 == 0 ? 1 : -1;

  const auto tried = [&](std::optional<double> spread) {
    Rng same = offsets;
    Vector state = proposed(program, spread.transform([&](double one) { return side * one; }), same, rng);
    program.load(state);
    const double logDensity = program.logDensity();
    return Candidate{.state = std::move(state), .logDensity = logDensity, .faults = program.faults()};
  };

  // Covariates may be on any scale, so a wide start can be so bad that it leads only to some spurious mode. Two
  // chains take whichever spread fits best, and the others the widest that is possible.
  const bool cautious = chain < 2 && !fromPrior;
  Candidate best = tried(fromPrior ? std::nullopt : std::optional(1.0));
  for (const double spread : {0.3, 0.1, 0.01, 0.001}) {
    if (best.faults > 0 || cautious) best.keepBetter(tried(spread));
  }
  for (int draws = 0; draws < 3 && best.faults > 0; ++draws) best.keepBetter(tried(std::nullopt));
  return repaired(program, std::move(best.state), rng);
}

}  // namespace ideal::language
