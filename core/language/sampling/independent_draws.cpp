#include "language/sampling/independent_draws.hpp"

#include <algorithm>

namespace ideal::language {
namespace {

Matrix rowsOf(const auto& states, auto change) {
  Matrix rows;
  for (Index row = 0; const Vector& state : states) {
    const Vector& changed = change(state);
    rows.resize(std::ranges::distance(states), changed.size());
    rows.row(row++) = changed;
  }
  return rows;
}

/// The mixture keeps a component of about unit width at the origin, which this makes a few times wider than the draws.
BatchDensity centredOn(Graph& graph, PartProgram& program, const std::vector<std::vector<Vector>>& visits) {
  const Matrix states = rowsOf(std::views::join(visits), std::identity{});
  const Vector centre = states.colwise().mean();
  const Vector sds = (states.rowwise() - centre.transpose()).colwise().norm() / std::sqrt(real(states.rows()));
  Vector state = visits[0][0];
  state.head(program.unknowns()) = centre.head(program.unknowns());
  return {graph, program, state, (2.5 * sds.head(program.unknowns())).cwiseMax(1e-100)};
}

Mode modeOf(const Matrix& points) {
  const Vector centre = points.colwise().mean();
  const Matrix centred = points.rowwise() - centre.transpose();
  Matrix covariance = centred.transpose().lazyProduct(centred) / real(points.rows());
  covariance.diagonal() = 1.01 * covariance.diagonal().array() + 1e-12;
  return {.point = centre, .covariance = covariance, .logMass = 0};
}

}  // namespace

BatchDensity::BatchDensity(Graph& graph, PartProgram& program, Vector centre, Vector scales)
    : program_(program), centre_(std::move(centre)), scales_(std::move(scales)) {
  if (program.cost() < 10'000)
    copies_.emplace(
        graph, Program::Outline{.inputs = program.part().inputs(), .sum = program.part().logDensity, .batched = true});
}

Matrix BatchDensity::statesAt(const Matrix& points) const {
  Matrix states = centre_.transpose().replicate(points.rows(), 1);
  for (Index axis = 0; axis < dimension(); ++axis) states.col(axis) += scales_[axis] * points.col(axis);
  return states;
}

double BatchDensity::logDensity(const Vector& point) const {
  program_.load(statesAt(point.transpose()).transpose());
  return program_.logDensity();
}

double BatchDensity::logDensity(const Vector& point, Vector& gradient) const {
  const double found = logDensity(point);
  program_.differentiate();
  gradient = Vector::NullaryExpr(dimension(), [&](Index axis) { return scales_[axis] * program_.slope(axis); });
  return gradient.allFinite() ? found : -infinity;
}

Array BatchDensity::logDensities(const Matrix& points) const {
  if (!copies_) return Density::logDensities(points);
  Array found(points.rows());
  Program& copies = *copies_;
  copies.runOnRows(statesAt(points), nullptr, [&](Index row, Index copy) { found[row] = copies.sum(copy); });
  // Making a proposal takes about as much as the second of these.
  program_.addWork(real(points.rows()) * (copies.cost() + real(20 * dimension() + 40)));
  return found;
}

IndependentDraws::IndependentDraws(Graph& graph, PartProgram& program, const std::vector<Vector>& starts, Seed seed)
    : density_(graph, program, starts[0], Vector::Ones(program.unknowns())) {
  Rng rng(seed, Purpose::proposal);
  laplace_ =
      LaplaceSampler::from(density_, rowsOf(starts, [&](const Vector& state) { return density_.pointAt(state); }), rng);
  if (laplace_) stride_ = 1;
}

IndependentDraws::IndependentDraws(Graph& graph, PartProgram& program, const std::vector<std::vector<Vector>>& visits,
                                   Seed seed)
    : density_(centredOn(graph, program, visits)) {
  const auto pointAt = [&](const Vector& state) { return density_.pointAt(state); };
  visited_ = rowsOf(std::views::join(visits), pointAt);
  Modes modes =
      distinctModes(mapped(visits, [&](const std::vector<Vector>& states) { return modeOf(rowsOf(states, pointAt)); }));
  if (modes.size() == 1) modes = {modeOf(visited_)};
  mixture_.emplace(density_, modes, seed);
}

bool IndependentDraws::fit() {
  if (!mixture_) return true;
  if (!mixture_->adapt()) return false;
  // A chain stays at a point for about as many steps as its weight is above the mean. The proposal's own draws can't
  // show where it has too little mass, but the chains' visits do.
  const WeightTally& weights = mixture_->weights();
  const double efficiency = weights.effectiveCount() / weights.count;
  const Array stays = (mixture_->logWeightsAt(visited_) - weights.logMean()).exp();
  if (efficiency > 0.1 && stays.mean() < 10 && stays.maxCoeff() < 200)
    stride_ = std::max<Index>(1, std::lround(0.9 / efficiency));
  return true;
}

void IndependentDraws::burnIn(Chain& chain) const {
  chain.amongMixture.point = Vector::Zero(density_.dimension());
  do {
    draw(chain, laplace_ ? 8 : 64);
  } while (std::max(chain.amongMixture.logWeight, chain.aroundPeak.logWeight) == -infinity);
}

Matrix IndependentDraws::draw(Chain& chain, Index count) const {
  Matrix points;
  if (mixture_) points = chain.amongMixture.through(mixture_->draw(count * stride_, chain.rng), chain.rng);
  if (laplace_) points = laplace_->draw(chain.aroundPeak, count, chain.rng);
  return density_.statesAt(thinned(points, count));
}

}  // namespace ideal::language
