#include "language/graph/advice.hpp"

#include <set>

#include "language/distributions/scalar_distribution.hpp"
#include "language/graph/spelling.hpp"

namespace ideal::language {
namespace {

enum class Spread : std::uint8_t { unclear, precision, deviation, variance };

/// In lower case, so that `noise_sd2` and `noiseSD` both give "noise" and "sd".
std::vector<std::string> wordsIn(std::string_view name) {
  std::vector<std::string> words(1);
  bool afterSmall = false;
  for (const char c : name) {
    const bool small = c >= 'a' && c <= 'z';
    const bool capital = c >= 'A' && c <= 'Z';
    if (!small && (afterSmall || !capital)) words.emplace_back();
    if (small || capital) words.back() += small ? c : static_cast<char>(c - 'A' + 'a');
    afterSmall = small;
  }
  return words;
}

Spread spreadByName(std::string_view name) {
  if (name == "s") return Spread::deviation;
  if (name == "s2") return Spread::variance;
  Spread spread = Spread::unclear;
  for (const std::string& word : wordsIn(name)) {
    if (word.starts_with("tau") || word.starts_with("lambda") || word.starts_with("inv") || word.ends_with("inv") ||
        word.contains("prec"))
      return Spread::precision;
    if (word == "var" || word == "variance") spread = Spread::variance;
    if (word.contains("sigma") || word == "sig" || word.starts_with("sd") || word.ends_with("sd") || word == "std" ||
        word == "stdev" || word == "stddev")
      spread = name.contains("sigma2") || name.contains("sq") ? Spread::variance : Spread::deviation;
  }
  return spread;
}

class SpreadGuess {
 public:
  explicit SpreadGuess(const BlockScope& scope) : scope_(scope) {}

  /// How a term is computed says more than its name does. It follows this many terms in a row.
  Spread of(TermId id, int steps = 4) const {
    const Term& term = scope_.term(id);
    if (steps == 0) return Spread::unclear;
    if (term.kind == TermKind::variable) return ofVariable(scope_.symbolAt(id), steps - 1);
    if (term.kind != TermKind::call || term.partCount == 0) return Spread::unclear;
    if (term.name == "sd" || (term.name == "sqrt" && of(term.firstPart, steps - 1) == Spread::variance))
      return Spread::deviation;
    if (term.partCount != 2) return Spread::unclear;
    if (term.name == "/") return ofQuotient(term, steps - 1);
    return term.name == "^" || term.name == "pow" ? ofPower(term, steps - 1) : Spread::unclear;
  }

 private:
  Spread ofVariable(const Symbol& symbol, int steps) const {
    const Statement* statement = symbol.statements.empty() ? nullptr : &scope_.block.statements[symbol.statements[0]];
    const Spread named = spreadByName(symbol.name);
    if (statement == nullptr || statement->random || statement->link || named == Spread::precision) return named;
    const Spread computed = of(statement->right, steps);
    return computed == Spread::unclear ? named : computed;
  }

  Spread ofQuotient(const Term& quotient, int steps) const {
    const Term& divisor = scope_.term(quotient.firstPart + 1);
    if (scope_.term(quotient.firstPart).kind != TermKind::number) return Spread::unclear;
    if (divisor.name == "sqrt" && divisor.partCount == 1 && of(divisor.firstPart, steps) == Spread::precision)
      return Spread::deviation;
    return Spread::precision;
  }

  Spread ofPower(const Term& power, int steps) const {
    const Term& exponent = scope_.term(power.firstPart + 1);
    if (exponent.name == "NEG") return Spread::precision;
    const bool squares = exponent.kind == TermKind::number && exponent.number == 2;
    return squares && of(power.firstPart, steps) == Spread::deviation ? Spread::variance : Spread::unclear;
  }

  const BlockScope& scope_;
};

std::optional<Message> aboutPrecision(const BlockScope& scope, const Statement& statement) {
  const Term& call = scope.term(statement.right);
  const Term& mean = scope.term(call.firstPart);
  const Term& second = scope.term(call.firstPart + 1);
  const Spread spread = SpreadGuess(scope).of(call.firstPart + 1);
  const std::string name = second.kind == TermKind::variable ? second.name : "(…)";
  if (spread == Spread::deviation) return message<"deviationAsPrecision">(call.name, name);
  if (spread == Spread::variance) return message<"varianceAsPrecision">(call.name, name);
  // Whoever writes dnorm(0, 1000) for an unknown most likely means a vague prior.
  if (mean.kind == TermKind::number && mean.number == 0 && second.kind == TermKind::number && second.number >= 100 &&
      scope.symbolAt(statement.left).data == nullptr)
    return message<"narrowPrior">(call.name, second.number, std::round(1e6 / std::sqrt(second.number)) / 1e6);
  return std::nullopt;
}

}  // namespace

void warnOfUnusedData(const SyntaxTree& tree, const DataSet& data, std::vector<Remark>& warnings) {
  constexpr std::size_t mostNamed = 20;
  // A table gives N unasked.
  std::set<std::string_view> used{"N"};
  for (const Term& term : tree.terms) {
    if (term.kind == TermKind::variable || term.kind == TermKind::shape) used.insert(term.name);
  }
  std::vector<std::string> unused;
  for (const auto& [name, array] : data) {
    if (!used.contains(name) && unused.size() <= mostNamed) unused.push_back(unused.size() < mostNamed ? name : "…");
  }
  if (unused.empty()) return;

  // A slip of spelling here turns observations into unknowns, which nothing else would show.
  std::set<std::string_view> unobserved;
  for (const Statement& statement : tree.model.statements) {
    if (statement.random) unobserved.insert(tree.terms[statement.left].name);
  }
  for (const auto& entry : data) unobserved.erase(entry.first);
  const std::vector candidates(unobserved.begin(), unobserved.end());
  Message warning = message<"dataUnused">(withCommas(unused));
  for (const std::string& name : unused) {
    if (const auto nearest = nearestName(name, candidates)) {
      warning = message<"dataUnusedButNear">(warning, name, *nearest);
      break;
    }
  }
  warnings.push_back({warning});
}

void warnOfSpreadsAsPrecisions(BlockScope& scope) {
  std::size_t given = 0;
  for (const Statement& statement : scope.block.statements) {
    const Term& call = scope.term(statement.right);
    if (!statement.random || call.partCount < 2 || (call.name != "dnorm" && call.name != "dlnorm" && call.name != "dt"))
      continue;
    if (const auto warning = aboutPrecision(scope, statement); warning && given++ < mostWarnings)
      scope.warnings.push_back({*warning, scope.term(call.firstPart + 1).span});
  }
}

void warnOfDegrees(ExpandedModel& model) {
  // Noise added to an angle can take it a little past a full turn.
  constexpr double mostRadians = 10;
  const auto found = std::ranges::find_if(model.nodes, [](const auto& node) {
    return node.law.distribution->circular && node.value.isConstant() && std::abs(node.value.number()) > mostRadians;
  });
  if (found == model.nodes.end()) return;
  model.warnings.push_back(
      {message<"anglesInDegrees">(nameOf(found->law), found->value.number()), model.relations[found->relation].span});
}

void warnOfIndexedCounters(const SyntaxTree& tree, std::vector<Remark>& warnings) {
  const auto isIndexed = [](const Term& term) { return term.kind == TermKind::counter && term.partCount > 0; };
  const auto found = std::ranges::find_if(tree.terms, isIndexed);
  if (found != tree.terms.end()) warnings.push_back({message<"counterIndexed">(found->name), found->span});
}

}  // namespace ideal::language
