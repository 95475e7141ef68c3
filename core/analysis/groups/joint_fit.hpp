// Several groups fitted together: parameters that they share, and observers pooled into a population.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/fit/setup.hpp"
#include "analysis/groups/joint_columns.hpp"
#include "analysis/groups/lone_fits.hpp"
#include "inference/stopwatch.hpp"

namespace ideal {

class JointFit {
 public:
  static constexpr int mostGroups = 400;
  static constexpr int mostCells = 20'000;

  explicit JointFit(JointRequest request);
  JointFit(const JointFit&) = delete;
  JointFit& operator=(const JointFit&) = delete;

  bool advance();
  double progress() const;
  /// Nothing until the work is over.
  std::optional<JointResult> result() const;

 private:
  bool step();
  void addGroup(const JointGroup& group);
  void beginSampling();
  void requireOneShape() const;
  Index mostDrawsPerChain() const;

  JointRequest request_;
  Grouping grouping_;
  Setup whole_;
  std::vector<Layer::Varies> variations_;
  JointColumns columns_;
  bool directionGiven_;
  LoneFits alone_{*whole_.posterior};
  std::vector<Index> apart_;
  std::unique_ptr<JointPosterior> posterior_;
  std::unique_ptr<Sampler> sampler_;
  std::unique_ptr<Chains> chains_;
  Index warmUpSlices_ = 0;
  bool warm_ = false;
  bool careful_ = false;
  std::optional<Approximation> found_;
  Stopwatch stopwatch_;
};

/// Refuses a request as `JointFit` would, but overlooks any group whose own data the model refuses. Gives their places.
std::vector<int> checkJointFit(const JointRequest& request);

}  // namespace ideal
