#pragma once

#include <optional>
#include <string>

#include "analysis/fit/bounds.hpp"
#include "diagnostics/summary.hpp"

namespace ideal {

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
  std::string prior;
};

inline Estimate estimateOf(const Marginal& marginal, const Verdict& verdict, const Prior& prior) {
  const Array& sorted = marginal.sorted;
  Estimate estimate{.mode = peakOf(marginal.density),
                    .mean = sorted.mean(),
                    .sd = standardDeviation(sorted),
                    .median = quantile(sorted, 0.5),
                    .eti = equalTailedInterval(sorted),
                    .hdi = highestDensityInterval(sorted),
                    .status = verdict.status,
                    .limit = verdict.limit,
                    .prior = prior.written()};
  if (const auto& convergence = marginal.convergence) {
    estimate.rhat = convergence->rhat;
    estimate.essBulk = convergence->essBulk;
    estimate.essTail = convergence->essTail;
    estimate.mcse = convergence->mcse;
  }
  return estimate;
}

}  // namespace ideal
