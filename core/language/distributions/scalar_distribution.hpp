// Makes a `ScalarDistribution` from a struct that gives its formulas, as continuous/normal.hpp does.
//
// The struct has an array of `parameters`, a `signature`, and `logDensity(x, mu, tau)`. Each function takes the
// parameters one by one, or as a span if they are a vector. The rest is optional:
//   support(mu, tau)                   Or `values`, an interval, if it is always the same. Otherwise every number.
//   logTail(tail, x, mu, tau)          `x` is in the support, or for a count may be 1 below it.
//   logMassBetween(from, to, mu, tau)  Where there is a better way than from the tails.
//   quantile(tail, logChance, mu, tau) Otherwise it is found by searching the tail.
//   draw(rng, mu, tau)                 Otherwise by the quantile. Each parameter is in its domain.
//   check(mu, tau)                     Refuses constants that don't fit together.
//   checkValue(x, mu, tau)             Refuses an observed value, where there is more to say than its support.
//   discrete, circular                 As in `ScalarDistribution`.
#pragma once

#include <utility>

#include "language/distributions/formulas/generators.hpp"
#include "language/distributions/formulas/pieces.hpp"
#include "language/distributions/formulas/special_functions.hpp"
#include "language/distributions/law.hpp"
#include "language/distributions/signature.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/expression/exponentials.hpp"
#include "math/require.hpp"
#include "math/special.hpp"

namespace ideal::language {

struct ScalarDistribution {
  Signature signature;
  bool discrete = false;
  /// Its values are angles, so one that is observed may lie any number of turns from the support.
  bool circular = false;
  Interval values{-infinity, infinity};
  Bounds (*support)(Exprs) = nullptr;
  Expr (*logDensity)(const Expr& x, Exprs) = nullptr;
  Expr (*logTail)(Tail, const Expr& x, Exprs) = nullptr;
  Expr (*logMassBetween)(const Expr& from, const Expr& to, Exprs) = nullptr;
  double (*quantile)(Tail, double logChance, Numbers) = nullptr;
  double (*draw)(Rng&, Numbers) = nullptr;
  void (*check)(Exprs) = nullptr;
  void (*checkValue)(double x, Exprs) = nullptr;

  Bounds supportAt(Exprs parameters) const {
    return support == nullptr ? Bounds{.lower = values[0], .upper = values[1]} : support(parameters);
  }
};

/// Calls `Function` with the leading arguments, and then with each of the parameters.
template <class D, auto Function>
auto withParameters(auto parameters, auto&&... leading) {
  if constexpr (D::parameters[0].extent == Extent::vector) {
    return Function(leading..., parameters);
  } else {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Function(leading..., parameters[I]...);
    }(std::make_index_sequence<D::parameters.size()>());
  }
}

template <class D>
constexpr ScalarDistribution distributionOf() {
  ScalarDistribution made{.signature = D::signature};
  made.logDensity = [](const Expr& x, Exprs all) { return withParameters<D, D::logDensity>(all, x); };
  if constexpr (requires { D::discrete; }) made.discrete = D::discrete;
  if constexpr (requires { D::circular; }) made.circular = D::circular;
  if constexpr (requires { D::values; }) made.values = D::values;
  if constexpr (requires { D::support; }) made.support = [](Exprs all) { return withParameters<D, D::support>(all); };
  if constexpr (requires { D::logTail; })
    made.logTail = [](Tail tail, const Expr& x, Exprs all) { return withParameters<D, D::logTail>(all, tail, x); };
  if constexpr (requires { D::logMassBetween; })
    made.logMassBetween = [](const Expr& from, const Expr& to, Exprs all) {
      return withParameters<D, D::logMassBetween>(all, from, to);
    };
  if constexpr (requires { D::quantile; })
    made.quantile = [](Tail tail, double logChance, Numbers all) {
      return withParameters<D, D::quantile>(all, tail, logChance);
    };
  if constexpr (requires { D::draw; })
    made.draw = [](Rng& rng, Numbers all) { return withParameters<D, D::draw>(all, rng); };
  if constexpr (requires { D::check; }) made.check = [](Exprs all) { withParameters<D, D::check>(all); };
  if constexpr (requires { D::checkValue; })
    made.checkValue = [](double x, Exprs all) { withParameters<D, D::checkValue>(all, x); };
  return made;
}

}  // namespace ideal::language
