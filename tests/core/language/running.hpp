// Shorthand for the tests that compile a model's text, or sample it.
#pragma once

#include <numbers>

#include "diagnostics/convergence.hpp"
#include "language/data/reading.hpp"
#include "language/graph/expansion.hpp"
#include "language/run/sampling_job.hpp"
#include "language/sampling/part_program.hpp"
#include "support.hpp"

namespace ideal::language::run_test {

using Names = std::vector<std::string>;

inline DataSet dataFrom(const std::string& text) { return text.empty() ? DataSet() : readData(text); }

/// A short run. The statements are put in a model block, from line 1, and the data are in R's format.
inline SamplingRequest requestFor(const std::string& statements, const std::string& data = "", Names monitor = {}) {
  return {.model = "model {" + statements + "}",
          .data = dataFrom(data),
          .monitor = std::move(monitor),
          .draws = 1000,
          .chains = 2,
          .keepDraws = true};
}

inline SamplingRequest byMethod(const std::string& method, SamplingRequest request) {
  request.method = method;
  return request;
}

inline SamplingResult resultOf(const SamplingRequest& request, std::optional<Reductions> reductions = {}) {
  SamplingJob job(request, reductions);
  while (!job.advance()) {
  }
  return present(job.result());
}

template <class T>
T entryOf(const Named<T>& entries, const std::string& name) {
  const T* found = lookUp(entries, name);
  if (found == nullptr) throw std::out_of_range(name);
  return *found;
}

inline Array drawsOf(const SamplingResult& result, const std::string& name) {
  return entryOf(present(result.draws), name);
}

inline std::string wordsOf(const std::vector<Message>& messages) {
  return withCommas(mapped(messages, [](const Message& one) { return toString(one); }));
}
inline std::string planOf(const SamplingResult& result) { return wordsOf(result.plan); }
inline std::string warningsIn(const SamplingResult& result) {
  return wordsOf(mapped(result.warnings, &Remark::message));
}

/// Of the mean of some function of the draws. It is NaN unless the chains are good enough to tell.
inline double errorOf(const SamplingResult& result, const Array& values) {
  const Convergence convergence = convergenceOf(values.reshaped(result.drawsPerChain, result.chains));
  return convergence.essBulk > 40 ? convergence.mcse + 1e-12 : notANumber;
}

inline void checkExpectation(const SamplingResult& result, const Array& values, double expected) {
  CHECK_THAT(values.mean(), withinError(expected, errorOf(result, values)));
}

inline void checkMoments(const SamplingResult& result, const std::string& name, double mean, double variance) {
  CAPTURE(name, planOf(result));
  const Array draws = drawsOf(result, name);
  checkExpectation(result, draws, mean);
  checkExpectation(result, (draws - mean).square(), variance);
}

inline double normalBelow(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }
inline double normalAt(double x, double mean = 0, double sd = 1) {
  return std::exp(-std::pow((x - mean) / sd, 2) / 2) / (sd * std::sqrt(2 * std::numbers::pi));
}

/// A model's log density after the reductions, by the coordinates of the unknowns that are left.
class ReducedDensity {
 public:
  struct Height {
    double logDensity = 0;
    Named<double> slopes{};
  };

  explicit ReducedDensity(const SamplingRequest& request, const Reductions& reductions = {})
      : expanded_(expand(request.model, request.data)), target_(targetOf(expanded_, reductions)) {}

  const std::vector<Part>& parts() const { return target_.parts; }
  std::string plan() const { return wordsOf(target_.model.plan); }

  /// Every unknown that is left must be named.
  Height at(const Named<double>& coordinates) const {
    Height height;
    for (const Part& part : target_.parts) {
      PartProgram program(target_.model.graph, part);
      const Names names = mapped(part.unknowns, [&](const SampledUnknown& unknown) {
        const RandomNode& node = expanded_.nodes[target_.model.factors[unknown.factor].origin];
        return nameOf(expanded_, expanded_.relations[node.relation]);
      });
      for (Index place = 0; const std::string& name : names) program.input(place++) = entryOf(coordinates, name);
      height.logDensity += program.logDensity();
      program.differentiate();
      for (Index place = 0; const std::string& name : names) height.slopes.emplace_back(name, program.slope(place++));
    }
    return height;
  }

 private:
  ExpandedModel expanded_;
  Target target_;
};

/// Holds what is left of a model with one unknown, called `m`, to a log density, apart from a constant.
inline void checkCurve(const ReducedDensity& density, const std::function<double(double)>& expected) {
  CAPTURE(density.plan());
  const double constant = density.at({{"m", 0.1}}).logDensity - expected(0.1);
  for (const double m : {-1.3, 0.7, 2.1}) {
    const auto [logDensity, slopes] = density.at({{"m", m}});
    CHECK_THAT(logDensity - constant, WithinAbs(expected(m), 1e-8));
    CHECK_THAT(entryOf(slopes, "m"), WithinAbs((expected(m + 1e-5) - expected(m - 1e-5)) / 2e-5, 1e-5));
  }
}

/// Whole numbers from `first` to `last`.
inline int anyOf(Rng& rng, int first, int last) { return first + static_cast<int>(rng.uniform() * (last - first + 1)); }

/// Puts each value in place of its name, such as `$c`, in turn.
inline std::string filledIn(std::string text, const Named<double>& values) {
  for (const auto& [name, value] : values) {
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at))
      text.replace(at, name.size(), value < 0 ? "(" + toString(value) + ")" : toString(value));
  }
  return text;
}

/// Such as `y <- c(1, 2)`, on a line of its own.
inline std::string listed(const std::string& name, const Array& values) {
  return name + " <- c(" + withCommas(mapped(values, [](double one) { return toString(one); })) + ")\n";
}

}  // namespace ideal::language::run_test
