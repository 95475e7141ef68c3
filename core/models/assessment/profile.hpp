#pragma once

#include "models/posterior.hpp"

namespace ideal {

/// The likelihood along one parameter, at the best values of the others. `side` is −1 for the parameter's lowest
/// values and +1 for its highest.
class Profile {
 public:
  /// The search for the others' best values starts from `draws`.
  Profile(const Posterior& posterior, const Posterior::Free& free, const Matrix& draws);

  /// Whether the 95% profile-likelihood interval runs to the end of the parameter's own range on this side.
  bool isOpen(double side) const;
  /// Whether that interval holds this value.
  bool allows(double value) const;
  /// Where that interval ends on this side, given that it does end there and runs on at the other.
  double limitTowards(double side) const;

 private:
  double at(double value) const;

  const Posterior& posterior_;
  const Posterior::Free& free_;
  Matrix population_;
  double peak_ = 0;
  /// Over the parameter's own range, whatever its prior, and near the best draw at 0.
  Coordinate scale_;
};

}  // namespace ideal
