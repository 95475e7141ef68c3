// Random models in which a mean m and a scale s govern a few trials of different kinds, against quadrature.
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

/// At one m and s: the chance of a trial's data, and that times the expectation of its hidden value.
using Integrals = Eigen::Array2d;

/// Its hidden value is x$i, and it sees y$i.
struct RandomTrial {
  std::string statements;
  double seen;
  std::function<Integrals(double m, double s)> integrals;
};

/// Of a likelihood that is smooth in a normal hidden value.
Integrals overNormal(double m, double s, const std::function<double(double)>& likelihood) {
  constexpr double step = 0.3;
  Integrals sum = Integrals::Zero();
  for (int i = -18; i <= 18; ++i) {
    const double x = m + s * step * i;
    sum += step * normalAt(step * i) * likelihood(x) * Integrals(1, x);
  }
  return sum;
}

/// Of a normal hidden value which, plus further noise, lies between two bounds.
Integrals betweenBounds(double m, double s, double noise, Interval bounds) {
  const double sd = std::hypot(s, noise);
  const double from = (bounds[0] - m) / sd;
  const double to = (bounds[1] - m) / sd;
  const double mass = from > 0 ? normalBelow(-from) - normalBelow(-to) : normalBelow(to) - normalBelow(from);
  return {mass, m * mass + s * s / sd * (normalAt(from) - normalAt(to))};
}

/// The reductions leave nothing of the kinds before this one.
constexpr int firstKeptKind = 7;

RandomTrial trialOfKind(int kind, double c, Rng& rng) {
  const double y = anyOf(rng, -8, 8) / 4.0;
  const int band = anyOf(rng, 0, 2);
  const std::array ends{-infinity, c, c + 1, infinity};
  switch (kind) {
    case 0:
      return {"x$i ~ dbern(0.3); y$i ~ dnorm(m + $c * x$i, (1 + 3 * x$i) / s^2)", y, [=](double m, double s) {
                const double on = 0.3 * normalAt(y, m + c, s / 2);
                return Integrals(0.7 * normalAt(y, m, s) + on, on);
              }};
    case 1:
      return {"x$i ~ dnorm(m, 1 / s^2); y$i ~ dbern(0.1 + 0.7 * step($c - x$i))", 1, [=](double m, double s) {
                return Integrals(0.1 * Integrals(1, m) + 0.7 * betweenBounds(m, s, 0, {-infinity, c}));
              }};
    case 2:
      return {"x$i ~ dnorm(m, 1 / s^2); e$i ~ dnorm(x$i, 4); y$i ~ dnorm(step(e$i - $c) + (e$i > $c + 1), 1)", y,
              [=](double m, double s) {
                Integrals sum = Integrals::Zero();
                for (int k = 0; k < 3; ++k) sum += normalAt(y, k) * betweenBounds(m, s, 0.5, {ends[k], ends[k + 1]});
                return sum;
              }};
    case 3:
      return {"x$i ~ dnorm(m, 1 / s^2); y$i ~ dinterval(x$i, c($c, $c + 1))", real(band),
              [=](double m, double s) { return betweenBounds(m, s, 0, {ends[band], ends[band + 1]}); }};
    case 4:
      return {"x$i ~ dexp(s * exp(m / 4)); y$i ~ dinterval(x$i, 1 + $c / 2)", 1, [=](double m, double s) {
                const double rate = s * std::exp(m / 4);
                return Integrals(std::exp(-rate * (1 + c / 2)) * Integrals(1, 1 + c / 2 + 1 / rate));
              }};
    case 5:
      return {"x$i ~ dpois(s); y$i ~ dinterval(x$i, 1)", 1,
              [](double /*m*/, double s) { return Integrals(1 - (1 + s) * std::exp(-s), s - s * std::exp(-s)); }};
    case 6:
      return {"z$i ~ dbern(0.4); x$i ~ dnorm(m + z$i, 1 / s^2); y$i ~ dbern(x$i > $c)", 1, [=](double m, double s) {
                return Integrals(0.6 * betweenBounds(m, s, 0, {c, infinity}) +
                                 0.4 * betweenBounds(m + 1, s, 0, {c, infinity}));
              }};
    case firstKeptKind:
      return {"x$i ~ dnorm(m, 1 / s^2); y$i ~ dbin(ilogit(x$i + $c), 4)", 1, [=](double m, double s) {
                return overNormal(m, s, [&](double x) { return std::exp(x + c) / std::pow(1 + std::exp(x + c), 4); });
              }};
    default:
      return {"for (j in 1:2) { r$i[j] ~ dnorm(m, 1 / s^2) }; o$i <- sort(r$i); x$i <- o$i[2]; y$i ~ dnorm(x$i, 1)", y,
              [=](double m, double s) {
                return overNormal(m, s, [&](double x) { return normalBelow((x - m) / s) * normalAt(y, x); });
              }};
  }
}

