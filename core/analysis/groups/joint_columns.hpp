#pragma once

#include <optional>
#include <vector>

#include "analysis/groups/joint_report.hpp"
#include "math/readout.hpp"
#include "models/hierarchy/joint_posterior.hpp"

namespace ideal {

/// The numbers that a joint fit reports, each a column of its draws, and what may be said of them.
class JointColumns {
 public:
  /// There is a variation for each of the whole's free parameters. The first two must outlive this.
  JointColumns(const Posterior& whole, const Grouping& grouping, const std::vector<Layer::Varies>& variations);

  Index count() const { return std::ssize(reported_) + std::ssize(spreads_); }
  /// This and the posterior must outlive it.
  Readout readout(const JointPosterior& posterior) const;

  /// One for each monitored column.
  std::vector<std::pair<JointVariable, Estimate>> estimatesIn(const Approximation& found) const;
  std::vector<JointContrast> contrastsIn(const Matrix& draws, const std::vector<ComparedPair>& pairs) const;

 private:
  struct Column {
    std::size_t axis;
    Scope scope;
    Index index;

    bool operator==(const Column&) const = default;
  };

  const Parameter& parameterOf(const Column& column) const { return whole_.parameter(whole_.free()[column.axis]); }
  Matrix valuesAt(const JointPosterior& posterior, const Matrix& points) const;
  Verdict verdictOn(const Column& column, const Approximation& found) const;
  bool isOutlying(const Column& column, const Matrix& draws) const;
  /// Nothing where it isn't reported.
  std::optional<Index> find(const Column& column) const;

  const Posterior& whole_;
  const Grouping& grouping_;
  std::vector<Column> reported_;
  /// The spreads once more, after the reported columns, but on the unbounded scale where outliers are judged.
  std::vector<Column> spreads_;
};

}  // namespace ideal
