#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "distributions/prior.hpp"
#include "math/named.hpp"

namespace ideal {

/// Which values a parameter can take, and which of its ends are ordinary answers.
enum class Domain : std::uint8_t {
  real,
  positive,
  /// Strictly between 0 and 1.
  probability,
  /// From 0 to 1 inclusive, where 0 is an ordinary answer: many observers never lapse.
  rate,
};

Interval rangeOf(Domain domain);

/// How a parameter differs between the observers of a pooled fit, on its unbounded scale.
struct Variation {
  /// If given, observers are normally distributed, and this is the scale of the half-normal prior on their SD. If not,
  /// they follow Student's t, which leaves room for an outlier, and that prior is as wide as the parameter's own.
  std::optional<double> normalScale{};
  /// Whether an observer with an extreme value is reported as an outlier.
  bool showsOutliers = true;
  /// Whether an observer whose answers ignore the stimulus may show it by a value that rises without limit. The first
  /// parameter is always watched for that, in both directions.
  bool divergesOnFlatData = false;
};

/// For all but sensitivity and bias. With heavy tails, a ceiling near chance could excuse a poor observer's errors and
/// give them everyone's threshold, and a width could stray towards 0, where the sampler is lost.
inline constexpr double narrowPopulation = 0.5;

struct Parameter {
  std::string name;
  Domain domain;
  Prior prior;
  /// What a simulation uses unless it is told otherwise.
  double typical;
  /// Its units are those of the level, to this power.
  int levelPower = 0;
  std::optional<double> fixed{};
  /// False for one that is fixed only because it plays no part in this fit.
  bool shown = true;
  /// Its spread about the typical value goes as the first parameter to this power, which makes a funnel.
  double spreadPower = 0;
  Variation variation{};
};

using Parameters = std::vector<Parameter>;

/// The parameters with some held at a value and some given a new prior. Refuses unknown names and impossible values.
Parameters adjusted(Parameters parameters, const Named<double>& fixed, const Named<std::string>& priors);

/// A value for each parameter: the one given, else its typical one.
Vector valuesOf(const Parameters& parameters, const Named<double>& given);

}  // namespace ideal
