// What a joint fit is asked, and what it answers.
#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "analysis/groups/contrast.hpp"
#include "diagnostics/estimate.hpp"
#include "math/defaulted.hpp"
#include "models/psychometric/psychometric.hpp"

namespace ideal {

struct JointGroup {
  /// For refusals.
  std::string name;
  Cells cells;
  /// Both are counted from 0. Groups in one condition differ only by being different observers'.
  int condition;
  int observer;
};

struct ComparedPair {
  int first;
  int second;
  /// Whether these number two groups of a pooled fit, and not two conditions.
  Defaulted<bool> ofGroups = false;
};

struct JointRequest {
  std::string model;
  std::vector<JointGroup> groups;
  /// Parameters with one value for all the groups.
  Defaulted<std::vector<std::string>> share{};
  Defaulted<bool> pool = false;
  Defaulted<std::vector<ComparedPair>> compare{};
  std::optional<int> draws{};
  Defaulted<int> chains = 4;
  Defaulted<Seed> seed = 1;
  Defaulted<Named<double>> fix{};
  Defaulted<Named<std::string>> priors{};
  std::optional<CurveRequest> curve{};
  Defaulted<bool> keepDraws = false;
};

/// `population` is a condition's median observer, and `spread` is half the range of its middle 68% of observers.
enum class Scope : std::uint8_t { shared, population, spread, group };
BOOST_DESCRIBE_ENUM(Scope, shared, population, spread, group)

struct JointEstimate {
  std::string parameter;
  Scope scope;
  /// Of the condition or the group.
  int index;
  Estimate estimate;
  /// For a pooled group: whether it lies over three spreads from its condition's median observer.
  bool outlying;
  /// Empty unless they were asked for.
  Array draws;
};

struct JointContrast {
  std::string parameter;
  ComparedPair pair;
  Contrast contrast;
};

struct JointResult {
  std::vector<JointEstimate> estimates{};
  std::vector<JointContrast> contrasts{};
  /// Groups whose data the population takes no account of, as `LoneFits::strangers` explains. They have no estimates.
  std::vector<int> apart{};
  Named<double> fixed{};
  /// The parameters in which an observer's own effect may differ between conditions.
  std::vector<std::string> interacting{};
  /// Shared parameters on which the groups' own data plainly disagree.
  std::vector<std::string> disputed{};
  std::optional<Direction> direction{};
  /// Sets of conditions that have no observers in common.
  int cohorts;
  int chains;
  int drawsPerChain;
  int divergences;
  bool converged;
  double seconds;
};

}  // namespace ideal
