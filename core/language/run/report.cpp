#include "language/run/report.hpp"

#include <algorithm>
#include <map>

#include "language/run/doubts.hpp"

namespace ideal::language {
namespace {

/// Some of one column's draws, which is enough to see its shape, with a column for each chain.
Matrix chainsOf(const Approximation& found, Index column) {
  const Eigen::Map<const Matrix> chains(found.draws.col(column).data(), found.draws.rows() / found.chains,
                                        found.chains);
  return thinned(chains, std::max<Index>(100, 8000 / found.chains));
}

/// Says each kind of thing about a few columns at most.
class Warnings {
 public:
  explicit Warnings(std::vector<Remark>& all) : all_(all) {}

  void add(Message message, const Column& column) {
    constexpr int mostOfAKind = 3;
    if (!all_.empty() && toString(all_.back().message) == toString(message)) return;
    if (++counts_[message.id] <= mostOfAKind) all_.push_back({.message = std::move(message), .span = column.span});
  }

 private:
  std::vector<Remark>& all_;
  std::map<std::string_view, int> counts_;
};

/// Why a summary would mislead, though the chains have converged.
std::optional<Message> doubtOn(const ReportedColumns& columns, const Column& column, const Matrix& chains) {
  if (chains.hasNaN()) return message<"drawsUndefined">(column.name);
  if (column.predicted && chains.minCoeff() == chains.maxCoeff()) return message<"predictionRepeats">(column.name);
  if (column.node && columns.sorted[*column.node]) {
    const ExpandedModel& model = columns.model;
    return message<"usedOnlySorted">(
        model.variables[model.relations[model.nodes[*column.node].relation].variable].name);
  }
  const Array increasing = sorted(chains.reshaped());
  if (column.node && columns.informed[*column.node]) {
    if (auto limited = limitedByPrior(column.name, columns.model.nodes[*column.node].law, increasing)) return limited;
  }
  return valleyIn(increasing).transform([&](double valley) {
    return message<"separatePeaks">(column.name, rounded(valley, 3));
  });
}

/// The diagnostics take a constant for one, but a continuous unknown is never that.
Convergence judged(const Column& column, Convergence convergence, double sd) {
  if (column.node && column.value.isSmooth() && sd == 0)
    return {.rhat = infinity, .essBulk = 1, .essTail = 1, .mcse = infinity};
  return convergence;
}

Message troubleWith(const Column& column, const Convergence& convergence, const Matrix& chains) {
  if (chainsLieApart(chains)) return message<"chainsApart">(column.name);
  return message<"chainsUnmixed">(column.name, rounded(convergence.rhat, 4), std::floor(convergence.leastEss()));
}

void reportWatched(const ReportedColumns& columns, const Approximation& found, Warnings& warnings) {
  Diagnoser diagnoser;
  for (Index place = std::ssize(columns.monitored); const Column& column : columns.watched) {
    const Matrix chains = chainsOf(found, place++);
    const Convergence convergence =
        judged(column, diagnoser.of(chains).convergence, chains.maxCoeff() - chains.minCoeff());
    // The run didn't wait for these, so less is asked of them.
    if (convergence.rhat > 1.1)
      warnings.add(message<"troubleElsewhere">(troubleWith(column, convergence, chains)), column);
    else if (const auto doubt = doubtOn(columns, column, chains))
      warnings.add(*doubt, column);
  }
}

}  // namespace

void reportDraws(const ReportedColumns& columns, const Approximation& found, SamplingResult& result) {
  Warnings warnings(result.warnings);
  std::vector<std::pair<Convergence, Index>> unconverged;
  for (Index place = 0; const Column& column : columns.monitored) {
    const Marginal& marginal = found.marginals[place];
    const Convergence convergence = judged(column, marginal.convergence.value_or(Convergence{}), marginal.sd);
    if (!convergence.trusted()) unconverged.emplace_back(convergence, place);
    std::optional<Message> doubt;
    if (std::isnan(marginal.mean)) doubt = message<"drawsUndefined">(column.name);
    if (!doubt && convergence.trusted()) doubt = doubtOn(columns, column, chainsOf(found, place));
    if (doubt) warnings.add(*doubt, column);
    result.variables.emplace_back(column.name,
                                  VariableSummary{.mean = marginal.mean,
                                                  .sd = marginal.sd,
                                                  .median = marginal.median,
                                                  .eti = marginal.eti,
                                                  .hdi = marginal.hdi,
                                                  .rhat = convergence.rhat,
                                                  .essBulk = convergence.essBulk,
                                                  .essTail = convergence.essTail,
                                                  .mcse = convergence.mcse,
                                                  .status = doubt ? Status::undetermined : Status::estimate});
    ++place;
  }

  result.converged = found.converged && unconverged.empty();
  if (!result.converged) {
    for (auto& [name, summary] : result.variables) summary.status = Status::unconverged;
  }
  std::ranges::stable_sort(unconverged, std::greater{}, [](const auto& one) { return one.first.rhat; });
  for (const auto& [convergence, place] : unconverged | std::views::take(2))
    warnings.add(troubleWith(columns.monitored[place], convergence, chainsOf(found, place)), columns.monitored[place]);
  if (real(found.divergences) > 1e-3 * real(found.draws.rows())) {
    const auto slowest =
        std::ranges::min_element(result.variables, {}, [](const auto& one) { return one.second.essTail; });
    result.warnings.push_back(
        {message<"drawsDiverged">(real(found.divergences), real(found.draws.rows()), slowest->first)});
  }
  reportWatched(columns, found, warnings);
}

}  // namespace ideal::language
