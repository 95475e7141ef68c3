// The psychometric function for a user's own data: its shape and priors follow from the task and the levels.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "math/defaulted.hpp"
#include "models/posterior.hpp"
#include "models/psychometric/psychometric_curve.hpp"

namespace ideal {

enum class Direction : std::uint8_t { rising, falling };
BOOST_DESCRIBE_ENUM(Direction, rising, falling)

struct CurveRequest {
  /// "2afc", "3afc" and so on, or "yes-no".
  std::string task;
  Defaulted<Sigmoid> sigmoid = Sigmoid::normal;
  /// By default, these two follow the data.
  std::optional<Axis> axis{};
  std::optional<Direction> direction{};
  Defaulted<bool> tied = false;
  /// Performances, between 0 and 1, at which to report the level.
  Defaulted<std::vector<double>> levelAt{};
};

struct Spacing {
  std::vector<double> levels;
  /// The counts, where the task is yes/no.
  Defaulted<Cells> yeses{};
};

/// Logarithmic where that is how the experimenter spaced the levels, unless that would lose part of a yes/no curve.
Axis axisFor(const Spacing& spacing);

struct Psychometric {
  PsychometricCurve shape;
  bool yesNo;
  std::shared_ptr<const Posterior> posterior;
};

/// Each cell is one block of trials.
Psychometric psychometricOf(const CurveRequest& request, Cells blocks, const Named<double>& fixed,
                            const Named<std::string>& priors);

/// Whether a curve with these parameters gives each block a chance of its own.
inline bool isOverdispersed(const Parameters& parameters) {
  return parameters[PsychometricCurve::overdispersion].fixed != 0;
}

/// The same curve and priors, joined to other blocks.
std::unique_ptr<Posterior> rejoined(const Psychometric& fitted, Cells blocks);

}  // namespace ideal
