#include "analysis/lab/person_grid.hpp"

#include "math/require.hpp"
#include "math/special.hpp"
#include "math/weighted_draw.hpp"
#include "observers/person.hpp"

namespace ideal {
namespace {

// The priors, as docs/experiment.md gives them. The threshold's is even on the ladder.
constexpr Interval exponentRange{0.7, 4};
constexpr double typicalExponent = 1.4;
constexpr double logExponentSd = 0.45;
constexpr double highestLapse = 0.5;
/// The second parameter of a beta distribution whose first is 1.
constexpr double lapseRarity = 30;
constexpr double biasReach = 2.4;
constexpr double biasSd = 0.8;
constexpr double typicalCriterion = 0.6;

double entropy(double chance) { return -chance * log(chance) - (1 - chance) * log(1 - chance); }

/// Scales the weights to add up to 1.
void normalise(Array& weights) {
  double total = 0;
  for (const double weight : weights) total += weight;
  for (double& weight : weights) weight /= total;
}

/// A guesser gives answer 1 at some rate of their own, under an even prior.
double logChanceOfGuessing(const Cells& cells) {
  double firsts = 0;
  double trials = 0;
  for (const Cell& cell : cells) {
    firsts += cell.location == 1 ? cell.correct : cell.trials - cell.correct;
    trials += cell.trials;
  }
  return logBeta(1 + firsts, 1 + trials - firsts);
}

}  // namespace

double PersonGrid::exponentAt(double position) const {
  return exponentRange[0] * std::pow(exponentRange[1] / exponentRange[0], (position + 0.5) / shape_.exponents);
}

/// Finest near zero, where most people are.
double PersonGrid::lapseAt(double position) const {
  const double share = (position + 0.5) / shape_.lapses;
  return highestLapse * share * share;
}

double PersonGrid::biasAt(double position) const {
  return (apparatus_->isYesNo ? typicalCriterion : 0) + biasReach * (2 * (position + 0.5) / shape_.biases - 1);
}

Index PersonGrid::row(int curve, int bias, int location, int step) const {
  return ((Index{curve} * shape_.biases + bias) * 2 + location - 1) * (2 * steps_ - 1) + steps_ - 1 - step;
}

void PersonGrid::tabulateChances() {
  chances_.resize(row(curves(), 0, 1, steps_ - 1));
  for (int exponent = 0; exponent < shape_.exponents; ++exponent) {
    for (int apart = 1 - steps_; apart < steps_; ++apart) {
      const double sensitivity = sensitivityAt(std::exp2(real(apart) / shape_.stepsPerOctave), exponentAt(exponent));
      for (int bias = 0; bias < shape_.biases; ++bias) {
        for (int location = 1; location <= 2; ++location) {
          const double chance = attentiveChance(apparatus_->isYesNo, sensitivity, biasAt(bias), firstIf(location == 1));
          for (int lapse = 0; lapse < shape_.lapses; ++lapse) {
            chances_[row(exponent * shape_.lapses + lapse, bias, location, apart)] = withLapses(chance, lapseAt(lapse));
          }
        }
      }
    }
  }
}

Array PersonGrid::weighBlock(const Cells& cells, const Array& logRight, const Array& logWrong) {
  Array& shares = biasShares_.emplace_back(Array::Zero(posterior_.size() * shape_.biases));
  for (const Cell& cell : cells) {
    const double step = std::round(apparatus_->octaveOf(cell.level) * shape_.stepsPerOctave);
    require<"levelNeverShown">(step >= 0 && step < steps_, cell.level);
    requireWithin<"location">(cell.location, 1, 2);
    for (int line = 0; line < curves() * shape_.biases; ++line) {
      const Index from = row(line / shape_.biases, line % shape_.biases, cell.location, static_cast<int>(step));
      shares.segment(Index{line} * steps_, steps_) +=
          cell.correct * logRight.segment(from, steps_) + (cell.trials - cell.correct) * logWrong.segment(from, steps_);
    }
  }
  Array logLikelihood(posterior_.size());
  for (Index point = 0; point < posterior_.size(); ++point) {
    const auto share = [&, first = point / steps_ * shape_.biases * steps_ + point % steps_](Index bias) -> double& {
      return shares[first + bias * steps_];
    };
    double peak = -infinity;
    double total = 0;
    for (int bias = 0; bias < shape_.biases; ++bias) peak = std::max(peak, share(bias));
    for (int bias = 0; bias < shape_.biases; ++bias) total += share(bias) = biasPrior_[bias] * exp(share(bias) - peak);
    for (int bias = 0; bias < shape_.biases; ++bias) share(bias) /= total;
    logLikelihood[point] = peak + log(total);
  }
  return logLikelihood;
}

PersonGrid::PersonGrid(const Apparatus& apparatus, const std::vector<Cells>& blocks, GridShape shape)
    : apparatus_(&apparatus), shape_(shape), biasPrior_(shape.biases), posterior_(Index{curves()} * steps_) {
  requireWithin<"numberOfBlocks">(real(blocks.size()), 1, 8);
  for (int bias = 0; bias < shape.biases; ++bias) {
    biasPrior_[bias] = normalDensity(biasAt(bias), biasAt(real(shape.biases - 1) / 2), biasSd);
  }
  normalise(biasPrior_);
  for (int point = 0; point < posterior_.size(); ++point) {
    const int exponent = point / steps_ / shape.lapses;
    const int lapse = point / steps_ % shape.lapses;
    posterior_[point] =
        normalDensity(log(exponentAt(exponent)), log(typicalExponent), logExponentSd) *
        (std::pow(1 - lapseAt(lapse - 0.5), lapseRarity) - std::pow(1 - lapseAt(lapse + 0.5), lapseRarity));
  }
  normalise(posterior_);

  tabulateChances();
  Array logRight = chances_;
  Array logWrong = chances_;
  for (double& chance : logRight) chance = log(chance);
  for (double& chance : logWrong) chance = log(1 - chance);
  Array logLikelihood = Array::Zero(posterior_.size());
  for (const Cells& cells : blocks) {
    for (const Cell& cell : cells) {
      requireWithin<"numberOfTrials">(cell.trials, 0, 1e7);
      requireWithin<"numberCorrect">(cell.correct, 0, cell.trials);
    }
    logLikelihood += weighBlock(cells, logRight, logWrong);
    logOddsAgainstGuessing_ -= logChanceOfGuessing(cells);
  }
  const double peak = logLikelihood.maxCoeff();
  for (Index point = 0; point < posterior_.size(); ++point) posterior_[point] *= exp(logLikelihood[point] - peak);
  logOddsAgainstGuessing_ += peak + log(posterior_.sum());
  normalise(posterior_);
}

// The Psi method (Kontsevich and Tyler 1999), with the other parameters summed out (Prins 2013). What an answer
// is expected to teach is its entropy, less the entropy that it would have if the parameters were known.
double PersonGrid::mostInformativeLevel(bool aboutExponentToo) const {
  const int curvesInGroup = aboutExponentToo ? shape_.lapses : curves();
  const Array& shares = biasShares_.back();
  Array joint(shares.size());
  Array mass = Array::Zero(Index{curves() / curvesInGroup} * steps_);
  for (int line = 0; line < curves() * shape_.biases; ++line) {
    const Index curve = line / shape_.biases;
    for (int step = 0; step < steps_; ++step) {
      const Index at = Index{line} * steps_ + step;
      mass[curve / curvesInGroup * steps_ + step] += joint[at] = posterior_[curve * steps_ + step] * shares[at];
    }
  }
  Array gains = Array::Zero(steps_);
  Array right(mass.size());
  for (int step = 0; step < steps_; ++step) {
    for (int location = 1; location <= 2; ++location) {
      right.setZero();
      for (int line = 0; line < curves() * shape_.biases; ++line) {
        const int curve = line / shape_.biases;
        right.segment(Index{curve / curvesInGroup} * steps_, steps_) +=
            joint.segment(Index{line} * steps_, steps_) *
            chances_.segment(row(curve, line % shape_.biases, location, step), steps_);
      }
      gains[step] += entropy(right.sum());
      for (Index point = 0; point < mass.size(); ++point) {
        if (mass[point] > 1e-9) gains[step] -= mass[point] * entropy(right[point] / mass[point]);
      }
    }
  }
  return apparatus_->levelAt(real(argMax(gains)) / shape_.stepsPerOctave);
}

double PersonGrid::thresholdOctave() const {
  double mean = 0;
  for (Index point = 0; point < posterior_.size(); ++point) mean += posterior_[point] * real(point % steps_);
  return mean / shape_.stepsPerOctave;
}

PersonDraws PersonGrid::draw(int count, Rng& rng) const {
  const WeightedDraw drawPoint({posterior_.begin(), posterior_.end()});
  const auto within = [&](int cell) { return cell + rng.uniform() - 0.5; };
  const Array blank(count);
  PersonDraws draws{blank, blank, blank, std::vector(biasShares_.size(), blank)};
  std::vector<double> shares(static_cast<std::size_t>(shape_.biases));
  for (int i = 0; i < count; ++i) {
    const int point = drawPoint(rng);
    const int curve = point / steps_;
    draws.threshold[i] = apparatus_->levelAt(within(point % steps_) / shape_.stepsPerOctave);
    draws.exponent[i] = exponentAt(within(curve / shape_.lapses));
    draws.lapse[i] = lapseAt(within(curve % shape_.lapses));
    for (std::size_t block = 0; block < biasShares_.size(); ++block) {
      for (Index line = Index{curve} * shape_.biases; double& share : shares) {
        share = biasShares_[block][line++ * steps_ + point % steps_];
      }
      draws.biases[block][i] = biasAt(within(WeightedDraw(shares)(rng)));
    }
  }
  return draws;
}

}  // namespace ideal
