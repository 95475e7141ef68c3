// The table of distributions.
#pragma once

#include "language/distributions/named_distribution.hpp"

namespace ideal::language {

/// Those that a model can name.
std::span<const NamedDistribution> namedDistributions();

/// A primitive takes only numbers, so it knows a distribution by its place in the table.
double placeOf(const ScalarDistribution& distribution);
const ScalarDistribution& distributionAt(double place);

/// What multivariate distributions are made of, besides those in law.hpp.
extern const ScalarDistribution betaDistribution, gammaDistribution, studentDistribution, shareDistribution;

}  // namespace ideal::language
