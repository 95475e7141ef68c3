// Makes a `Primitive` from a struct that gives its formula: `constexpr Primitive sine = primitiveOf<Sine>("sin")`.
//
// The struct has `arity` and `value(x, y)`. With an arity of 0 it takes any number of arguments, as `value(Numbers)`.
// The rest is optional:
//   slopes(result, x, y)    An array of the partial derivatives, or for any number `slopes(result, Numbers, out)`.
//                           A smooth primitive without them is differentiated by central differences.
//   simd = true             `value` and `slopes` are templates that also take a `Batch`.
//   range(x, y)             From the arguments' intervals. `increasing = true` derives it for one argument.
//   simplified(Exprs)       An optional `Expr`.
//   response, whole, cost   As in `Primitive`.
#pragma once

#include <algorithm>
#include <tuple>
#include <utility>

#include "language/expression/expr.hpp"
#include "math/scalar.hpp"

namespace ideal::language {
namespace kernels {

template <class F>
concept Simd = F::simd;

/// Calls `function` with what `get` gives for each argument of `F`.
template <class F>
[[gnu::always_inline]] inline auto withArguments(auto function, auto get) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    return function(get(I)...);
  }(std::make_index_sequence<F::arity>());
}

template <class F>
double value(Numbers numbers) {
  if constexpr (F::arity == 0)
    return F::value(numbers);
  else
    return withArguments<F>([](auto... each) { return F::value(each...); }, [&](std::size_t i) { return numbers[i]; });
}

template <class F>
concept HasSlopes = (F::arity == 0 && requires(Numbers in, std::span<double> out) { F::slopes(0.0, in, out); }) ||
                    requires { F::slopes(0.0, 0.0); } || requires { F::slopes(0.0, 0.0, 0.0); } ||
                    requires { F::slopes(0.0, 0.0, 0.0, 0.0); };

template <class F>
Interval range(std::span<const Interval> ranges) {
  if constexpr (requires { F::increasing; })
    return {F::value(ranges[0][0]), F::value(ranges[0][1])};
  else if constexpr (!requires { F::range; })
    return {-infinity, infinity};
  else if constexpr (F::arity == 0)
    return F::range(ranges);
  else
    return withArguments<F>([](auto... each) { return F::range(each...); }, [&](std::size_t i) { return ranges[i]; });
}

/// Fewer calls than this are faster one at a time than in a batch.
inline constexpr std::ptrdiff_t fewestForBatch = 4;

/// One operand of `filled` calls that lie `stride` slots apart. Spare lanes repeat the last.
[[gnu::always_inline]] inline Batch gathered(const double* buffer, const Slot* first, std::ptrdiff_t stride,
                                             std::ptrdiff_t filled) {
  Batch batch;
  for (std::size_t i = 0; i < Batch::count; ++i) {
    std::array<double, Register::size> each;  // NOLINT(*-member-init)
    for (std::size_t j = 0; j < each.size(); ++j)
      each[j] = buffer[first[stride * std::min(static_cast<std::ptrdiff_t>(i * Register::size + j), filled - 1)]];
    batch.registers[i] = Register::load_unaligned(each.data());
  }
  return batch;
}

template <class F>
void forward(Calls calls, const Frame& frame) {
  constexpr std::ptrdiff_t stride = F::arity + 1;
  const auto formula = [](const auto&... each) { return F::value(each...); };
  double* const values = frame.values;
  const Slot* at = calls.data();
  std::ptrdiff_t left = std::ssize(calls) / stride;
  if constexpr (Simd<F>) {
    while (left >= fewestForBatch) {
      const std::ptrdiff_t filled = std::min<std::ptrdiff_t>(left, lanes);
      std::array<double, lanes> results;  // NOLINT(*-member-init)
      withArguments<F>(formula, [&](std::size_t i) {
        return gathered(values, at + 1 + i, stride, filled);
      }).store(results.data());
      for (std::ptrdiff_t lane = 0; lane < filled; ++lane, --left, at += stride) values[*at] = results[lane];
    }
  }
  for (; left > 0; --left, at += stride)
    values[*at] = withArguments<F>(formula, [&](std::size_t i) { return values[at[1 + i]]; });
}

