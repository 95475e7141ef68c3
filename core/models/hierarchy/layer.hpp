// How one parameter varies over the groups of a joint fit, on its unbounded scale.
#pragma once

#include <cstdint>
#include <vector>

#include "models/hierarchy/grouping.hpp"

namespace ideal {

/// What each group's own data say of one parameter, as a normal likelihood. It shapes the sampler's coordinates, and
/// so its speed, but never the posterior. A weight of 0 says nothing.
struct Hints {
  Array centre;
  Array weight;
};

/// The distribution of observers about their condition's mean.
struct Population {
  /// The SD of the half-normal prior on τ. That on ω is half of it.
  double scale = 1;
  /// Student's t with four degrees of freedom, which leaves room for an outlier, in place of the normal.
  bool heavyTailed = false;
};

/// A group's linear predictor is mean[condition] + s[observer] (τ[cohort] z[observer] + ω[condition] e[group]), where z
/// and e are standard normal. With heavy tails 1/s² is gamma(2, 2), which makes the sum a t; otherwise s is 1.
///
/// That non-centred form mixes badly where a group's data pin its predictor down. So the coordinates are not z and e
/// themselves, but z and e standardised by the mean and SD that the hints would give them.
class Layer {
 public:
  /// Each adds a term to the one before.
  enum class Varies : std::uint8_t { never, byCondition, byObserver, byObserverAndCondition };

  /// Its coordinates start at `first`. The grouping must outlive it.
  Layer(const Grouping& grouping, Varies varies, Population population, Hints hints, Index first);

  Index means() const { return varies_ == Varies::never ? 1 : grouping_->conditions(); }
  /// One past its last coordinate.
  Index end() const;

  double mean(const Vector& point, Index condition) const;
  /// Half the range of the middle 68% of a condition's observers.
  double spread(const Vector& point, Index condition) const;
  /// Sets each group's predictor. Returns the log prior of all but the means, with its Jacobian.
  double setPredictors(const Vector& point, Eigen::Ref<Vector> predictors) const;

  void addMeanGradient(Index condition, double derivative, Vector& gradient) const;
  /// Adds the gradient of what `setPredictors` returns, and of a function that has these partial derivatives in the
  /// predictors.
  void addGradient(const Vector& point, const Eigen::Ref<const Vector>& partials, Vector& gradient) const;

  /// A rough centre and variance for its coordinates.
  void guess(Vector& point, Eigen::Ref<Vector> variance) const;

 private:
  struct HalfNormal;
  struct Observer;
  struct Group;
  /// Each cohort's τ, and then each condition's ω.
  using Scales = std::vector<HalfNormal>;

  bool pooled() const { return varies_ >= Varies::byObserver; }
  bool paired() const { return varies_ == Varies::byObserverAndCondition; }
  /// A cohort's conditions rise and fall together, so the coordinates of the later ones are differences from the first.
  Index baseOf(Index condition) const { return pooled() ? grouping_->firstInCohortOf(condition) : condition; }
  Index conditionOf(Index group) const { return varies_ == Varies::never ? 0 : grouping_->conditionOf(group); }

  // After the means come the scales, each observer's z, each observer's ln s, and each group's e.
  Index firstScale() const { return first_ + means(); }
  Index firstZ() const { return firstScale() + grouping_->cohorts() + (paired() ? means() : 0); }
  Index firstS() const { return firstZ() + std::ssize(grouping_->observers()); }
  Index firstE() const { return firstS() + (population_.heavyTailed ? std::ssize(grouping_->observers()) : 0); }
  /// Indices among the scales.
  Index tauOf(Index condition) const { return grouping_->cohortOf(condition); }
  Index omegaOf(Index condition) const { return grouping_->cohorts() + condition; }

  HalfNormal scaleAt(const Vector& point, Index scale) const;
  Scales scalesAt(const Vector& point) const;
  /// Also fills in `groups`, with the observer's own.
  Observer observerAt(const Vector& point, const Scales& scales, Index observer, std::vector<Group>& groups) const;

  const Grouping* grouping_;
  Varies varies_;
  Population population_;
  Hints hints_;
  Index first_;
};

}  // namespace ideal
