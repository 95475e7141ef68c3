#include "analysis/lab/class_fit.hpp"

#include "analysis/lab/noise_split.hpp"
#include "math/dual.hpp"
#include "models/coordinate.hpp"

namespace ideal {
namespace {

// Each person's draws are counted in bins of log efficiency.
constexpr std::size_t bins = 260;
constexpr double lowest = -8.6;
constexpr double width = 0.04;

/// The share of the draws in each bin from `first` to the last that has any.
struct Histogram {
  std::size_t first;
  std::vector<double> shares;
};

Histogram histogramOf(const std::vector<double>& draws) {
  const auto binOf = [](double draw) { return static_cast<std::size_t>((log(draw) - lowest) / width); };
  const auto [least, most] = std::ranges::minmax(draws);
  Histogram histogram{.first = binOf(least), .shares = std::vector<double>(binOf(most) - binOf(least) + 1)};
  for (const double draw : draws) histogram.shares[binOf(draw) - histogram.first] += 1 / real(draws.size());
  return histogram;
}

/// Its coordinates are for the mean and the SD of log efficiency.
class ClassFit final : public Subject, public Density {
 public:
  explicit ClassFit(const ClassRequest& request) : seed_(request.seed) {
    checkEfficiencies(request.efficiencies, 2, 2000);
    for (const auto& draws : request.efficiencies) people_.push_back(histogramOf(draws));
  }

  Index dimension() const override { return 2; }
  Index cost() const override { return Index{bins} / 4 + 4 * std::ssize(people_); }
  double logDensity(const Vector& point) const override { return logJoint(point[0], point[1]); }
  double logDensity(const Vector& point, Vector& gradient) const override {
    const Dual<2> joint = logJoint(Dual<2>::variable(point[0], 0), Dual<2>::variable(point[1], 1));
    gradient = Eigen::Map<const Vector>(joint.gradient.data(), 2);
    return gradient.allFinite() ? joint.value : -infinity;
  }
  Array logDensities(const Matrix& points) const override {
    return mapRows(points, [&](auto load) { return logJoint(load(0), load(1)); });
  }

  std::unique_ptr<Run> start() override {
    const auto valuesAt = [this](const Matrix& points) -> Matrix {
      return Matrix::NullaryExpr(points.rows(), 2, [&](Index row, Index axis) {
        return exp((axis == 0 ? mean_ : sd_).valueAt(points(row, axis)));
      });
    };
    return startRun(*this,
                    {.valuesAt = valuesAt,
                     .columns = 2,
                     .monitored = {{.column = 0, .support = {0, infinity}}, {.column = 1, .support = {1, infinity}}}},
                    {.attempts = attemptsFor("auto", 2), .chains = {.seed = seed_}});
  }

  void report(const Approximation& found, bool /*finished*/, FitResult& result) const override {
    const Verdict verdict{.status = found.converged ? Status::estimate : Status::unconverged};
    result.parameters = {{"typical", estimateOf(found.marginals[0], verdict, meanPrior_.described())},
                         {"spread", estimateOf(found.marginals[1], verdict, sdPrior_.described())}};
  }

 private:
  template <class T>
  T logJoint(const T& first, const T& second) const {
    const auto [mean, byFirst] = mean_.map(first);
    const auto [sd, bySecond] = sd_.map(second);
    // Half a bin is added in quadrature, so that a population narrower than a bin can't fall between two.
    const T precision = 1.0 / (sd * sd + width * width / 4);
    std::array<T, bins> heights;
    for (std::size_t bin = 0; T& height : heights) {
      const T offset = lowest + (real(bin++) + 0.5) * width - mean;
      // The floor keeps a person who is far from the rest from making the density 0.
      height = exp(-0.5 * precision * offset * offset) + 1e-300;
    }
    T sum = sdPrior_.logDensity(sd) + log(byFirst * bySecond) + 0.5 * real(people_.size()) * log(precision);
    for (const auto& [firstBin, shares] : people_) {
      T likelihood(0.0);
      for (std::size_t bin = firstBin; const double share : shares) likelihood = likelihood + share * heights[bin++];
      sum = sum + log(likelihood);
    }
    return select(sum < infinity, sum, T(-infinity));
  }

  Seed seed_;
  std::vector<Histogram> people_;
  Prior meanPrior_{Uniform{lowest, lowest + bins* width}};
  Prior sdPrior_ = Prior(Normal{0, 1}).within({0, infinity});
  Coordinate mean_{meanPrior_};
  Coordinate sd_{sdPrior_};
};

}  // namespace

Fit fitClass(const ClassRequest& request) { return Fit(std::make_unique<ClassFit>(request)); }

}  // namespace ideal