// A call whose adjoint is 0 is skipped. It may lie on a branch that wasn't taken, where its slopes are not numbers.
template <class F>
void backward(Calls calls, const Frame& frame) {
  constexpr std::ptrdiff_t stride = F::arity + 1;
  const double* const values = frame.values;
  double* const adjoints = frame.adjoints;
  const Slot* at = calls.data();
  std::ptrdiff_t left = std::ssize(calls) / stride;
  if constexpr (Simd<F>) {
    while (left >= fewestForBatch) {
      const std::ptrdiff_t filled = std::min<std::ptrdiff_t>(left, lanes);
      const auto slopes = withArguments<F>(
          [&](const auto&... each) { return F::slopes(gathered(values, at, stride, filled), each...); },
          [&](std::size_t i) { return gathered(values, at + 1 + i, stride, filled); });
      std::array<std::array<double, lanes>, F::arity> stored;  // NOLINT(*-member-init)
      for (std::size_t i = 0; i < F::arity; ++i) slopes[i].store(stored[i].data());
      for (std::ptrdiff_t lane = 0; lane < filled; ++lane, --left, at += stride) {
        const double adjoint = adjoints[*at];
        if (adjoint == 0) continue;
        for (std::size_t i = 0; i < F::arity; ++i) adjoints[at[1 + i]] += adjoint * stored[i][lane];
      }
    }
  }
  for (; left > 0; --left, at += stride) {
    const double adjoint = adjoints[*at];
    if (adjoint == 0) continue;
    const auto slopes = withArguments<F>([&](auto... each) { return F::slopes(values[*at], each...); },
                                         [&](std::size_t i) { return values[at[1 + i]]; });
    for (std::size_t i = 0; i < F::arity; ++i) adjoints[at[1 + i]] += adjoint * slopes[i];
  }
}

/// Gives `visit` the result's slot and the arguments' slots of each call. `arity` is the primitive's.
[[gnu::always_inline]] inline void eachCall(Calls calls, int arity, auto visit) {
  for (const Slot *at = calls.data(), *end = at + calls.size(); at != end;) {
    const Slot result = *at++;
    const Calls arguments = arity == 0 ? Calls(at + 1, *at) : Calls(at, static_cast<std::size_t>(arity));
    visit(result, arguments);
    at = arguments.data() + arguments.size();
  }
}

/// The arguments' values, in the frame's scratch space, which has as much room again after them.
std::span<double> valuesOf(Calls arguments, const Frame& frame);

void forwardOfAny(Calls calls, const Frame& frame, double (*value)(Numbers));
void backwardOfAny(Calls calls, const Frame& frame, void (*slopes)(double, Numbers, std::span<double>));
void backwardByDifferences(Calls calls, const Frame& frame, int arity, double (*value)(Numbers));

}  // namespace kernels

template <class F>
constexpr Primitive primitiveOf(std::string_view name) {
  Primitive made{.name = name,
                 .arity = F::arity,
                 .response = Response::smooth,
                 .whole = Whole::never,
                 .cost = 1,
                 .value = kernels::value<F>,
                 .range = kernels::range<F>,
                 .simplified = nullptr,
                 .forward = nullptr,
                 .backward = nullptr};
  if constexpr (requires { F::response; }) made.response = F::response;
  if constexpr (requires { F::whole; }) made.whole = F::whole;
  if constexpr (requires { F::cost; }) made.cost = F::cost;
  if constexpr (requires { F::simplified; }) made.simplified = F::simplified;

  if constexpr (requires { F::forward; })
    made.forward = F::forward;
  else if constexpr (F::arity == 0)
    made.forward = [](Calls calls, const Frame& frame) { kernels::forwardOfAny(calls, frame, kernels::value<F>); };
  else
    made.forward = kernels::forward<F>;

  if (made.response != Response::smooth) return made;
  if constexpr (requires { F::backward; })
    made.backward = F::backward;
  else if constexpr (!kernels::HasSlopes<F>)
    made.backward = [](Calls calls, const Frame& frame) {
      kernels::backwardByDifferences(calls, frame, F::arity, kernels::value<F>);
    };
  else if constexpr (F::arity == 0)
    made.backward = [](Calls calls, const Frame& frame) { kernels::backwardOfAny(calls, frame, F::slopes); };
  else
    made.backward = kernels::backward<F>;
  return made;
}

}  // namespace ideal::language