struct RandomModel {
  RandomModel(int lastKind, Rng& rng) {
    // The observation keeps m and s from being integrated out themselves.
    std::string statements = "m ~ dnorm(0, 1); s ~ dunif(0.5, 2); y ~ dnorm(m, 1 / s^2)\n";
    std::string data = "y <- 0.5\n";
    Names monitor{"m", "s"};
    for (int left = anyOf(rng, 2, 4); left > 0; --left) {
      const double c = anyOf(rng, -4, 4) / 4.0;
      const Named<double> values{{"$i", real(trials.size())}, {"$c", c}};
      const RandomTrial& trial = trials.emplace_back(trialOfKind(anyOf(rng, 0, lastKind), c, rng));
      statements += filledIn(trial.statements, values) + "\n";
      data += filledIn("y$i <- ", values) + toString(trial.seen) + "\n";
      monitor.push_back(filledIn("x$i", values));
    }
    request = requestFor(statements, data, monitor);
  }

  /// The posterior's height, and then the expectation of each monitored value, given m and s.
  std::pair<double, Array> at(double m, double s) const {
    double height = normalAt(m) * normalAt(0.5, m, s);
    std::vector<double> expectations{m, s};
    for (const RandomTrial& trial : trials) {
      const Integrals integrals = trial.integrals(m, s);
      height *= integrals[0];
      expectations.push_back(integrals[1] / integrals[0]);
    }
    return {height, arrayOf(expectations)};
  }

  Array posteriorMeans() const {
    Array sums = Array::Zero(std::ssize(request.monitor));
    double total = 0;
    for (const double m : binCentres({-4.5, 4.5}, 30)) {
      for (const double s : binCentres({0.5, 2}, 20)) {
        const auto [height, expectations] = at(m, s);
        sums += height * expectations;
        total += height;
      }
    }
    return sums / total;
  }

  std::vector<RandomTrial> trials;
  SamplingRequest request;
};

}  // namespace

TEST_CASE("random mixtures, comparisons and censoring leave exactly the marginal density") {
  for (int trial = 0; trial < 60; ++trial) {
    Rng rng(2, Purpose::repeat, trial);
    const RandomModel model(firstKeptKind - 1, rng);
    CAPTURE(trial, model.request.model);
    const auto expected = [&](double m, double coordinate) {
      const double share = 1 / (1 + std::exp(-coordinate));
      return std::log(model.at(m, 0.5 + 1.5 * share).first * share * (1 - share));
    };
    const ReducedDensity density(model.request);
    const double m = rng.normal();
    const double s = rng.normal();
    const auto [logDensity, slopes] = density.at({{"m", m}, {"s", s}});
    CHECK_THAT(logDensity - density.at({{"m", 0}, {"s", 0}}).logDensity,
               WithinAbs(expected(m, s) - expected(0, 0), 1e-8));
    CHECK_THAT(entryOf(slopes, "m"), WithinAbs((expected(m + 1e-5, s) - expected(m - 1e-5, s)) / 2e-5, 1e-5));
    CHECK_THAT(entryOf(slopes, "s"), WithinAbs((expected(m, s + 1e-5) - expected(m, s - 1e-5)) / 2e-5, 1e-5));
  }
}

TEST_CASE("random models, with hierarchies and sorting too, have the posterior means that quadrature gives") {
  for (int trial = 0; trial < 16; ++trial) {
    Rng rng(3, Purpose::repeat, trial);
    const RandomModel model(firstKeptKind + 1, rng);
    CAPTURE(trial, model.request.model);
    const SamplingResult result = resultOf(byMethod(trial % 4 == 0 ? "nuts" : "auto", model.request));
    const Array means = model.posteriorMeans();
    for (Index place = 0; const std::string& name : *model.request.monitor) {
      CAPTURE(name);
      checkExpectation(result, drawsOf(result, name), means[place++]);
    }
  }
}

}  // namespace ideal::language::run_test
