// Finds where chains can start, which no user should have to.
#pragma once

#include <optional>
#include <vector>

#include "language/sampling/part_program.hpp"

namespace ideal::language {

/// For each node of the expanded model, the starting value that the user gave, or else not a number.
using GivenStarts = std::vector<double>;

class StartFinder {
 public:
  /// Both must outlive this.
  StartFinder(const ReducedModel& model, const GivenStarts& given);

  struct Request {
    Seed seed;
    /// Tells apart the parts' random streams.
    Index stream;
    /// Each odd chain starts on the other side from the one before it.
    Index chain;
    /// Starts from a draw of the prior, however vague that is.
    bool fromPrior = false;
  };

  /// A state at which the data are possible or, if there seems to be none, the one that came nearest.
  Vector find(PartProgram& program, const Request& request);

 private:
  /// `spread` is from 0 to 1. Without one, every value is a draw of its prior.
  Vector proposed(const PartProgram& program, std::optional<double> spread, Rng& offsets, Rng& rng);

  const ReducedModel& model_;
  const GivenStarts& given_;
  Substitution values_;
};

}  // namespace ideal::language
