// Boost.Math's special functions, compiled once and in double precision throughout.
#pragma once

#include <cstdint>
#include <functional>

namespace ideal {

double normalQuantile(double probability);
double logBeta(double a, double b);
double betaCdf(double a, double b, double x);
double logGamma(double x);
double digamma(double x);

/// The chance of a value up to and including some point, or of one above it.
enum class Tail : std::uint8_t { lower, upper };

/// Of a gamma distribution whose rate is 1, and of a beta. Both stay finite long after the tail itself has underflowed.
/// A shape of 0 puts all the mass at one end, as the tails of counts need.
double logGammaTail(Tail tail, double shape, double x);
double logBetaTail(Tail tail, double a, double b, double x);

/// Of a smooth function over a finite interval, to about 11 digits.
double integral(const std::function<double(double)>& function, double from, double to);

}  // namespace ideal
