#include "language/expression/kernels.hpp"

namespace ideal::language::kernels {

std::span<double> valuesOf(Calls arguments, const Frame& frame) {
  std::vector<double>& scratch = *frame.scratch;
  if (scratch.size() < 2 * arguments.size()) scratch.resize(2 * arguments.size());
  std::ranges::transform(arguments, scratch.begin(), [&](Slot slot) { return frame.values[slot]; });
  return {scratch.data(), arguments.size()};
}

void forwardOfAny(Calls calls, const Frame& frame, double (*value)(Numbers)) {
  eachCall(calls, 0, [&](Slot result, Calls arguments) { frame.values[result] = value(valuesOf(arguments, frame)); });
}

void backwardOfAny(Calls calls, const Frame& frame, void (*slopes)(double, Numbers, std::span<double>)) {
  eachCall(calls, 0, [&](Slot result, Calls arguments) {
    const double adjoint = frame.adjoints[result];
    if (adjoint == 0) return;
    const std::span<double> numbers = valuesOf(arguments, frame);
    const std::span<double> found(numbers.data() + numbers.size(), numbers.size());
    slopes(frame.values[result], numbers, found);
    for (std::size_t i = 0; i < arguments.size(); ++i) frame.adjoints[arguments[i]] += adjoint * found[i];
  });
}

void backwardByDifferences(Calls calls, const Frame& frame, int arity, double (*value)(Numbers)) {
  eachCall(calls, arity, [&](Slot result, Calls arguments) {
    const double adjoint = frame.adjoints[result];
    if (adjoint == 0) return;
    const std::span<double> numbers = valuesOf(arguments, frame);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (arguments[i] < frame.constants) continue;
      // The nudge is relative, so that a positive argument stays positive.
      const double at = numbers[i];
      const double nudge = 1e-6 * (at == 0 ? 1 : std::abs(at));
      const auto slopeTowards = [&](double offset) {
        numbers[i] = at + offset;
        return (value(numbers) - frame.values[result]) / offset;
      };
      const double right = slopeTowards(nudge);
      const double left = slopeTowards(-nudge);
      numbers[i] = at;
      // At the edge of the function's domain only one side has a slope, and a whole-number argument has neither.
      const int sides = static_cast<int>(std::isfinite(left)) + static_cast<int>(std::isfinite(right));
      const double sum = (std::isfinite(left) ? left : 0) + (std::isfinite(right) ? right : 0);
      if (sides > 0) frame.adjoints[arguments[i]] += adjoint * sum / sides;
    }
  });
}

}  // namespace ideal::language::kernels
