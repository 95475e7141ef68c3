// Whether chains can be trusted, and how much they are worth (Vincent 2015, Sections 3.4 and 6).
#pragma once

#include <string>
#include <vector>

#include "math/arrays.hpp"
#include "math/random.hpp"
#include "models/cells.hpp"

namespace ideal {

struct ChainAgreementRequest {
  Cells cells;
  /// A variance for each chain.
  std::vector<double> starts;
  /// The chains are judged as they stood after each of these numbers of steps.
  std::vector<int> lengths;
  /// The share of each length to drop.
  double burnIn;
  double stepSize;
  Seed seed;
};

struct ChainAgreement {
  /// The start, then where each step ended.
  std::vector<Array> paths;
  /// R̂ at each length, after Gelman and Rubin (1992) and after Vehtari et al. (2021).
  Array original;
  Array modern;
};

ChainAgreement chainAgreement(const ChainAgreementRequest& request);

struct ThinningRequest {
  Cells cells;
  int steps;
  /// Keeps one draw in this many.
  int thin;
  /// How far to follow the autocorrelation, in steps.
  int lags;
  double start;
  double stepSize;
  Seed seed;
};

struct ChainWorth {
  int draws;
  double ess;
  double mean;
  double mcse;
  /// Against the lag in steps of the whole chain.
  Curve autocorrelation;
};

struct ThinningResult {
  Array draws;
  ChainWorth whole;
  ChainWorth thinned;
};

ThinningResult thinChain(const ThinningRequest& request);

struct SamplerRaceRequest {
  std::string model;
  Cells cells;
  /// Evaluations of the posterior for each sampler, once it has tuned itself.
  int budget;
  Seed seed;
};

struct RaceEntry {
  std::vector<Array> parameters;
  int steps;
  /// For the parameter on which it did worst.
  double ess;
};

struct SamplerRace {
  RaceEntry metropolis;
  RaceEntry nuts;
};

SamplerRace samplerRace(const SamplerRaceRequest& request);

}  // namespace ideal
