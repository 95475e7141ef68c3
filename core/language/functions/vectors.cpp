// Functions that build or rearrange a vector.
#include "language/distributions/formulas/pieces.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/functions/named_function.hpp"
#include "math/require.hpp"

namespace ideal::language {
namespace {

/// Each result depends on every unknown, so the expressions grow as the square of this.
constexpr std::size_t mostUnknownsSorted = 1000;

/// The places of constants, from the least to the greatest. Ties keep their order.
std::vector<std::size_t> placesInOrder(std::string_view name, Exprs x) {
  std::vector<std::pair<double, std::size_t>> placed;
  for (const Expr& element : x) {
    require<"sortingNotNumber">(!std::isnan(element.number()), name);
    placed.emplace_back(element.number(), placed.size());
  }
  std::ranges::sort(placed);
  return mapped(placed, [](const auto& pair) { return pair.second; });
}

std::vector<Expr> ranksOf(std::string_view name, Exprs x) {
  std::vector<Expr> ranks(x.size());
  if (areConstant(x)) {
    for (double rank = 0; const std::size_t place : placesInOrder(name, x)) ranks[place] = ++rank;
    return ranks;
  }
  require<"tooManyToSort">(x.size() <= mostUnknownsSorted, name, mostUnknownsSorted, x.size());
  std::vector<Expr> before(x.size());
  for (std::size_t i = 0; i < x.size(); ++i) {
    for (std::size_t j = 0; j < x.size(); ++j) before[j] = j < i ? 1 - less(x[i], x[j]) : less(x[j], x[i]);
    before[i] = 1;
    ranks[i] = sum(before);
  }
  return ranks;
}

ExprArray orderOf(Arguments one) {
  const Exprs x = one[0].elements;
  if (areConstant(x))
    return vectorOf(mapped(placesInOrder("order", x), [](std::size_t i) { return Expr(real(i + 1)); }));
  const std::vector<Expr> ranks = ranksOf("order", x);
  std::vector<Expr> places(x.size());
  std::ranges::generate(places, [place = 0.0] mutable { return ++place; });
  return vectorOf(mapped(places, [&](const Expr& wanted) {
    const Expr place = dot(places, mapped(ranks, [&](const Expr& rank) { return equal(rank, wanted); }));
    // This changes no value, but shows that it is a valid index.
    return min(max(place, 1), real(x.size()));
  }));
}

ExprArray sorted(Arguments one) {
  const Exprs x = one[0].elements;
  if (areConstant(x)) return vectorOf(mapped(placesInOrder("sort", x), [&](std::size_t i) { return x[i]; }));
  require<"tooManyToSort">(x.size() <= mostUnknownsSorted, "sort", mostUnknownsSorted, x.size());
  std::vector<Expr> result(x.size());
  for (std::size_t rank = 0; rank < x.size(); ++rank) result[rank] = orderStatistic(rank, x);
  return vectorOf(std::move(result));
}

ExprArray repeated(Arguments both) {
  const Exprs x = both[0].elements;
  const Exprs times = both[1].elements;
  require<"repeatsMismatch">(times.size() == 1 || times.size() == x.size(), x.size(), times.size());
  require<"repeatsUnknown">(areConstant(times));
  for (const Expr& count : times)
    require<"repeatsNotCount">(contains(LawDomain::count, count.number()), count.number());
  const double length = sum(times).number() * (times.size() == 1 ? real(x.size()) : 1);
  require<"resultTooLarge">(length <= mostResultElements, "rep", length, mostResultElements);
  std::vector<Expr> result;
  if (times.size() == 1) {
    while (real(result.size()) < length) result.append_range(x);
  } else {
    for (std::size_t i = 0; i < x.size(); ++i)
      result.insert(result.end(), static_cast<std::size_t>(times[i].number()), x[i]);
  }
  return vectorOf(std::move(result));
}

constexpr auto vectorTable = std::to_array<NamedFunction>({
    {"c", "x, …", +[](Arguments all) { return vectorOf(elementsOf(all)); }, "c(1:2, 5) = c(1, 2, 5)"},
    {"order", "x", orderOf, "order(c(30, 10, 20)) = c(2, 3, 1)"},
    {"rank", "x", +[](Arguments one) { return vectorOf(ranksOf("rank", one[0].elements)); },
     "rank(c(30, 10, 20)) = c(3, 1, 2)"},
    {"rep", "x, times", repeated, "rep(1:2, 2) = c(1, 2, 1, 2), rep(1:2, c(2, 1)) = c(1, 1, 2)"},
    {"sort", "x", sorted, "sort(c(30, 10, 20)) = c(10, 20, 30)"},
});

}  // namespace

FunctionFamily vectorFunctions() { return vectorTable; }

}  // namespace ideal::language
