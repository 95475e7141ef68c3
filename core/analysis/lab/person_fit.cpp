#include "analysis/lab/person_fit.hpp"

#include "analysis/lab/person_grid.hpp"
#include "diagnostics/band.hpp"
#include "diagnostics/smoothing.hpp"
#include "observers/person.hpp"

namespace ideal {
namespace {

constexpr GridShape shape{.stepsPerOctave = 12, .exponents = 14, .lapses = 10, .biases = 27};
constexpr int drawCount = 4000;
constexpr Interval unbounded{-infinity, infinity};

/// The grid's priors aren't of a kind that a user could type, so they are only named.
Estimate estimateFrom(const Array& draws, Interval support, const std::string& prior) {
  const Array increasing = sorted(draws);
  return estimateOf(marginalOf(increasing, support, smoothedDensity(increasing, support)), {},
                    message<"verbatim">(prior));
}

Finding findingOf(const PersonFit& fit, const PersonGrid& grid, const Apparatus& apparatus) {
  constexpr double fewestTrials = 30;
  constexpr double convincingOdds = 20;
  constexpr double mostLapses = 0.2;
  constexpr double widestEfficiencyRatio = 12;
  const auto estimate = [&](std::string_view name) { return *lookUp(fit.parameters, name); };
  const Interval efficiency = estimate("efficiency").eti;

  if (fit.data.trials < fewestTrials) return Finding::tooShort;
  if (grid.logOddsAgainstGuessing() < log(convincingOdds)) {
    return fit.data.trials < 2 * fewestTrials ? Finding::tooShort : Finding::tooRandom;
  }
  if (estimate("lapse").median > mostLapses) return Finding::tooRandom;
  // There the prior's end, and not the answers, would close the interval.
  if (apparatus.octaveOf(estimate("threshold").eti[1]) > apparatus.octaves - 0.2) return Finding::tooHard;
  return efficiency[1] > widestEfficiencyRatio * efficiency[0] ? Finding::tooShort : Finding::measured;
}

double scoreOf(bool isYesNo, double sensitivity, double bias) {
  const double used = isYesNo ? sensitivity / 2 : bias;
  return (attentiveChance(isYesNo, sensitivity, used, Location::first) +
          attentiveChance(isYesNo, sensitivity, used, Location::second)) /
         2;
}

void addCurves(PersonFit& fit, const Apparatus& apparatus, const PersonDraws& draws) {
  constexpr Index points = 57;
  constexpr Index curves = 1000;
  fit.curve = bandOver(Array::Zero(points));
  fit.idealCurve = {.x = fit.curve.x, .y = fit.curve.x};
  Array scores(curves);
  for (Index i = 0; i < points; ++i) {
    const double level = apparatus.levelAt(std::lerp(-1.0, apparatus.octaves + 0.25, real(i) / (points - 1)));
    for (Index j = 0; j < curves; ++j) {
      const double sensitivity = sensitivityAt(level / draws.threshold[j], draws.exponent[j]);
      scores[j] = withLapses(scoreOf(apparatus.isYesNo, sensitivity, draws.biases[0][j]), draws.lapse[j]);
    }
    setPoint(fit.curve, i, level, scores);
    fit.idealCurve.x[i] = level;
    fit.idealCurve.y[i] = scoreOf(apparatus.isYesNo, level / apparatus.idealThreshold, 0);
  }
}

/// An adaptive run visits many levels a few times each, which alone would say nothing to the eye.
Observed inHalfOctaves(Cells cells, const Apparatus& apparatus) {
  const auto binOf = [&](const Cell& cell) { return std::lround(2 * apparatus.octaveOf(cell.level)); };
  Array octaves = Array::Zero(2 * apparatus.octaves + 1);
  Array trials = octaves;
  for (const Cell& cell : cells) {
    octaves[binOf(cell)] += cell.trials * apparatus.octaveOf(cell.level);
    trials[binOf(cell)] += cell.trials;
  }
  std::erase_if(cells, [](const Cell& cell) { return cell.trials == 0; });
  for (Cell& cell : cells) cell.level = apparatus.levelAt(octaves[binOf(cell)] / trials[binOf(cell)]);
  return observedIn(pooledByLevel(cells));
}

}  // namespace

PersonFit fitPerson(const PersonFitRequest& request) {
  const Apparatus apparatus(request.task, request.noise);
  std::vector<Cells> blocks;
  Cells all;
  for (const auto& [name, cells] : request.blocks) {
    blocks.push_back(cells);
    for (const Cell& cell : cells) all.push_back(cell);
  }
  const PersonGrid grid(apparatus, blocks, shape);
  Rng rng(request.seed, Purpose::chain);
  const PersonDraws draws = grid.draw(drawCount, rng);
  Array efficiency = draws.threshold;
  for (double& value : efficiency) value = std::pow(apparatus.idealThreshold / value, 2);

  PersonFit fit{};
  const auto add = [&](const std::string& name, const Array& values, Interval support, const std::string& prior) {
    fit.parameters.emplace_back(name, estimateFrom(values, support, prior));
    fit.draws.emplace_back(name, values);
  };
  add("efficiency", efficiency, {0, infinity}, "log-uniform");
  add("threshold", draws.threshold, {0, infinity}, "log-uniform");
  add("exponent", draws.exponent, {0, infinity}, "log-normal");
  for (std::size_t i = 0; i < blocks.size(); ++i) add(request.blocks[i].first, draws.biases[i], unbounded, "normal");
  add("lapse", draws.lapse, {0, 1}, "beta");

  fit.data = summaryOf(all);
  fit.finding = findingOf(fit, grid, apparatus);
  if (fit.finding != Finding::measured) {
    for (auto& [name, estimate] : fit.parameters) estimate.status = Status::undetermined;
  }
  fit.idealThreshold = apparatus.idealThreshold;
  fit.observed = inHalfOctaves(all, apparatus);
  for (double& value : efficiency) value = log(value);
  fit.efficiencyDensity = smoothedDensity(sorted(efficiency), unbounded);
  for (double& value : fit.efficiencyDensity.x) value = exp(value);
  addCurves(fit, apparatus, draws);
  return fit;
}

}  // namespace ideal
