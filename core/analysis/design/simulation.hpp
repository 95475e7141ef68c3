// A model run forwards: from an observer's parameters to its behaviour.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "math/defaulted.hpp"
#include "models/cells.hpp"
#include "models/model.hpp"

namespace ideal {

struct PerformanceRequest {
  std::string model;
  std::vector<double> levels;
  Defaulted<Named<double>> parameters{};
  /// The world's chance that the signal is at the first location.
  Defaulted<double> chanceOfFirst = 0.5;
};

/// The exact chance of a correct answer at each level.
Curve performance(const PerformanceRequest& request);

/// The same at one level.
inline double chanceCorrect(const std::string& model, const Named<double>& parameters, double level,
                            double chanceOfFirst) {
  return performance({.model = model, .levels = {level}, .parameters = parameters, .chanceOfFirst = chanceOfFirst})
      .y[0];
}

struct ShortfallRequest {
  std::string model;
  std::vector<double> levels;
  Named<double> parameters;
  /// The parameters of the observer to compare with.
  Named<double> benchmark;
  Defaulted<double> chanceOfFirst = 0.5;
};

struct Shortfall {
  struct Worst {
    double level;
    double cost;
  };

  Curve observer;
  Curve benchmark;
  /// The benchmark's chance of a correct answer, less the observer's.
  Curve cost;
  Worst worst;
};

Shortfall shortfall(const ShortfallRequest& request);

struct SimulationRequest {
  std::string model;
  std::vector<double> levels;
  /// At each level.
  Defaulted<int> trials = 100;
  Defaulted<Named<double>> parameters{};
  Defaulted<double> chanceOfFirst = 0.5;
  Defaulted<Seed> seed = 1;
  /// Whether to return every trial, and not only the counts.
  Defaulted<bool> keepTrials = false;
};

/// An entry for each trial. Locations are 1 or 2; `first` and `second` are what the observer saw at each.
struct TrialRecords {
  Array level;
  Array location;
  Array first;
  Array second;
  Array decision;
  Array response;
};

struct SimulationResult {
  Cells cells;
  Observed observed;
  std::optional<TrialRecords> trials;
};

/// Draws the location, the observations and the response of each trial. Each level has its own random stream.
class Simulation {
 public:
  explicit Simulation(SimulationRequest request);

  bool advance();
  double progress() const { return (real(level_) + real(done_) / request_.trials) / real(request_.levels.size()); }
  std::optional<SimulationResult> result() const;

 private:
  SimulationRequest request_;
  const Model& model_;
  Vector values_;
  Rng rng_;
  std::size_t level_ = 0;
  int done_ = 0;
  std::vector<Trial> slice_;
  /// Two for each level, one for each location.
  Cells cells_;
  std::optional<TrialRecords> records_;
};

}  // namespace ideal
