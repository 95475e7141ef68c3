#pragma once

#include "math/dual.hpp"
#include "models/binomial_likelihood.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// A model's values, read one column at a time.
template <std::size_t N, class Load>
auto gatherValues(Load load) {
  std::array<decltype(load(0)), N> values{};
  for (Index column = 0; auto& value : values) value = load(column++);
  return values;
}

template <std::size_t N>
Array chancesBy(const auto& equation, const Matrix& values, const Cell& cell) {
  return mapRows(values, [&](auto load) { return equation.curve(gatherValues<N>(load))(cell).correct(); });
}

/// Prior times likelihood, for any scalar. `Base` is a `Posterior` with a `curve`, as a `CellModel` has, of `columns`
/// values.
template <std::derived_from<Posterior> Base, class Likelihood = BinomialLikelihood>
class CellPosterior final : public Base {
  static constexpr std::size_t N = Base::columns;

 public:
  using Base::Base;

  Array chances(const Matrix& values, const Cell& cell) const override { return chancesBy<N>(*this, values, cell); }

  double logDensity(const Vector& point) const override {
    return orImpossible(logJoint([&](Index axis) { return point[axis]; }));
  }

  double logDensity(const Vector& point, Vector& gradient) const override {
    using Scalar = Dual<N>;
    const Scalar joint = logJoint([&](Index axis) { return Scalar::variable(point[axis], axis); });
    gradient = Eigen::Map<const Vector>(joint.gradient.data(), point.size());
    return gradient.allFinite() ? orImpossible(joint.value) : -infinity;
  }

  Array logDensities(const Matrix& points) const override {
    return mapRows(points, [&](auto load) { return orImpossible(logJoint(load)); });
  }

  Array logLikelihoods(const Matrix& values) const override {
    return mapRows(values, [&](auto load) { return orImpossible(logLikelihoodOf(gatherValues<N>(load))); });
  }

  double logLikelihood(const Vector& values, Vector& gradient) const override {
    const Dual<N> found =
        logLikelihoodOf(gatherValues<N>([&](Index column) { return Dual<N>::variable(values[column], column); }));
    gradient = Eigen::Map<const Vector>(found.gradient.data(), values.size());
    return orImpossible(found.value);
  }

 private:
  /// NaN and +∞ arise only so far out that a value has rounded to the end of its range.
  template <class T>
  static T orImpossible(const T& logDensity) {
    return select(logDensity < infinity, logDensity, T(-infinity));
  }

  /// Kept out of line, so that the module holds it once for each scalar.
  template <class T>
  [[gnu::noinline]] T logLikelihoodOf(const std::array<T, N>& values) const {
    return likelihood_.logOf(Base::curve(values));
  }

  template <class Load>
  auto logJoint(Load coordinateAt) const {
    using T = decltype(coordinateAt(0));
    auto values = gatherValues<N>([&](Index column) { return T(Base::parameters()[column].fixed.value_or(0)); });
    T logPrior(0.0);
    T jacobian(1.0);
    for (Index axis = 0; const auto& one : Base::free()) {
      const auto [value, derivative] = one.coordinate.map(coordinateAt(axis++));
      values[one.column] = value;
      logPrior = logPrior + Base::parameter(one).prior.logDensity(value);
      jacobian = jacobian * derivative;
    }
    return logPrior + log(jacobian) + logLikelihoodOf(values);
  }

  Likelihood likelihood_{Base::cells()};
};

}  // namespace ideal
