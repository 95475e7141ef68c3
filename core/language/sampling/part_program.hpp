#pragma once

#include <optional>

#include "language/program/dependents.hpp"
#include "language/reductions/target.hpp"

namespace ideal::language {

/// A part's log density, compiled. A *state* has a value for each of the part's inputs. All the chains share one of
/// these, so each loads its state before it steps.
class PartProgram {
 public:
  /// What the program holds for a non-centred unknown, after a run.
  struct Member {
    Surroundings surroundings;
    double unbounded;
  };

  /// The part must outlive this.
  PartProgram(Graph& graph, const Part& part);
  PartProgram(const PartProgram&) = delete;
  PartProgram& operator=(const PartProgram&) = delete;

  const Part& part() const { return part_; }
  Index unknowns() const { return std::ssize(part_.unknowns); }
  Index inputs() const { return unknowns() + 2 * std::ssize(members_); }
  /// The places of the unknowns that are non-centred. The settings of the k-th are two inputs from `settingsOf(k)`.
  const std::vector<Index>& members() const { return members_; }
  Index settingsOf(Index member) const { return unknowns() + 2 * member; }
  Member memberAt(Index member) const;

  void load(const Vector& state) { std::ranges::copy(state, &program_.input(0)); }
  double& input(Index index) { return program_.input(index); }
  /// At the inputs as they stand.
  double logDensity();
  /// After `logDensity`. Then `slope` gives the derivative by any input.
  void differentiate();
  double slope(Index index) const { return program_.slope(index); }

  /// The terms that depend on one input, as they stand, and once it has taken a new value.
  double localLogDensity(Index index) { return program_.sum(dependentsOf(index)); }
  double localLogDensity(Index index, double value);
  /// How many of those terms, or of all, make the inputs impossible.
  Index localFaults(Index index) { return faultsIn(dependentsOf(index)); }
  Index faults() const { return faultsIn(program_.whole()); }

  /// Of one evaluation, and of all the work so far, in additions. Samplers are chosen by these and never by the clock.
  double cost() const { return program_.cost(); }
  double work() const { return work_; }
  void addWork(double work) { work_ += work; }

 private:
  const Routine& dependentsOf(Index index);
  Index faultsIn(const Routine& routine) const;

  const Part& part_;
  std::vector<Index> members_;
  Program program_;
  std::optional<Dependents> dependents_;
  double work_ = 0;
};

}  // namespace ideal::language
