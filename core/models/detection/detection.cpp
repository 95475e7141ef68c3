#include "models/detection/detection.hpp"

#include <algorithm>
#include <utility>

#include "math/require.hpp"
#include "models/assessment/caveats.hpp"
#include "models/cell_posterior.hpp"
#include "models/probit.hpp"

namespace ideal {
namespace {

Cells atOneLevel(Cells cells) {
  for (Cell& cell : cells) cell.level = 1;
  return pooled(std::move(cells));
}

std::vector<Caveat> responseCaveats(const Cells& given) {
  return isLocated(given) && hasOneResponse(given) ? std::vector{Caveat::singleResponse} : std::vector<Caveat>{};
}

class DetectionPosterior : public YesNoPosterior {
 public:
  enum Column : std::uint8_t { dprime, criterion, columns };

  DetectionPosterior(double separation, Parameters parameters, Cells cells)
      : YesNoPosterior(std::move(parameters), std::move(cells)), separation_(separation) {}

  template <class T>
  auto curve(const std::array<T, columns>& values) const {
    return [mean = 0.5 * separation_ * values[dprime], bias = values[criterion]](const Cell& cell) {
      return Probit(mean - cell.side() * bias, T(0.0));
    };
  }

  std::unique_ptr<Posterior> withData(Cells cells) const override {
    return std::make_unique<CellPosterior<DetectionPosterior>>(separation_, parameters(), std::move(cells));
  }

 protected:
  std::vector<Caveat> caveats(const Cells& given, const Approximation& found) const override {
    return sensitivityCaveats(given, found);
  }

  void addReport(Findings& findings, const Approximation& found) const override {
    const Cell& signal = cells().front();
    const Cell& noise = cells().back();
    const Eigen::ArrayXXd counts{{signal.trials - signal.correct, noise.correct},
                                 {signal.correct, noise.trials - noise.correct}};
    const Matrix sample = thinned(found.draws, drawsForRoc);
    findings.roc =
        rocOf(sample.col(dprime), Array::Ones(sample.rows()), separation_, counts, {quantityOf(sample.col(criterion))});
  }

 private:
  double separation_;
};

std::unique_ptr<Posterior> detectionPosterior(const ModelSpec& spec, const Cells& cells) {
  checkedLevels(cells);
  requireBothStimuli(cells);
  const double separation = separationIn(spec);
  return std::make_unique<CellPosterior<DetectionPosterior>>(
      separation, adjusted(detectionParameters(separation), spec.fix, spec.priors), cells);
}

}  // namespace

Model detectionModel() {
  return {.name = "detection",
          .shape = "detection",
          .parameters = detectionParameters(1),
          .posterior = detectionPosterior,
          .tasks = {"yes-no", "2afc"}};
}

double separationIn(const ModelSpec& spec) {
  return spec.curve && spec.curve->task == "2afc" ? std::numbers::sqrt2 : 1;
}

Parameters detectionParameters(double separation) {
  return {
      {.name = "dprime",
       .domain = Domain::real,
       .prior = Prior(Normal{0, std::numbers::sqrt2 / separation}),
       .typical = 1},
      {.name = "criterion", .domain = Domain::real, .prior = Prior(Normal{0, 1 / std::numbers::sqrt2}), .typical = 0}};
}

void requireBothStimuli(const Cells& cells) {
  const auto has = [&](int location) {
    return std::ranges::any_of(cells, [&](const Cell& cell) { return cell.location == location && cell.trials > 0; });
  };
  require<"stimulusMissing">(!has(0));
  require<"signalNeverShown">(has(1));
  require<"signalAlwaysShown">(has(2));
}

YesNoPosterior::YesNoPosterior(Parameters parameters, Cells cells)
    : Posterior(std::move(parameters), atOneLevel(std::move(cells))) {}

std::vector<Caveat> YesNoPosterior::caveats(const Cells& given, const Approximation& /*found*/) const {
  return responseCaveats(given);
}

std::vector<Caveat> sensitivityCaveats(const Cells& given, const Approximation& found) {
  std::vector<Caveat> all = responseCaveats(given);
  // A d′ credibly below 0 most often means that the stimulus or the answer is coded the wrong way round.
  if (quantityOf(thinned(found.draws.col(0), 4000)).eti[1] < 0) all.push_back(Caveat::reversed);
  return all;
}

}  // namespace ideal
