#include "analysis/lab/psi_grid.hpp"

#include "math/require.hpp"
#include "models/lab/experiment.hpp"
#include "observers/person.hpp"

namespace ideal {
namespace {

using namespace person_prior;

// How many values each takes.
constexpr int exponents = 6;
constexpr int lapses = 4;
constexpr int biases = 7;
constexpr int curves = exponents * lapses;

double entropy(double chance) { return -chance * log(chance) - (1 - chance) * log(1 - chance); }

// These take a position on the grid, which may be fractional.

double exponentAt(double position) {
  return exponentRange[0] * std::pow(exponentRange[1] / exponentRange[0], (position + 0.5) / exponents);
}

/// Finest near zero, where most people are.
double lapseAt(double position) {
  const double share = (position + 0.5) / lapses;
  return highestLapse * share * share;
}

}  // namespace

double PsiGrid::biasAt(double position) const {
  return (apparatus_->isYesNo ? typicalCriterion : 0) + biasReach * (2 * (position + 0.5) / biases - 1);
}

Index PsiGrid::row(int curve, int bias, int location, int step) const {
  return ((Index{curve} * biases + bias) * 2 + location - 1) * (2 * steps_ - 1) + steps_ - 1 - step;
}

void PsiGrid::tabulateChances() {
  chances_.resize(row(curves, 0, 1, steps_ - 1));
  for (int exponent = 0; exponent < exponents; ++exponent) {
    for (int apart = 1 - steps_; apart < steps_; ++apart) {
      const double sensitivity = sensitivityAt(std::exp2(real(apart) / stepsPerOctave), exponentAt(exponent));
      for (int bias = 0; bias < biases; ++bias) {
        for (int location = 1; location <= 2; ++location) {
          const double chance = attentiveChance(apparatus_->isYesNo, sensitivity, biasAt(bias), firstIf(location == 1));
          for (int lapse = 0; lapse < lapses; ++lapse) {
            chances_[row(exponent * lapses + lapse, bias, location, apart)] = withLapses(chance, lapseAt(lapse));
          }
        }
      }
    }
  }
}

Array PsiGrid::weigh(const Cells& cells) {
  const Array logRight = chances_.log();
  const Array logWrong = (1 - chances_).log();
  Array& shares = biasShares_ = Array::Zero(posterior_.size() * biases);
  for (const Cell& cell : cells) {
    requireWithin<"numberOfTrials">(cell.trials, 0, 1e7);
    requireWithin<"numberCorrect">(cell.correct, 0, cell.trials);
    const int step = apparatus_->stepOf(cell, stepsPerOctave);
    for (int line = 0; line < curves * biases; ++line) {
      const Index from = row(line / biases, line % biases, cell.location, step);
      shares.segment(Index{line} * steps_, steps_) +=
          cell.correct * logRight.segment(from, steps_) + (cell.trials - cell.correct) * logWrong.segment(from, steps_);
    }
  }
  Array logLikelihood(posterior_.size());
  for (Index point = 0; point < posterior_.size(); ++point) {
    const auto share = [&, first = point / steps_ * biases * steps_ + point % steps_](Index bias) -> double& {
      return shares[first + bias * steps_];
    };
    double peak = -infinity;
    double total = 0;
    for (int bias = 0; bias < biases; ++bias) peak = std::max(peak, share(bias));
    for (int bias = 0; bias < biases; ++bias) total += share(bias) = biasPrior_[bias] * exp(share(bias) - peak);
    for (int bias = 0; bias < biases; ++bias) share(bias) /= total;
    logLikelihood[point] = peak + log(total);
  }
  return logLikelihood;
}

PsiGrid::PsiGrid(const Apparatus& apparatus, const Cells& cells)
    : apparatus_(&apparatus), biasPrior_(biases), posterior_(Index{curves} * steps_) {
  for (int bias = 0; bias < biases; ++bias) {
    biasPrior_[bias] = normalDensity(biasAt(bias), biasAt(real(biases - 1) / 2), biasSd);
  }
  biasPrior_ /= biasPrior_.sum();
  for (int point = 0; point < posterior_.size(); ++point) {
    const int exponent = point / steps_ / lapses;
    const int lapse = point / steps_ % lapses;
    posterior_[point] =
        normalDensity(log(exponentAt(exponent)), log(typicalExponent), logExponentSd) *
        (std::pow(1 - lapseAt(lapse - 0.5), lapseRarity) - std::pow(1 - lapseAt(lapse + 0.5), lapseRarity));
  }
  posterior_ /= posterior_.sum();

  tabulateChances();
  const Array logLikelihood = weigh(cells);
  posterior_ *= (logLikelihood - logLikelihood.maxCoeff()).exp();
  posterior_ /= posterior_.sum();
}

// The Psi method (Kontsevich and Tyler 1999), with the other parameters summed out (Prins 2013). What an answer
// is expected to teach is its entropy, less the entropy that it would have if the parameters were known.
double PsiGrid::mostInformativeLevel(bool aboutExponentToo) const {
  const int curvesInGroup = aboutExponentToo ? lapses : curves;
  Array joint(biasShares_.size());
  Array mass = Array::Zero(Index{curves / curvesInGroup} * steps_);
  for (int line = 0; line < curves * biases; ++line) {
    const Index curve = line / biases;
    for (int step = 0; step < steps_; ++step) {
      const Index at = Index{line} * steps_ + step;
      mass[curve / curvesInGroup * steps_ + step] += joint[at] = posterior_[curve * steps_ + step] * biasShares_[at];
    }
  }
  Array gains = Array::Zero(steps_);
  Array right(mass.size());
  for (int step = 0; step < steps_; ++step) {
    for (int location = 1; location <= 2; ++location) {
      right.setZero();
      for (int line = 0; line < curves * biases; ++line) {
        const int curve = line / biases;
        right.segment(Index{curve / curvesInGroup} * steps_, steps_) +=
            joint.segment(Index{line} * steps_, steps_) *
            chances_.segment(row(curve, line % biases, location, step), steps_);
      }
      gains[step] += entropy(right.sum());
      for (Index point = 0; point < mass.size(); ++point) {
        if (mass[point] > 1e-9) gains[step] -= mass[point] * entropy(right[point] / mass[point]);
      }
    }
  }
  return apparatus_->levelAt(real(argMax(gains)) / stepsPerOctave);
}

double PsiGrid::thresholdOctave() const {
  double mean = 0;
  for (Index point = 0; point < posterior_.size(); ++point) mean += posterior_[point] * real(point % steps_);
  return mean / stepsPerOctave;
}

}  // namespace ideal
