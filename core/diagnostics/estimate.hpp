// What is reported of one parameter.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <utility>

#include "diagnostics/approximation.hpp"
#include "diagnostics/summary.hpp"
#include "math/message.hpp"

namespace ideal {

/// What may be said of a parameter. Only an `estimate` should be shown as one.
BOOST_DEFINE_FIXED_ENUM_CLASS(Status, std::uint8_t, estimate, below, above, undetermined, unconverged)

struct Verdict {
  Status status = Status::estimate;
  /// For `below` and `above`: the value that the parameter is below or above.
  std::optional<double> limit{};
};

struct Estimate {
  double mode;
  double mean;
  double sd;
  double median;
  Interval eti;
  Interval hdi;
  std::optional<double> rhat{};
  std::optional<double> essBulk{};
  std::optional<double> essTail{};
  std::optional<double> mcse{};
  Status status;
  std::optional<double> limit;
  Message prior;
};

inline Estimate estimateOf(const Marginal& marginal, const Verdict& verdict, Message prior) {
  Estimate estimate{.mode = peakOf(marginal.density),
                    .mean = marginal.mean,
                    .sd = marginal.sd,
                    .median = marginal.median,
                    .eti = marginal.eti,
                    .hdi = marginal.hdi,
                    .status = verdict.status,
                    .limit = verdict.limit,
                    .prior = std::move(prior)};
  if (const auto& convergence = marginal.convergence) {
    estimate.rhat = convergence->rhat;
    estimate.essBulk = convergence->essBulk;
    estimate.essTail = convergence->essTail;
    estimate.mcse = convergence->mcse;
  }
  return estimate;
}

}  // namespace ideal
