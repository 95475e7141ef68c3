#pragma once

#include <vector>

#include "math/density.hpp"
#include "models/cells.hpp"
#include "models/coordinate.hpp"
#include "models/parameter.hpp"

namespace ideal {

/// What the cells mean, as far as judging a fit needs to know.
struct Reading {
  /// The least chance of a correct answer that the model can give, over all the trials.
  double guessing = 0.5;
  bool hasLevels = true;
  /// Whether `correct` counts yeses.
  bool countsYeses = false;
  bool signedLevels = false;
  /// Whether a location's cells are the outcomes of one set of trials, each with all of its count as `correct`.
  bool categorical = false;
  /// How far apart a d′ of 1 puts the two kinds of trial: √2 where the evidence is the difference between two
  /// intervals.
  double separation = 1;
  /// For a curve, whose first two parameters are its threshold and width: the levels between which a threshold is
  /// measured, and not extrapolated.
  std::optional<Interval> testedRange{};
};

/// A model joined to data. A *point* has a coordinate for each free parameter; *values* are in the user's units and
/// have a column for every parameter, fixed or free.
class Posterior : public Density {
 public:
  struct Free {
    /// Its place among all the parameters.
    Index column;
    Coordinate coordinate;
  };

  Posterior(Parameters parameters, Cells cells, Reading reading);

  Posterior(const Posterior&) = delete;
  Posterior& operator=(const Posterior&) = delete;

  const Parameters& parameters() const { return parameters_; }
  const Parameter& parameter(const Free& free) const { return parameters_[static_cast<std::size_t>(free.column)]; }
  const std::vector<Free>& free() const { return free_; }
  const Cells& cells() const { return cells_; }
  const Reading& reading() const { return reading_; }

  Index dimension() const override { return std::ssize(free_); }
  Index cost() const override { return std::ssize(cells_); }
  /// A typical observer for each order of magnitude that the levels span. The prior is scaled by the largest alone.
  Matrix landmarks() const override;
  std::vector<Funnel> funnelsNear(const Vector& point) const override;

  Matrix valuesAt(const Matrix& points) const;
  /// For the sequence of trials, so without binomial coefficients.
  virtual Array logLikelihoods(const Matrix& values) const = 0;
  /// For one row of values, with its gradient.
  virtual double logLikelihood(const Vector& values, Vector& gradient) const = 0;
  /// The chance of a correct answer in `cell`, for each row of values.
  virtual Array chances(const Matrix& values, const Cell& cell) const = 0;
  /// Refuses a level at which the model can't be asked for a chance.
  void validate(double level) const;
  /// The chance where the signal is as likely at either location.
  Array chancesAt(const Matrix& values, double level) const {
    return (chances(values, {.level = level, .location = 1}) + chances(values, {.level = level, .location = 2})) / 2;
  }
  /// One parameter's column of the values, or zeros where the model has no such parameter.
  Array valuesNamed(const Matrix& values, std::string_view name) const;

 private:
  /// However steep a curve is, it can still pass through the data at one level, if its threshold closes in on it.
  std::vector<Funnel> funnelsAtLevels(const Vector& point) const;

  Parameters parameters_;
  std::vector<Free> free_;
  Cells cells_;
  Reading reading_;
};

}  // namespace ideal
