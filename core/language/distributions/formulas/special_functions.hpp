// The special functions of which densities and tails are made, as expressions.
#pragma once

#include <array>
#include <numbers>

#include "language/expression/expr.hpp"
#include "math/special.hpp"

namespace ideal::language {

inline constexpr double logRootTwoPi = 0.918938533204672742;

/// Not a number below 0.
Expr logGamma(const Expr& x);
Expr logBeta(const Expr& a, const Expr& b);
Expr logChoose(const Expr& n, const Expr& k);
/// ln(1 − p).
Expr logComplement(const Expr& p);
/// ln(1 − eˣ), which turns the logarithm of one tail into that of the other.
Expr logOtherTail(const Expr& x);
/// This tail, from the logarithm of the upper one.
inline Expr fromUpperTail(Tail tail, const Expr& logUpper) {
  return tail == Tail::upper ? logUpper : logOtherTail(logUpper);
}
/// The logarithm of the upper tail, from that of this one.
inline double toUpperTail(Tail tail, double logChance) { return fromUpperTail(tail, logChance).number(); }

inline Tail opposite(Tail tail) { return tail == Tail::lower ? Tail::upper : Tail::lower; }
/// For a symmetric distribution: the point whose lower tail equals this tail at `z`.
template <class T>
T mirrored(Tail tail, const T& z) {
  return tail == Tail::lower ? z : -z;
}

/// As in math/special.hpp.
Expr logGammaTail(Tail tail, const Expr& shape, const Expr& x);
Expr logBetaTail(Tail tail, const Expr& a, const Expr& b, const Expr& x);

/// The mass between two points, from the logarithms of the lower tails at the first and the second, and of the upper
/// tails at the second and the first. It subtracts whichever pair is smaller, and has no jump where that changes.
Expr logMassFromTails(const std::array<Expr, 4>& tails);
/// Of the standard normal.
Expr logNormalMass(const Expr& from, const Expr& to);
double normalQuantileOfLog(double logChance);

}  // namespace ideal::language
