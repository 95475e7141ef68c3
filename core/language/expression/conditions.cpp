#include "language/expression/conditions.hpp"

#include <algorithm>

#include "language/expression/kernels.hpp"

namespace ideal::language {
namespace {

struct Comparison {
  static constexpr int arity = 2;
  static constexpr Response response = Response::stepped;
  static constexpr Whole whole = Whole::always;
  static Interval range(Interval /*x*/, Interval /*y*/) { return {0, 1}; }
};

struct Less : Comparison {
  static double value(double x, double y) { return static_cast<double>(x < y); }
  static std::optional<Expr> simplified(Exprs both) {
    if (both[0].range()[1] < both[1].range()[0] || both[0].is(-infinity) || both[1].is(infinity)) return 1;
    return both[0].range()[0] >= both[1].range()[1] ? std::optional<Expr>(0) : std::nullopt;
  }
};

struct LessOrEqual : Comparison {
  static double value(double x, double y) { return static_cast<double>(x <= y); }
  static std::optional<Expr> simplified(Exprs both) {
    if (both[0].range()[1] <= both[1].range()[0]) return 1;
    return both[0].range()[0] > both[1].range()[1] ? std::optional<Expr>(0) : std::nullopt;
  }
};

struct Equal : Comparison {
  static double value(double x, double y) {
    constexpr double rounding = 16 * std::numeric_limits<double>::epsilon();
    return static_cast<double>(x == y || std::abs(x - y) < rounding * std::max({1.0, std::abs(x), std::abs(y)}));
  }
};

Interval hull(std::span<const Interval> ranges) {
  Interval all{infinity, -infinity};
  for (const auto& [lower, upper] : ranges) all = {std::fmin(all[0], lower), std::fmax(all[1], upper)};
  return all;
}

struct Choosing {
  static constexpr int arity = 3;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  static double value(double condition, double ifTrue, double ifFalse) { return condition != 0 ? ifTrue : ifFalse; }
  static std::array<double, 3> slopes(double /*result*/, double condition, double /*ifTrue*/, double /*ifFalse*/) {
    return {0, value(condition, 1, 0), value(condition, 0, 1)};
  }
  static Interval range(Interval /*condition*/, Interval ifTrue, Interval ifFalse) { return hull({{ifTrue, ifFalse}}); }
  static std::optional<Expr> simplified(Exprs all) {
    const auto& [condition, ifTrue, ifFalse] = std::tie(all[0], all[1], all[2]);
    if (condition.isConstant()) return condition.is(0) ? ifFalse : ifTrue;
    if (ifTrue.isSame(ifFalse)) return ifTrue;
    // A smooth condition would hide its jump, which a comparison shows.
    if (condition.isSmooth()) return ifElse(equal(condition, 0), ifFalse, ifTrue);
    if (!condition.is(comparingLess) && !condition.is(comparingLessOrEqual)) return std::nullopt;
    // This is how a model clamps a value, and it has a kink but no jump.
    if (condition.argument(0).isSame(ifTrue) && condition.argument(1).isSame(ifFalse)) return min(ifTrue, ifFalse);
    if (condition.argument(1).isSame(ifTrue) && condition.argument(0).isSame(ifFalse)) return max(ifTrue, ifFalse);
    return std::nullopt;
  }
};

/// The arguments are the index, the first option's index, and the options.
struct Selecting {
  static constexpr int arity = 0;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  /// The chosen option's place among `count` arguments, or 0 if there is none.
  static std::size_t place(double index, double first, std::size_t count) {
    const double at = index - first + 2;
    return at >= 2 && at < real(count) && isWholeNumber(at) ? static_cast<std::size_t>(at) : 0;
  }
  static double value(Numbers all) {
    const std::size_t at = place(all[0], all[1], all.size());
    return at == 0 ? notANumber : all[at];
  }
  static Interval range(std::span<const Interval> all) { return hull(all.subspan(2)); }
  static std::optional<Expr> simplified(Exprs all) {
    if (!all[0].isConstant()) return std::nullopt;
    const std::size_t at = place(all[0].number(), all[1].number(), all.size());
    return at == 0 ? notANumber : all[at];
  }
  static void forward(Calls calls, const Frame& frame) {
    kernels::eachCall(calls, arity, [values = frame.values](Slot result, Calls slots) {
      const std::size_t at = place(values[slots[0]], values[slots[1]], slots.size());
      values[result] = at == 0 ? notANumber : values[slots[at]];
    });
  }
  static void backward(Calls calls, const Frame& frame) {
    kernels::eachCall(calls, arity, [&](Slot result, Calls slots) {
      const std::size_t at = place(frame.values[slots[0]], frame.values[slots[1]], slots.size());
      if (at != 0) frame.adjoints[slots[at]] += frame.adjoints[result];
    });
  }
};

template <bool Greatest>
struct Extreme {
  static constexpr int arity = 2;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  static bool takesFirst(double x, double y) { return std::isnan(x) || (Greatest ? x >= y : x <= y); }
  static double value(double x, double y) { return takesFirst(x, y) ? x : y; }
  static std::array<double, 2> slopes(double /*result*/, double x, double y) {
    return takesFirst(x, y) ? std::array{1.0, 0.0} : std::array{0.0, 1.0};
  }
  static Interval range(Interval x, Interval y) { return {value(x[0], y[0]), value(x[1], y[1])}; }
  static std::optional<Expr> simplified(Exprs both) {
    if (both[0].isSame(both[1]) || both[0].range()[1] <= both[1].range()[0]) return both[Greatest ? 1 : 0];
    if (both[1].range()[1] <= both[0].range()[0]) return both[Greatest ? 0 : 1];
    return std::nullopt;
  }
};

/// The arguments are the rank and the values.
struct Ordering {
  static constexpr int arity = 0;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  static constexpr int cost = 3;
  static double value(Numbers all) {
    std::vector<double> values(all.begin() + 1, all.end());
    if (std::ranges::any_of(values, [](double one) { return std::isnan(one); })) return notANumber;
    const auto wanted = values.begin() + static_cast<std::ptrdiff_t>(all[0]);
    std::ranges::nth_element(values, wanted);
    return *wanted;
  }
  static void slopes(double result, Numbers all, std::span<double> found) {
    std::ranges::fill(found, 0);
    const auto held = std::find(all.begin() + 1, all.end(), result);
    if (held != all.end()) found[held - all.begin()] = 1;
  }
  static Interval range(std::span<const Interval> all) { return hull(all.subspan(1)); }
};

struct Indicating {
  static constexpr int arity = 1;
  static constexpr Response response = Response::stepped;
  static double value(double condition) { return std::abs(condition) > 0 ? 0 : -infinity; }
};

struct Validating {
  static constexpr int arity = 3;
  static constexpr Response response = Response::flat;
  static double value(double x, double lower, double upper) { return x >= lower && x <= upper ? 0 : -infinity; }
  static std::optional<Expr> simplified(Exprs all) {
    const auto [lower, upper] = all[0].range();
    return lower >= all[1].number() && upper <= all[2].number() ? std::optional<Expr>(0) : std::nullopt;
  }
};

constexpr Primitive comparingEqual = primitiveOf<Equal>("equal");
constexpr Primitive choosing = primitiveOf<Choosing>("ifElse");
constexpr Primitive least = primitiveOf<Extreme<false>>("min");
constexpr Primitive greatest = primitiveOf<Extreme<true>>("max");
constexpr Primitive indicating = primitiveOf<Indicating>("logIndicator");
constexpr Primitive validating = primitiveOf<Validating>("logValidity");

}  // namespace

constexpr Primitive comparingLess = primitiveOf<Less>("less");
constexpr Primitive comparingLessOrEqual = primitiveOf<LessOrEqual>("lessOrEqual");
constexpr Primitive selecting = primitiveOf<Selecting>("select");
constexpr Primitive ordering = primitiveOf<Ordering>("orderStatistic");

Expr less(const Expr& x, const Expr& y) { return call(comparingLess, {x, y}); }
Expr lessOrEqual(const Expr& x, const Expr& y) { return call(comparingLessOrEqual, {x, y}); }
Expr equal(const Expr& x, const Expr& y) { return call(comparingEqual, {x, y}); }
Expr min(const Expr& x, const Expr& y) { return call(least, {x, y}); }
Expr max(const Expr& x, const Expr& y) { return call(greatest, {x, y}); }
Expr logIndicator(const Expr& condition) { return call(indicating, {condition}); }
Expr logValidity(const Expr& x, Interval valid) { return call(validating, {x, valid[0], valid[1]}); }

Expr ifElse(const Expr& condition, const Expr& ifTrue, const Expr& ifFalse) {
  return call(choosing, {condition, ifTrue, ifFalse});
}

Expr select(const Expr& index, double first, Exprs options) {
  if (index.isConstant()) {
    const std::size_t at = Selecting::place(index.number(), first, options.size() + 2);
    return at == 0 ? notANumber : options[at - 2];
  }
  std::vector<Expr> arguments{index, first};
  arguments.append_range(options);
  return call(selecting, arguments);
}

Expr selected(const Expr& selection, double index) {
  const std::size_t at = Selecting::place(index, selection.argument(1).number(), selection.arity());
  return at == 0 ? notANumber : selection.argument(at);
}

Expr orderStatistic(std::size_t rank, Exprs values) {
  if (values.size() == 1) return values[0];
  std::vector<Expr> arguments{real(rank)};
  arguments.append_range(values);
  return call(ordering, arguments);
}

}  // namespace ideal::language
