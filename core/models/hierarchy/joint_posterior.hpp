#pragma once

#include <vector>

#include "models/hierarchy/layer.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// Several groups under one set of priors. Each condition's mean has the prior that a single fit gives the parameter.
class JointPosterior final : public Density {
 public:
  /// `whole` gives the priors, and `groups` only their likelihoods; all must outlive this. A null group has no data.
  /// There is a layer for each of the whole's free parameters, and their coordinates follow one another.
  JointPosterior(const Posterior& whole, std::vector<const Posterior*> groups, std::vector<Layer> layers);

  const std::vector<Layer>& layers() const { return layers_; }
  /// A row for each group and a column for each layer.
  Matrix predictorsAt(const Vector& point) const;

  Index dimension() const override { return layers_.back().end(); }
  Index cost() const override;
  double logDensity(const Vector& point) const override;
  double logDensity(const Vector& point, Vector& gradient) const override;
  Matrix landmarks() const override;

 private:
  double logPriorOfMeans(const Vector& point, Vector& gradient) const;
  /// Replaces each predictor with the partial derivative in it.
  double logLikelihood(Matrix& predictors) const;

  const Posterior& whole_;
  std::vector<const Posterior*> groups_;
  std::vector<Layer> layers_;
  /// With the fixed values in place.
  Vector values_;
};

}  // namespace ideal
