// A member of a hierarchy is sampled as its distance from where the rest of the model expects it, in units of its
// spread there (Osmundsen, Kleppe and Liesenfeld 2021). With no data of its own that is the non-centred form, and with
// much data it is the centred one. It thus suits both ends of a funnel at once, as no fixed blend of the two does.
#pragma once

#include <optional>
#include <vector>

#include "language/reductions/reduced_model.hpp"

namespace ideal::language {

/// What the rest of the model says of an unknown's unbounded coordinate, u.
struct Surroundings {
  /// Of a normal approximation to its prior.
  Expr mean;
  Expr precision;
  /// The data see it only through offset + scale × u.
  Expr offset = 0;
  Expr scale = 1;
};

/// A normal approximation to the likelihood of y = offset + scale × u, as exp(pull × y − weight × y² / 2).
/// Any values give the right posterior, and warm-up finds those that make it easy to sample.
struct OwnData {
  Expr weight;
  Expr pull;
};

/// The mean and SD of u that the two approximations give together.
struct Expectation {
  Expr mean;
  Expr sd;
};

Expectation expectationOf(const Surroundings& surroundings, const OwnData& data);

/// An entry for each factor, which is empty where its unknown is better left as it is.
std::vector<std::optional<Surroundings>> surroundingsIn(const ReducedModel& model);

}  // namespace ideal::language
