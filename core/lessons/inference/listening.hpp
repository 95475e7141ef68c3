// A listener's generative model, run forwards and backwards.
#pragma once

#include "lessons/bell_curve.hpp"
#include "math/random.hpp"
#include "observers/listener.hpp"

namespace ideal {

struct ListeningRequest {
  Listener listener;
  /// The state when the model runs forwards, and the observation when it runs backwards.
  double known;
};

struct Listening {
  BellCurve prior;
  /// As the noise is symmetrical, this is both p(x | s) over x at a known s, and the likelihood over s at a known x.
  BellCurve likelihood;
  BellCurve posterior;
  double weight;
};

Listening listening(const ListeningRequest& request);

struct SoundsRequest {
  Listener listener;
  int trials;
  Seed seed;
};

/// Draws from the joint distribution, in a world that matches the listener's model: states in x, observations in y.
Curve drawSounds(const SoundsRequest& request);

struct PointingExperiment {
  /// States in x, and in y the listener's responses, which are its posterior means.
  Curve responses;
  /// Of response on state, both measured from the prior's mean: the posterior's centre under a flat prior.
  double slope;
  /// What a Bayesian listener with that slope would do if the noise's standard deviation doubled.
  double slopeInDoubleNoise;
};

PointingExperiment pointingExperiment(const SoundsRequest& request);

}  // namespace ideal
