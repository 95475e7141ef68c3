#include "models/lab/experiment.hpp"

#include "math/special.hpp"
#include "models/cell_posterior.hpp"
#include "models/probit.hpp"
#include "observers/person.hpp"

namespace ideal {
namespace {

/// One for forced choice; one for a yes/no task's first block and one for each of its three payoffs; and one to spare.
constexpr std::size_t mostBlocks = 5;
constexpr int stepsPerOctave = 12;

Parameters personParameters(const Apparatus& apparatus, const Named<Cells>& blocks) {
  using namespace person_prior;
  Parameters parameters{{.name = "threshold",
                         .domain = Domain::positive,
                         .prior = Prior(Loguniform{apparatus.levelAt(0), apparatus.levelAt(apparatus.octaves)}),
                         .typical = 1,
                         .levelPower = 1},
                        {.name = "exponent",
                         .domain = Domain::positive,
                         .prior = Prior(Lognormal{log(typicalExponent), logExponentSd}).within(exponentRange),
                         .typical = typicalExponent}};
  const double typical = apparatus.isYesNo ? typicalCriterion : 0;
  for (std::size_t block = 0; block < mostBlocks; ++block) {
    const bool used = block < blocks.size();
    parameters.push_back({.name = used ? blocks[block].first : "",
                          .domain = Domain::real,
                          .prior = Prior(Normal{typical, biasSd}).within({typical - biasReach, typical + biasReach}),
                          .typical = typical,
                          .fixed = used ? std::nullopt : std::optional(typical),
                          .shown = used});
  }
  parameters.push_back({.name = "lapse",
                        .domain = Domain::rate,
                        .prior = Prior(Beta{1, lapseRarity}).within({0, highestLapse}),
                        .typical = 0});
  return parameters;
}

/// A guesser gives answer 1 at some rate of their own, under an even prior.
double logChanceOfGuessing(const Cells& cells) {
  const double firsts = firstAnswers(cells);
  return logBeta(1 + firsts, 1 + summaryOf(cells).trials - firsts);
}

/// A cell's location says which block it is in as well: 1 and 2 are the first block's, 3 and 4 the second's, and so on.
class PersonPosterior : public Posterior {
 public:
  static constexpr std::size_t columns = personFirstBias + mostBlocks + 1;

  PersonPosterior(Apparatus apparatus, double logChanceOfGuessing, Parameters parameters, Cells cells)
      : Posterior(std::move(parameters), std::move(cells)),
        apparatus_(std::move(apparatus)),
        logChanceOfGuessing_(logChanceOfGuessing) {}

  template <class T>
  auto curve(const std::array<T, columns>& values) const {
    return [values, logThreshold = log(values[personThreshold]), isYesNo = apparatus_.isYesNo](const Cell& cell) {
      const T sensitivity = exp(values[personExponent] * (log(cell.level) - logThreshold));
      const T& bias = values[personFirstBias + static_cast<std::size_t>(cell.location - 1) / 2];
      return Probit(attentiveProbit(isYesNo, sensitivity, bias, firstIf(cell.location % 2 == 1)), values.back());
    };
  }

  std::unique_ptr<Posterior> withData(Cells cells) const override {
    return std::make_unique<CellPosterior<PersonPosterior>>(apparatus_, logChanceOfGuessing_, parameters(),
                                                            std::move(cells));
  }

 protected:
  // The finding takes the place of these three.
  std::vector<Caveat> caveats(const Cells& /*given*/, const Approximation& /*found*/) const override { return {}; }
  bool missesData(const Matrix& /*draws*/) const override { return false; }
  std::vector<Verdict> verdicts(const Approximation& /*found*/) const override {
    return verdictOnAll(Status::estimate);
  }

  void addReport(Findings& findings, const Approximation& found) const override {
    const Finding finding = findingOf(found);
    if (finding != Finding::measured) findings.verdicts = verdictOnAll(Status::undetermined);
    const auto efficiencyAt = [&](double threshold) { return std::pow(apparatus_.idealThreshold / threshold, 2); };
    const Array efficiency = found.draws.col(personThreshold).unaryExpr(efficiencyAt);
    const auto [lowest, highest] = parameters()[personThreshold].prior.support();
    findings.derived = {{.name = "efficiency",
                         .draws = efficiency,
                         .prior = Prior(Loguniform{efficiencyAt(highest), efficiencyAt(lowest)}),
                         .verdict = findings.verdicts[personThreshold]}};
    findings.run = personReportOf(apparatus_, found.draws, efficiency, finding);
    findings.observed = inHalfOctaves(cells(), apparatus_);
  }

 private:
  Finding findingOf(const Approximation& found) const {
    constexpr double fewestTrials = 30;
    constexpr double convincingOdds = 20;
    constexpr double mostLapses = 0.2;
    constexpr double widestEfficiencyRatio = 12;
    const double trials = summaryOf(cells()).trials;
    if (trials < fewestTrials) return Finding::tooShort;
    if (found.logEvidence && *found.logEvidence - logChanceOfGuessing_ < log(convincingOdds))
      return trials < 2 * fewestTrials ? Finding::tooShort : Finding::tooRandom;
    if (found.marginals.back().median > mostLapses) return Finding::tooRandom;
    const auto [low, high] = found.marginals[personThreshold].eti;
    // There the prior's end, and not the answers, would close the interval.
    if (apparatus_.octaveOf(high) > apparatus_.octaves - 0.2) return Finding::tooHard;
    return !found.converged || std::pow(high / low, 2) > widestEfficiencyRatio ? Finding::tooShort : Finding::measured;
  }

  Apparatus apparatus_;
  double logChanceOfGuessing_;
};

std::unique_ptr<Posterior> personPosterior(const ModelSpec& spec, const Cells& /*all*/) {
  if (!spec.lab) refuse<"experimentNeedsRuns">();
  const auto& [task, noise, blocks] = *spec.lab;
  const Apparatus apparatus(task, noise);
  requireWithin<"numberOfBlocks">(real(blocks.size()), 1, mostBlocks);
  Cells located;
  double ofGuessing = 0;
  for (int offset = 0; const auto& [name, cells] : blocks) {
    validate(cells);
    ofGuessing += logChanceOfGuessing(cells);
    for (Cell cell : pooled(cells)) {
      // A saved file rounds its levels. Put back on the ladder, they give the same fit as the run that was saved.
      cell.level = apparatus.levelAt(real(apparatus.stepOf(cell, stepsPerOctave)) / stepsPerOctave);
      cell.location = cell.location + offset;
      located.push_back(cell);
    }
    offset += 2;
  }
  return std::make_unique<CellPosterior<PersonPosterior>>(apparatus, ofGuessing, personParameters(apparatus, blocks),
                                                          pooled(located));
}

}  // namespace

Model experimentModel() {
  return {.name = "experiment", .shape = "runs", .parameters = {}, .posterior = personPosterior};
}

}  // namespace ideal
