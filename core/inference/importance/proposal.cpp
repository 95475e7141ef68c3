#include "inference/importance/proposal.hpp"

#include <algorithm>

#include "math/scalar.hpp"

namespace ideal {
namespace {

constexpr Index mostSplitAxes = 3;
constexpr int stepsPerRefit = 3;
/// The wide component is drawn from more often while the weights are uneven.
constexpr double usualWideShare = 0.08;
constexpr double waryWideShare = 0.25;
/// Between all the funnels.
constexpr double funnelWideShare = 0.12;
constexpr double wideScale = 2.5;
constexpr double funnelShare = 0.2;
constexpr double priorShare = 0.02;
constexpr double priorScale = 1.7;
/// A component's last scale counts as this many points, so that one heavy point can't collapse it.
constexpr double inertia = 5;
/// Added to each share, so that a component with little to do can still find something.
constexpr double leastShare = 0.01;

/// Any further charts are the funnels'.
constexpr std::size_t plainChart = 0;
constexpr std::size_t skewedChart = 1;

Vector weightedSum(const Matrix& points, const Array& weights) {
  return Vector::NullaryExpr(points.cols(), [&](Index axis) { return dot(points.col(axis), weights); });
}

Matrix weightedScatter(const Matrix& points, const Vector& centre, const Array& weights) {
  const Matrix centred = points.rowwise() - centre.transpose();
  Matrix scatter(points.cols(), points.cols());
  for (Index i = 0; i < points.cols(); ++i) {
    const Array weighted = centred.col(i).array() * weights;
    for (Index j = 0; j <= i; ++j) scatter(i, j) = scatter(j, i) = dot(weighted, centred.col(j));
  }
  return scatter;
}

/// The peak as a funnel's chart sees it, but twice as long.
Student inFunnel(Mode mode, const Funnel& funnel) {
  const double widening = exp(-funnel.rate * mode.point[funnel.along]);
  mode.point[funnel.across] = (mode.point[funnel.across] - funnel.tip) * widening;
  Vector variances = mode.covariance.diagonal();
  variances[funnel.across] *= widening * widening;
  variances[funnel.along] *= 4;
  return {mode.point, variances.asDiagonal()};
}

}  // namespace

Proposal::Proposal(const Modes& modes, const std::vector<Funnel>& funnels) : onePeak_(modes.size() == 1), charts_(2) {
  const Index dimension = modes.front().point.size();
  const Index axes = std::min(dimension, mostSplitAxes);
  const double share = 1 / real(2 * axes * std::ssize(modes));
  for (const Mode& mode : modes) {
    const Student around(mode.point, mode.covariance);
    for (Index axis = dimension - axes; axis < dimension; ++axis) {
      for (const double side : {-1, 1}) {
        const Student aside(mode.point + side * around.factor().col(axis), mode.covariance);
        fitted_.push_back({.share = share, .student = aside, .chart = skewedChart});
      }
    }
  }
  for (const Funnel& funnel : funnels) {
    fitted_.push_back({.share = funnelShare, .student = inFunnel(modes.front(), funnel), .chart = charts_.size()});
    charts_.push_back({.funnel = funnel});
  }
  const Student wide(modes.front().point, 2 * wideScale * modes.front().covariance);
  addSafeguards({{.share = usualWideShare, .student = wide, .chart = skewedChart}});
}

std::vector<Proposal::View> Proposal::viewsOf(const Matrix& points) const {
  std::vector<View> views(charts_.size(), {.points = points, .jacobians = {}});
  for (std::size_t i = 0; View& view : views) view.jacobians = charts_[i++].toChart(view.points);
  return views;
}

void Proposal::refit(const Matrix& points, const Array& weights) {
  const Array shares = weights / weights.sum();
  // A new skew would move the outer peaks from under their components.
  if (onePeak_) {
    std::vector<Skew> skews;
    for (const auto& column : points.colwise()) skews.push_back(Skew::of(column, shares));
    for (std::size_t i = skewedChart; i < charts_.size(); ++i) charts_[i].skews = skews;
  }
  const std::vector<View> views = viewsOf(points);
  for (int step = 0; step < stepsPerRefit; ++step) improve(views, shares);

  const double effective = 1 / dot(shares, shares);
  const auto widened = [&](const Component& last, double share) -> Component {
    const Matrix& seen = views[last.chart].points;
    const Vector centre = weightedSum(seen, shares);
    const Matrix scatter = wideScale * effective * weightedScatter(seen, centre, shares);
    return {.share = share,
            .student = Student(centre, (scatter + inertia * last.student.scale()) / (effective + inertia)),
            .chart = last.chart};
  };
  std::vector<Component> wide;
  for (const Component& component : fitted_) {
    if (component.chart != skewedChart) wide.push_back(widened(component, funnelWideShare / real(charts_.size() - 2)));
  }
  wide.push_back(widened(all_.back(), effective < 0.4 * real(shares.size()) ? waryWideShare : usualWideShare));
  addSafeguards(wide);
}

void Proposal::improve(const std::vector<View>& views, const Array& weights) {
  const auto components = std::ssize(fitted_);
  Eigen::ArrayXXd nearness(weights.size(), components);
  Eigen::ArrayXXd responsibilities(weights.size(), components);
  Array total = Array::Constant(weights.size(), 1e-300);
  for (Index k = 0; const auto& [share, student, chart] : fitted_) {
    nearness.col(k) = student.nearness(views[chart].points);
    responsibilities.col(k) = share * views[chart].jacobians * student.densities(nearness.col(k));
    total += responsibilities.col(k++);
  }
  const Array perClaim = weights / total;
  const double kept = inertia * dot(weights, weights);
  for (Index k = 0; auto& [share, student, chart] : fitted_) {
    const Matrix& points = views[chart].points;
    const double claimed = dot(responsibilities.col(k), perClaim);
    const double stretch = 1 + real(points.cols()) / Student::degreesOfFreedom;
    const Array pull = stretch * responsibilities.col(k) * perClaim * nearness.col(k);
    const Vector centre = (weightedSum(points, pull) + kept * student.centre()) / (pull.sum() + kept);
    student = Student(centre, (weightedScatter(points, centre, pull) + kept * student.scale()) / (claimed + kept));
    share = claimed + leastShare;
    ++k;
  }
}

void Proposal::addSafeguards(const std::vector<Component>& wide) {
  double fitted = 0;
  double left = 1 - priorShare;
  for (const Component& component : fitted_) fitted += component.share;
  for (const Component& component : wide) left -= component.share;
  all_ = fitted_;
  for (Component& component : all_) component.share *= left / fitted;
  const Index dimension = fitted_.front().student.centre().size();
  const Student asPrior(Vector::Zero(dimension), priorScale * Matrix::Identity(dimension, dimension));
  all_.push_back({.share = priorShare, .student = asPrior, .chart = plainChart});
  all_.append_range(wide);
  fillComponentTable();
}

/// Shares are rounded to whole entries of the table, so that the density is exactly that of the draws.
void Proposal::fillComponentTable() {
  double reached = 0;
  long next = 0;
  for (std::uint8_t k = 0; Component& component : all_) {
    reached += component.share;
    const long end = std::lround(reached * real(componentTable_.size()));
    component.share = real(end - next) / real(componentTable_.size());
    std::fill(componentTable_.begin() + next, componentTable_.begin() + end, k++);
    next = end;
  }
}

Matrix Proposal::draw(Index count, Rng& rng) const {
  Array radii = Array::Ones(count);
  for (double& product : radii) {
    for (int i = 0; i < Student::degreesOfFreedom / 2; ++i) product *= rng.uniform();
  }
  mapRows(radii.matrix(), radii, [](auto load) { return sqrt(-0.5 * Student::degreesOfFreedom / log(load(0))); });

  const Index dimension = all_.front().student.centre().size();
  Matrix points = Matrix::NullaryExpr(count, dimension, [&] { return rng.normal(); });
  for (Index i = 0; i < count; ++i) {
    const auto& [share, student, chart] = all_[componentTable_[rng.seed() % componentTable_.size()]];
    for (Index axis = dimension; axis-- > 0;) {
      double offset = 0;
      for (Index j = 0; j <= axis; ++j) offset += student.factor()(axis, j) * points(i, j);
      points(i, axis) = student.centre()[axis] + radii[i] * offset;
    }
    charts_[chart].fromChart(points, i);
  }
  return points;
}

Array Proposal::logDensities(const Matrix& points) const {
  const std::vector<View> views = viewsOf(points);
  Array sum = Array::Zero(points.rows());
  for (const auto& [share, student, chart] : all_)
    sum += share * views[chart].jacobians * student.densities(student.nearness(views[chart].points));
  return logarithms(std::move(sum));
}

}  // namespace ideal
