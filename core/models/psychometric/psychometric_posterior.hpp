#pragma once

#include "models/posterior.hpp"
#include "models/psychometric/psychometric_curve.hpp"
#include "models/psychometric/trend.hpp"

namespace ideal {

/// What is settled about a curve before it is fitted.
struct CurveDesign {
  PsychometricCurve shape;
  /// The levels between which a threshold is measured, and not extrapolated.
  Interval tested;
  bool yesNo;
  /// As the user gave them.
  ModelOptions options;
};

/// A curve's priors have no edge to press on. Its threshold counts as measured where the interval stays among the
/// tested levels, and a limit is the end of a credible interval.
Verdict verdictOnThreshold(Interval interval, Interval tested);

class PsychometricPosterior : public Posterior {
 public:
  using enum PsychometricCurve::Column;

  PsychometricPosterior(CurveDesign design, Parameters parameters, Cells blocks)
      : Posterior(std::move(parameters), std::move(blocks)), design_(std::move(design)) {}

  auto curve(const auto& values) const { return design_.shape.curve(values); }

  std::vector<Funnel> funnelsNear(const Vector& point) const override;
  std::unique_ptr<Posterior> withData(Cells blocks) const override;
  std::optional<Index> overdispersionColumn() const override;
  void validate(double level) const override;
  bool describesData() const override { return !peaked_; }
  ModelSpec settled(ModelSpec spec) const override;
  void requireAlike(std::span<const Group> groups) const override;
  Verdict jointVerdict(Index column, const std::function<std::optional<Interval>(Index)>& intervalOf) const override;

 protected:
  std::vector<Caveat> caveats(const Cells& given, const Approximation& found) const override;
  std::vector<Verdict> verdicts(const Approximation& found) const override;
  void addReport(Findings& findings, const Approximation& found) const override;

 private:
  Verdict verdictOnWidth(const Quantity& found, double midpoint) const;

  CurveDesign design_;
  bool peaked_ = turnsBack(pooledByLevel(cells()));
};

/// With the binomial likelihood where the overdispersion is fixed at 0, and otherwise the beta-binomial.
std::unique_ptr<Posterior> curvePosterior(CurveDesign design, Parameters parameters, Cells blocks);

}  // namespace ideal
