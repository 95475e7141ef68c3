#include "models/lab/person_report.hpp"

#include "diagnostics/smoothing.hpp"
#include "observers/person.hpp"

namespace ideal {
namespace {

double scoreOf(bool isYesNo, double sensitivity, double bias) {
  const double used = isYesNo ? sensitivity / 2 : bias;
  return (attentiveChance(isYesNo, sensitivity, used, Location::first) +
          attentiveChance(isYesNo, sensitivity, used, Location::second)) /
         2;
}

}  // namespace

PersonReport personReportOf(const Apparatus& apparatus, const Matrix& draws, const Array& efficiency, Finding finding) {
  constexpr Index points = 57;
  const Array zeros = Array::Zero(points);
  PersonReport report{.task = apparatus.task,
                      .noise = apparatus.noise,
                      .finding = finding,
                      .idealThreshold = apparatus.idealThreshold,
                      .curve = bandOver(zeros),
                      .idealCurve = {.x = zeros, .y = zeros},
                      .efficiencyDensity = smoothedDensity(sorted(efficiency.log()), {-infinity, infinity})};
  report.efficiencyDensity.x = report.efficiencyDensity.x.exp();

  const Matrix sample = thinned(draws, 1000);
  for (Index i = 0; i < points; ++i) {
    const double level = apparatus.levelAt(std::lerp(-1.0, apparatus.octaves + 0.25, real(i) / (points - 1)));
    const auto scoreIn = [&](Index row) {
      const double sensitivity = sensitivityAt(level / sample(row, personThreshold), sample(row, personExponent));
      return withLapses(scoreOf(apparatus.isYesNo, sensitivity, sample(row, personFirstBias)),
                        sample(row, sample.cols() - 1));
    };
    setPoint(report.curve, i, level, Array::NullaryExpr(sample.rows(), scoreIn));
    report.idealCurve.x[i] = level;
    report.idealCurve.y[i] = scoreOf(apparatus.isYesNo, level / apparatus.idealThreshold, 0);
  }
  return report;
}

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
  return observedIn(cells);
}

}  // namespace ideal
