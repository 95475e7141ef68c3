// The log likelihood of each observed node, and the leave-one-out scores that follow from it.
#pragma once

#include <map>
#include <vector>

#include "diagnostics/pareto.hpp"
#include "language/reductions/reduced_model.hpp"
#include "language/run/sampling_request.hpp"

namespace ideal::language {

/// Each observed relation's log likelihood, by its place. Discrete unknowns that only a few observations share are
/// summed out of it, since with such an unknown held at its draw, leaving one observation out would change too much.
std::map<std::uint32_t, Expr> pointwiseLogLikelihoods(const ReducedModel& model);

/// Works those out at each draw, a slice at a time.
class Pointwise {
 public:
  Pointwise(const ReducedModel& model, const SamplingRequest& request);

  /// What it needs from each draw.
  const std::vector<Expr>& unknowns() const { return unknowns_; }
  Index nodes() const { return std::ssize(names_); }

  /// `draws` has a column for each of those. Returns true once the work is over.
  bool advance(const Eigen::Ref<const Matrix>& draws);
  void report(SamplingResult& result) const;

 private:
  Graph& graph_;
  bool scores_;
  bool keeps_;
  /// Like observations have one expression, which is worked out once.
  std::vector<std::string> names_;
  std::vector<std::size_t> kinds_;
  std::vector<Expr> expressions_;
  std::vector<Expr> unknowns_;
  std::size_t next_ = 0;
  std::vector<HeldOutPoint> heldOut_;
  std::vector<Array> kept_;
};

}  // namespace ideal::language
