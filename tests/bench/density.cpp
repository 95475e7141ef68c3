// Prints the nanoseconds that one evaluation of a model's density takes: in a batch, alone, and with its gradient.
// The arguments are the model, and then each cell's level, location, trials and correct.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "inference/modes.hpp"
#include "inference/stopwatch.hpp"
#include "models/model.hpp"

namespace ideal {
namespace {

constexpr Index count = 1024;

/// The best of many short rounds, since V8 optimises a function only between calls.
double nanoseconds(auto round) {
  double least = infinity;
  for (int i = 0; i < 300; ++i) {
    Stopwatch stopwatch;
    stopwatch.time(round);
    least = std::min(least, stopwatch.seconds());
  }
  return 1e9 * least / count;
}

void report(std::span<char*> arguments) {
  Cells cells;
  for (std::size_t i = 2; i + 3 < arguments.size(); i += 4) {
    const auto number = [&](std::size_t field) { return std::strtod(arguments[i + field], nullptr); };
    Cell& cell = cells.emplace_back();
    cell.level = number(0);
    cell.location = static_cast<int>(number(1));
    cell.trials = number(2);
    cell.correct = number(3);
  }
  const std::string model = arguments[1];
  const auto curve = model == "psychometric" ? std::optional(ModelOptions{.task = "2afc"}) : std::nullopt;
  const auto posterior = posteriorOf({.model = model, .curve = curve}, cells);
  const Density& density = *posterior;
  const Vector peak = findModes(density).front().point;
  const Matrix points = peak.transpose().replicate(count, 1);
  Vector gradient;
  const auto oneByOne = [&](auto&... more) {
    double sum = 0;
    for (Index i = 0; i < count; ++i) sum += density.logDensity(peak, more...);
    return sum;
  };
  std::printf("{\"auto\": %f, \"metropolis\": %f, \"nuts\": %f}\n",
              nanoseconds([&] { return density.logDensities(points); }), nanoseconds([&] { return oneByOne(); }),
              nanoseconds([&] { return oneByOne(gradient); }));
}

}  // namespace
}  // namespace ideal

// NOLINTNEXTLINE(bugprone-exception-escape): a refusal should end the benchmark.
int main(int count, char** arguments) { ideal::report({arguments, static_cast<std::size_t>(count)}); }
