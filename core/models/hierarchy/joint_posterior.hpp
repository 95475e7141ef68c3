#pragma once

#include <utility>
#include <vector>

#include "math/dual.hpp"
#include "models/hierarchy/layer.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// Several groups under one set of priors. Each condition's mean has the prior that a single fit gives the parameter.
class JointPosterior final : public Density {
 public:
  /// `whole` gives the priors, and `groups` only their likelihoods; all must outlive this. A null group has no data.
  /// There is a layer for each of the whole's free parameters, and their coordinates follow one another.
  JointPosterior(const Posterior& whole, std::vector<const Posterior*> groups, std::vector<Layer> layers)
      : whole_(whole),
        groups_(std::move(groups)),
        layers_(std::move(layers)),
        values_(whole.valuesAt(Matrix::Zero(1, whole.dimension())).transpose()) {}

  const std::vector<Layer>& layers() const { return layers_; }

  /// A row for each group and a column for each layer.
  Matrix predictorsAt(const Vector& point) const {
    Matrix predictors(std::ssize(groups_), std::ssize(layers_));
    for (Index axis = 0; const Layer& layer : layers_) layer.setPredictors(point, predictors.col(axis++));
    return predictors;
  }

  Index dimension() const override { return layers_.back().end(); }

  Index cost() const override {
    Index sum = 0;
    for (const Posterior* group : groups_) sum += group != nullptr ? group->cost() : 0;
    return sum;
  }

  double logDensity(const Vector& point) const override {
    Vector gradient;
    return logDensity(point, gradient);
  }

  double logDensity(const Vector& point, Vector& gradient) const override {
    gradient.setZero(point.size());
    double sum = logPriorOfMeans(point, gradient);
    Matrix predictors(std::ssize(groups_), std::ssize(layers_));
    for (Index axis = 0; const Layer& layer : layers_) sum += layer.setPredictors(point, predictors.col(axis++));
    sum += logLikelihood(predictors);
    for (Index axis = 0; const Layer& layer : layers_) layer.addGradient(point, predictors.col(axis++), gradient);
    return sum < infinity && gradient.allFinite() ? sum : -infinity;
  }

  Matrix landmarks() const override {
    return dimension() == whole_.dimension() ? whole_.landmarks() : Density::landmarks();
  }

 private:
  double logPriorOfMeans(const Vector& point, Vector& gradient) const {
    double sum = 0;
    for (std::size_t axis = 0; const Layer& layer : layers_) {
      const Posterior::Free& free = whole_.free()[axis++];
      for (Index condition = 0; condition < layer.means(); ++condition) {
        const auto [value, derivative] = free.coordinate.map(Dual<1>::variable(layer.mean(point, condition), 0));
        const Dual<1> logPrior = whole_.parameter(free).prior.logDensity(value) + log(derivative);
        sum += logPrior.value;
        layer.addMeanGradient(condition, logPrior.gradient[0], gradient);
      }
    }
    return sum;
  }

  /// Replaces each predictor with the partial derivative in it.
  double logLikelihood(Matrix& predictors) const {
    double sum = 0;
    Vector values = values_;
    Vector partials;
    for (Index row = 0; const Posterior* group : groups_) {
      if (group == nullptr) {
        predictors.row(row++).setZero();
        continue;
      }
      for (Index axis = 0; const auto& [column, coordinate] : whole_.free()) {
        const auto [value, derivative] = coordinate.map(predictors(row, axis));
        values[column] = value;
        predictors(row, axis++) = derivative;
      }
      sum += group->logLikelihood(values, partials);
      for (Index axis = 0; const auto& free : whole_.free()) predictors(row, axis++) *= partials[free.column];
      ++row;
    }
    return sum;
  }

  const Posterior& whole_;
  std::vector<const Posterior*> groups_;
  std::vector<Layer> layers_;
  /// With the fixed values in place.
  Vector values_;
};

}  // namespace ideal
