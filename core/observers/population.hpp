// Neurons with bell-shaped tuning curves and independent Poisson counts.
#pragma once

#include <cmath>

#include "math/arrays.hpp"

namespace ideal {

struct NeuralPopulation {
  /// Each neuron's favourite state.
  Array preferred;
  /// The standard deviation of a tuning curve.
  double width;
  /// A neuron's mean count at its favourite state.
  double gain;

  double meanCount(double favourite, double state) const {
    const double distance = (state - favourite) / width;
    return gain * std::exp(-0.5 * distance * distance);
  }

  // Where the tuning curves add up to a constant, one spike or more makes the likelihood a normal curve.
  double likelihoodMean(const Array& counts) const { return (counts * preferred).sum() / counts.sum(); }
  double likelihoodSd(double spikes) const { return width / std::sqrt(spikes); }
};

}  // namespace ideal
