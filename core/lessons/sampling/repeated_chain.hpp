// Monte Carlo error, measured by running the same analysis again and again (Vincent 2015, Figure 9).
#pragma once

#include <optional>
#include <vector>

#include "lessons/variance_posterior.hpp"

namespace ideal {

struct RepeatedChainRequest {
  Cells cells;
  /// A variance that nearly all of the posterior lies below.
  double reach;
  /// After burn-in.
  int draws;
  double start;
  double stepSize;
  Seed seed;
  /// Each repeat has its own random stream.
  int repeat;
};

struct ChainEstimates {
  double mode;
  double mean;
};

/// One repeat. Its draws are counted into narrow bins, which spares keeping and sorting them.
class RepeatedChain {
 public:
  explicit RepeatedChain(RepeatedChainRequest request);

  bool advance();
  double progress() const { return real(drawn_) / request_.draws; }
  std::optional<ChainEstimates> result() const;

 private:
  RepeatedChainRequest request_;
  VariancePosterior posterior_;
  VarianceChain chain_;
  VarianceBins bins_;
  Array counts_;
  Index drawn_ = 0;
  double sum_ = 0;
};

struct RepeatedEstimates {
  std::vector<double> estimates;
};

/// Their standard deviation.
double monteCarloError(const RepeatedEstimates& repeats);

}  // namespace ideal
