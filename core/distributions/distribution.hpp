// The table of distributions. To add one, write its file and list it in `Distribution`.
#pragma once

#include <boost/variant2/variant.hpp>
#include <concepts>

#include "distributions/beta.hpp"
#include "distributions/lognormal.hpp"
#include "distributions/loguniform.hpp"
#include "distributions/normal.hpp"
#include "distributions/uniform.hpp"

namespace ideal {

/// A struct whose fields are the distribution's arguments.
template <class F>
concept Family = requires(const F family, double x) {
  { F::signature } -> std::convertible_to<std::string_view>;
  /// Refuses impossible arguments.
  family.validate();
  { family.support() } -> std::same_as<Interval>;
  { family.cdf(x) } -> std::same_as<double>;
  /// The part of the log density that doesn't depend on x, so that it is worked out once.
  { family.logConstant() } -> std::same_as<double>;
  /// Adds the rest, for any scalar of math/scalar.hpp.
  { family.logDensity(x, family.logConstant()) } -> std::same_as<double>;
};

/// Boost's variant is visited by a switch, which inlines into a density's inner loop.
template <Family... Families>
using OneOf = boost::variant2::variant<Families...>;

using Distribution = OneOf<Uniform, Normal, Lognormal, Loguniform, Beta>;

}  // namespace ideal
