// What a joint fit says beyond any other fit.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/groups/contrast.hpp"
#include "math/defaulted.hpp"
#include "models/spec.hpp"

namespace ideal {

struct ComparedPair {
  int first;
  int second;
  /// Whether these number two groups of a pooled fit, and not two conditions.
  Defaulted<bool> ofGroups = false;
};

/// `population` is a condition's median observer, and `spread` is half the range of its middle 68% of observers.
BOOST_DEFINE_FIXED_ENUM_CLASS(Scope, std::uint8_t, shared, population, spread, group)

/// What one of the fit's `parameters` stands for.
struct JointVariable {
  /// Its key among them, such as "threshold[group 3]".
  std::string name;
  std::string parameter;
  Scope scope;
  /// Of the condition or the group.
  int index;
  /// For a pooled group: whether it lies over three spreads from its condition's median observer.
  bool outlying;
};

struct JointContrast {
  std::string parameter;
  ComparedPair pair;
  Contrast contrast;
};

struct JointReport {
  std::vector<JointVariable> variables{};
  std::vector<JointContrast> contrasts{};
  /// Groups whose data the population takes no account of, as `LoneFits::strangers` explains. They have no estimates.
  std::vector<int> apart{};
  /// The parameters in which an observer's own effect may differ between conditions.
  std::vector<std::string> interacting{};
  /// Shared parameters on which the groups' own data plainly disagree.
  std::vector<std::string> disputed{};
  std::optional<Direction> direction{};
  /// Sets of conditions that have no observers in common.
  int cohorts;
};

}  // namespace ideal
