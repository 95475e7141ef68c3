#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "math/density.hpp"
#include "math/random.hpp"
#include "models/cells.hpp"
#include "models/coordinate.hpp"
#include "models/findings.hpp"
#include "models/parameter.hpp"
#include "models/spec.hpp"

namespace ideal {

/// A model joined to data. A *point* has a coordinate for each free parameter; *values* are in the user's units and
/// have a column for every parameter, fixed or free.
///
/// `CellPosterior` supplies the density and the likelihood from an equation. The other virtual functions have defaults
/// that suit counts of correct answers at several levels, and a model overrides those that don't suit it.
class Posterior : public Density {
 public:
  struct Free {
    /// Its place among all the parameters.
    Index column;
    Coordinate coordinate;
  };

  /// One of the groups in a joint fit.
  struct Group {
    std::string_view name;
    Index condition;
    const Posterior* posterior;
  };

  Posterior(Parameters parameters, Cells cells);
  Posterior(const Posterior&) = delete;
  Posterior& operator=(const Posterior&) = delete;

  const Parameters& parameters() const { return parameters_; }
  const Parameter& parameter(const Free& free) const { return parameters_[free.column]; }
  const std::vector<Free>& free() const { return free_; }
  /// A column's place among the free parameters; nothing where it is fixed.
  std::optional<std::size_t> axisOf(Index column) const;
  const Cells& cells() const { return cells_; }
  Matrix valuesAt(const Matrix& points) const;

  Index dimension() const override { return std::ssize(free_); }
  Index cost() const override { return std::ssize(cells_); }
  /// A typical observer for each order of magnitude that the levels span. The prior is scaled by the largest alone.
  Matrix landmarks() const override;
  std::vector<Funnel> funnelsNear(const Vector& point) const override;

  // The likelihood.

  /// For the sequence of trials, so without binomial coefficients.
  virtual Array logLikelihoods(const Matrix& values) const = 0;
  /// For one row of values, with its gradient.
  virtual double logLikelihood(const Vector& values, Vector& gradient) const = 0;
  /// The same model and priors, joined to a part of the data.
  virtual std::unique_ptr<Posterior> withData(Cells cells) const = 0;
  /// Where each cell is a block of trials with a chance of its own: the column that says how much those scatter.
  virtual std::optional<Index> overdispersionColumn() const { return std::nullopt; }
  /// That column of the values, or zeros.
  Array overdispersions(const Matrix& values) const;

  // Predictions.

  /// The chance of a correct answer in `cell`, for each row of values.
  virtual Array chances(const Matrix& values, const Cell& cell) const = 0;
  /// The chance where the signal is as likely at either location.
  Array chancesAt(const Matrix& values, double level) const {
    return (chances(values, {.level = level, .location = 1}) + chances(values, {.level = level, .location = 2})) / 2;
  }
  /// Refuses a level at which the model can't be asked for a chance.
  virtual void validate(double level) const { validateLevel(level); }
  virtual std::optional<FitCheck> check(const Matrix& draws, Seed seed) const;

  /// The caveats, verdicts and report. `given` are the user's cells, before any pooling of locations.
  Findings findings(const Cells& given, const Approximation& found) const;
  /// False where no values of the model could describe data of this pattern.
  virtual bool describesData() const { return true; }

  // Joint fits, in which this is the posterior of all the groups' data, and gives the priors.

  /// `spec` with the options that the data decided filled in, so that all the groups get the same.
  virtual ModelSpec settled(ModelSpec spec) const { return spec; }
  /// One group's likelihood. It refuses data that the model could not fit alone.
  virtual std::unique_ptr<Posterior> ofGroup(const ModelSpec& settled, const Cells& cells) const;
  /// Refuses groups that are too unlike to be fitted together.
  virtual void requireAlike(std::span<const Group> /*groups*/) const {}
  /// On one parameter of a group or a population, given the 95% interval of each of its free parameters by column.
  virtual Verdict jointVerdict(Index /*column*/,
                               const std::function<std::optional<Interval>(Index column)>& /*intervalOf*/) const {
    return {};
  }

 protected:
  virtual std::vector<Caveat> caveats(const Cells& given, const Approximation& found) const;
  /// Whether even the best draw is far from the data.
  virtual bool missesData(const Matrix& draws) const;
  /// For a converged fit. By default, a limit is where the 95% profile-likelihood interval ends, into which no prior
  /// enters.
  virtual std::vector<Verdict> verdicts(const Approximation& found) const;
  /// `findings` already has its caveats and verdicts.
  virtual void addReport(Findings& /*findings*/, const Approximation& /*found*/) const {}

  std::vector<Verdict> verdictOnAll(Status status) const { return {free_.size(), {.status = status}}; }

 private:
  Parameters parameters_;
  std::vector<Free> free_;
  Cells cells_;
};

}  // namespace ideal
