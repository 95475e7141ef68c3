#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/approximation.hpp"
#include "inference/sampler.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// One method at work on one posterior.
class Run {
 public:
  virtual ~Run() = default;

  /// One slice of the work. Returns true once it is over.
  virtual bool advance() = 0;
  virtual double progress() const = 0;
  /// As it stands; nothing while there is too little to show.
  virtual std::optional<Approximation> approximation() = 0;
  /// Time that `advance` spent on diagnostics and not on inference.
  virtual double secondsDiagnosing() const { return 0; }
};

struct RunSettings {
  ChainSettings chains;
  /// For each chain. Where there is no number, the run goes on until it has enough.
  std::optional<Index> draws;
};

inline constexpr double mostDraws = 10'000'000;

std::unique_ptr<Run> gridRun(const Posterior& posterior, const RunSettings& settings);
/// `method` is auto, metropolis or nuts.
std::unique_ptr<Run> samplerRun(const Posterior& posterior, const std::string& method, const RunSettings& settings);

}  // namespace ideal
