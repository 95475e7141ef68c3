#include "models/psychometric/curve_report.hpp"

#include <cmath>

#include "models/psychometric/psychometric_posterior.hpp"

namespace ideal {
namespace {

constexpr Index mostSummarised = 40'000;
/// Stands for a level beyond every other, and keeps sums and differences finite.
constexpr double never = 1e300;

Quantity unboundedQuantityOf(const Array& draws) {
  const auto opened = [](double value) { return std::abs(value) < 1e100 ? value : std::copysign(infinity, value); };
  const auto [median, eti] = quantityOf(draws);
  return {.median = opened(median), .eti = {opened(eti[0]), opened(eti[1])}};
}

bool isBounded(const Quantity& found) { return std::isfinite(found.eti[0]) && std::isfinite(found.eti[1]); }

/// Gives each quantity its status, from those of the two parameters on which it rests.
struct Judge {
  Status threshold;
  Status width;
  /// Whether the draws describe the data at all: they have converged, and the data don't rise and fall.
  bool usable;
  Interval tested;

  Derived with(const Quantity& found, Verdict verdict) const {
    if (!usable) verdict = {.status = threshold == Status::unconverged ? threshold : Status::undetermined};
    return {.median = found.median, .eti = found.eti, .status = verdict.status, .limit = verdict.limit};
  }

  /// A level among those tested is measured. One beyond them rests on the threshold and the width.
  Derived level(const Array& draws) const {
    const Quantity found = unboundedQuantityOf(draws);
    if (isBounded(found) && threshold == Status::estimate) return with(found, {});
    const bool neverReached = found.eti[0] == infinity || found.eti[1] == -infinity;
    return with(found, neverReached ? Verdict{.status = Status::undetermined} : verdictOnThreshold(found.eti, tested));
  }

  /// A quantity whose size goes as 1 / width.
  Derived steepness(const Array& draws) const {
    const Quantity found = quantityOf(draws);
    if (width != Status::below) return with(found, {.status = width});
    return with(found, found.median > 0 ? Verdict{.status = Status::above, .limit = found.eti[0]}
                                        : Verdict{.status = Status::below, .limit = found.eti[1]});
  }

  Derived jnd(const Array& draws, const Derived& pse) const {
    const Quantity found = unboundedQuantityOf(draws);
    const bool bounded = isBounded(found);
    const bool step = width == Status::below;
    if (pse.status != Status::estimate || found.eti[0] == infinity || (step && !bounded))
      return with(found, {.status = Status::undetermined});
    if (!bounded) return with(found, {.status = Status::above, .limit = found.eti[0]});
    return with(found, step ? Verdict{.status = Status::below, .limit = found.eti[1]} : Verdict{});
  }
};

/// The draws of one curve, and the level at which each reaches a given height.
struct Curves {
  PsychometricCurve shape;
  Array threshold;
  Array width;
  Array ceiling;
  Array floor;

  Curves(const PsychometricCurve& shape, const Matrix& draws)
      : shape(shape),
        threshold(draws.col(PsychometricCurve::threshold)),
        width(draws.col(PsychometricCurve::width)),
        ceiling(draws.col(PsychometricCurve::ceiling)),
        floor(shape.tied ? Array(1 - ceiling) : Array(draws.col(PsychometricCurve::floor))) {}

  /// `shares` run from 0 at the floor to 1 at the ceiling.
  Array levelsAtShares(const Array& shares) const {
    return Array::NullaryExpr(shares.size(), [&](Index i) {
      const bool reached = shares[i] > 0 && shares[i] < 1;
      if (!reached) return (shares[i] > 0) != shape.falling ? never : -never;
      const double offset = (shape.falling ? -1 : 1) * width[i] * inverseSigmoid(shape.sigmoid, shares[i]);
      return shape.axis == Axis::log ? std::min(never, threshold[i] * std::pow(10.0, offset)) : threshold[i] + offset;
    });
  }

  Array levelsAt(double performance) const { return levelsAtShares((performance - floor) / (ceiling - floor)); }

  Array slopes() const {
    const double rise = sigmoidAt(shape.sigmoid, Dual<1>::variable(0, 0)).below.gradient[0];
    const Array perAxisUnit = (shape.falling ? -rise : rise) * (ceiling - floor) / width;
    return shape.axis == Axis::log ? Array(perAxisUnit * std::numbers::log10e / threshold) : perAxisUnit;
  }
};

}  // namespace

void PsychometricPosterior::addReport(Findings& findings, const Approximation& found) const {
  const auto statusOf = [&](Index column) {
    if (const auto axis = axisOf(column)) return findings.verdicts[*axis].status;
    return found.converged ? Status::estimate : Status::unconverged;
  };
  const PsychometricCurve& shape = design_.shape;
  const Interval tested = design_.tested;
  const Curves curves(shape, thinned(found.draws, mostSummarised));
  const Judge judge{.threshold = statusOf(threshold),
                    .width = statusOf(width),
                    .usable = found.converged && !peaked_,
                    .tested = tested};
  CurveReport report{.sigmoid = shape.sigmoid,
                     .axis = shape.axis,
                     .direction = shape.falling ? Direction::falling : Direction::rising,
                     .testedRange = tested,
                     .atThreshold = quantityOf((curves.floor + curves.ceiling) / 2),
                     .slope = judge.steepness(curves.slopes())};
  if (design_.yesNo) {
    const Derived pse = judge.level(curves.levelsAt(0.5));
    report.pse = pse;
    const Array upper = curves.levelsAt(0.75);
    report.jnd = judge.jnd((upper.abs() < never).select((upper - curves.levelsAt(0.25)).abs() / 2, never), pse);
  }
  if (shape.sigmoid == Sigmoid::gumbel && shape.axis == Axis::log && !shape.falling) {
    report.weibullAlpha = judge.level(curves.levelsAtShares(Array::Constant(curves.width.size(), -std::expm1(-1.0))));
    report.weibullBeta = judge.steepness(gumbelSpan * std::numbers::log10e / curves.width);
  }
  for (const double performance : design_.options.levelAt) {
    const auto [median, eti, status, limit] = judge.level(curves.levelsAt(performance));
    const Quantity level{.median = median, .eti = eti};
    report.levelAt.push_back({.performance = performance,
                              .level = isBounded(level) ? std::optional(level) : std::nullopt,
                              .extrapolated = isBounded(level) && (eti[0] < tested[0] || eti[1] > tested[1]),
                              .status = status,
                              .limit = limit});
  }
  findings.curve = std::move(report);
}

}  // namespace ideal
