// Several cues to one state, with normal noise that is independent given the state.
#pragma once

#include <numbers>

#include "math/normal.hpp"
#include "math/random.hpp"
#include "math/require.hpp"
#include "observers/listener.hpp"

namespace ideal {

/// What one source says about a state: a normal curve. A prior is one too, and so is a posterior.
struct Cue {
  double mean;
  double sd;

  double precision() const { return 1 / (sd * sd); }
  /// Its share of the say in a combination that includes it.
  double weightIn(Cue combination) const { return precision() / combination.precision(); }
};

inline void requireCue(const Message& name, Cue cue) {
  constexpr double largest = 1e6;
  requireWithin(name, cue.mean, -largest, largest);
  requireWithin(message<"standardDeviationOf">(name), cue.sd, 1 / largest, largest);
}

/// The product of two curves. Belief after the first serves as the prior for the second.
inline Cue combined(Cue first, Cue second) {
  const Listener listener{.priorMean = first.mean, .priorSd = first.sd, .noiseSd = second.sd};
  return {.mean = listener.posteriorMean(second.mean), .sd = listener.posteriorSd()};
}

/// The slant that each cue depicts. An experimenter can make them differ.
struct SlantCues {
  double texture;
  double stereo;
};

/// Judges slant from texture and stereo, and reports its posterior's mean.
struct CueObserver {
  double textureSd;
  double stereoSd;
  Cue prior;

  /// Over many trials, the combined measurement has this mean and standard deviation.
  Cue likelihood(SlantCues seen) const {
    return combined({.mean = seen.texture, .sd = textureSd}, {.mean = seen.stereo, .sd = stereoSd});
  }
  Cue posterior(SlantCues seen) const { return combined(prior, likelihood(seen)); }

  SlantCues see(SlantCues shown, Rng& rng) const {
    return {.texture = shown.texture + textureSd * rng.normal(), .stereo = shown.stereo + stereoSd * rng.normal()};
  }

  /// The prior is the same on every trial, so only the measurement's share of an estimate varies.
  Cue responses(SlantCues shown) const {
    const Cue measured = likelihood(shown);
    const Cue believed = posterior(shown);
    return {.mean = believed.mean, .sd = measured.weightIn(believed) * measured.sd};
  }

  bool judgesMoreSlanted(SlantCues comparison, SlantCues standard, Rng& rng) const {
    const double ofComparison = posterior(see(comparison, rng)).mean;
    return ofComparison > posterior(see(standard, rng)).mean;
  }
};

/// The psychometric function for a comparison whose cues agree. A prior pulls on both surfaces alike, and drops out.
struct SlantDiscrimination {
  /// The point of subjective equality.
  double pse;
  /// The just-noticeable difference, from 50% to 84%.
  double jnd;

  static SlantDiscrimination against(Cue standard) {
    return {.pse = standard.mean, .jnd = std::numbers::sqrt2 * standard.sd};
  }
  double chanceMoreSlanted(double comparison) const { return normalCdf((comparison - pse) / jnd); }
};

}  // namespace ideal
