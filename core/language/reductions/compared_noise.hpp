// Finds the unknowns that matter only through linear comparisons, such as the noise in a trial of signal detection.
#pragma once

#include <vector>

#include "language/reductions/reduced_model.hpp"

namespace ideal::language {

/// Unknowns that reach the same few comparisons, and always in the same linear combination. Several are all normal.
struct ComparedNoise {
  struct Source {
    /// A place in the model's factors.
    int factor;
    /// In the combination, of its departure from its mean.
    double weight;
  };

  struct Site {
    /// A node that compares, or else a constant.
    Expr comparison;
    /// Otherwise, the place of a factor that holds its first parameter within an interval.
    int constraint;
    /// Of the combination: in that parameter, or in the comparison's right side less its left.
    double weight;
  };

  std::vector<Source> sources;
  std::vector<Site> sites;
};

/// No two share a site.
std::vector<ComparedNoise> findComparedNoise(const ReducedModel& model);

inline bool isPlainNormal(const Factor& factor) {
  return factor.role == Role::unknown && factor.law.distribution == &normalDistribution &&
         factor.law.truncation.isEverything();
}

}  // namespace ideal::language
