#include "language/graph/spelling.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "language/functions/functions.hpp"

namespace ideal::language {
namespace {

constexpr std::size_t longestCompared = 40;

char folded(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// How many letters must be added, dropped, changed or swapped with a neighbour, whatever their case.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
  std::array<std::array<std::size_t, longestCompared + 1>, 3> rows{};
  for (std::size_t i = 0; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    for (std::size_t j = 0; j <= b.size(); ++j) {
      row[j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      const std::size_t change = folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
    }
  }
  return rows[a.size() % 3][b.size()];
}

/// The longest with which the name starts, as `dbernoulli` does with `dbern`.
std::optional<std::string_view> abbreviationOf(std::string_view name, std::span<const std::string_view> known) {
  std::optional<std::string_view> found;
  for (const std::string_view other : known) {
    if (other.size() > found.value_or("...").size() && name.starts_with(other)) found = other;
  }
  return found;
}

Message aboutUnknownDistribution(std::string_view name) {
  std::string usual = name.starts_with('d') ? "" : "d";
  for (const char letter : name) usual += folded(letter);
  if (usual == "dnormal" || usual.starts_with("dgauss")) return message<"normalMisnamed">(name);
  if (usual == "dcauchy" || usual.starts_with("dstudent")) return message<"studentMisnamed">(name);
  const auto known = distributionNames();
  auto nearest = findDistribution(usual) != nullptr ? std::optional<std::string_view>(usual) : nearestName(name, known);
  if (!nearest) nearest = abbreviationOf(usual, known);
  if (nearest) return message<"distributionMisspelt">(name, *nearest);
  return findFunction(name) != nullptr ? message<"functionAfterTilde">(name) : message<"distributionUnknown">(name);
}

}  // namespace

std::optional<std::string_view> nearestName(std::string_view name, std::span<const std::string_view> known) {
  std::optional<std::string_view> nearest;
  std::size_t fewest = 4;
  for (const std::string_view other : known) {
    const std::size_t length = std::max(name.size(), other.size());
    if (length > longestCompared) continue;
    const std::size_t slips = slipsBetween(name, other);
    if (slips < fewest && slips <= length / 3) {
      nearest = other;
      fewest = slips;
    }
  }
  return nearest;
}

Message aboutAbsentVariable(std::string_view name, std::span<const std::string_view> known) {
  const auto nearest = nearestName(name, known);
  return nearest ? message<"requestedMisspelt">(name, *nearest) : message<"requestedAbsent">(name);
}

Message aboutUnknownFunction(std::string_view name) {
  if (name == "%%" || name == "%/%") return message<"remainderOperator">(name);
  if (name.starts_with('r') && findDistribution("d" + std::string(name.substr(1))) != nullptr)
    return message<"drawnByFunction">(name, "d" + std::string(name.substr(1)));
  if (findDistribution(name) != nullptr) return message<"drawnByFunction">(name, name);
  const auto nearest = nearestName(name, functionNames());
  return nearest ? message<"functionMisspelt">(name, *nearest) : message<"functionUnknown">(name);
}

const NamedDistribution& distributionOf(const Term& call) {
  const NamedDistribution* found = findDistribution(call.name);
  if (found == nullptr) throw Refusal(aboutUnknownDistribution(call.name), call.span);
  return *found;
}

}  // namespace ideal::language
