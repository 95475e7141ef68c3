// Random networks of discrete nodes, against exact enumeration.
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

using Assignment = std::vector<int>;
constexpr int valuesPerNode = 3;

/// Node i is called xi, and takes the values 0, 1 and 2. It draws on two earlier nodes.
struct NetworkNode {
  std::string statement;
  std::function<double(const Assignment&, int value)> chance;
};

double binomialChance(int k, int n, double p) {
  return k > n ? 0 : (n == 2 && k == 1 ? 2 : 1) * std::pow(p, k) * std::pow(1 - p, n - k);
}

NetworkNode randomNode(int place, bool withZeros, Rng& rng) {
  const int a = anyOf(rng, 0, place - 1);
  const int b = anyOf(rng, 0, place - 1);
  const double w = anyOf(rng, -8, 8) / 8.0;
  const auto written = [&](const std::string& text) {
    return filledIn(text, {{"$i", place}, {"$a", a}, {"$b", b}, {"$w", w}}) + "\n";
  };
  switch (place == 0 ? 0 : anyOf(rng, 0, withZeros ? 5 : 3)) {
    case 0:
      return {written("x$i ~ dbin(0.5 + $w / 4, 2)"),
              [=](const Assignment& /*x*/, int k) { return binomialChance(k, 2, 0.5 + w / 4); }};
    case 1:
      return {written("x$i ~ dbin(ilogit($w * x$a - x$b / 2 + 0.5), 2)"), [=](const Assignment& x, int k) {
                return binomialChance(k, 2, 1 / (1 + std::exp(x[b] / 2.0 - w * x[a] - 0.5)));
              }};
    case 2:
      return {written("x$i ~ dbern(ifelse(x$a == x$b || x$a > 1, 0.8, 0.3))"),
              [=](const Assignment& x, int k) { return binomialChance(k, 1, x[a] == x[b] || x[a] > 1 ? 0.8 : 0.3); }};
    case 3:
      return {written("p$i <- c(0.2, 0.9, 0.5); x$i ~ dbin(p$i[1 + max(x$a, x$b)], 2)"),
              [=](const Assignment& x, int k) {
                return binomialChance(k, 2, std::array{0.2, 0.9, 0.5}[std::max(x[a], x[b])]);
              }};
    case 4:
      return {written("x$i ~ dbin(0.6, x$a)"),
              [=](const Assignment& x, int k) { return binomialChance(k, x[a], 0.6); }};
    default:
      return {written("x$i ~ dbin(x$a / 2, 2)"),
              [=](const Assignment& x, int k) { return binomialChance(k, 2, x[a] / 2.0); }};
  }
}

class RandomNetwork {
 public:
  /// Its data are drawn from itself, so they are possible.
  RandomNetwork(bool withZeros, Rng& rng) {
    const int size = anyOf(rng, 4, 7);
    for (int place = 0; place < size; ++place) {
      const NetworkNode& node = nodes_.emplace_back(randomNode(place, withZeros, rng));
      int value = 0;
      for (double left = rng.uniform(); (left -= node.chance(drawn_, value)) > 0;) ++value;
      drawn_.push_back(value);
      observed_.push_back(place > 1 && rng.bernoulli(0.45));
    }
  }

  SamplingRequest request() const {
    std::string statements;
    std::string data;
    for (std::size_t place = 0; place < nodes_.size(); ++place) {
      statements += nodes_[place].statement;
      if (observed_[place]) data += filledIn("x$i <- $x\n", {{"$i", real(place)}, {"$x", drawn_[place]}});
    }
    return requestFor(statements, data);
  }

  std::vector<int> unknowns() const {
    return std::ranges::to<std::vector>(std::views::iota(0, static_cast<int>(nodes_.size())) |
                                        std::views::filter([&](int place) { return !observed_[place]; }));
  }

  /// The posterior mean and SD of the product of two nodes, each plus 1.
  std::pair<double, double> momentsOf(int one, int other) const {
    const std::vector<int> free = unknowns();
    Assignment x = drawn_;
    Eigen::Array3d sums = Eigen::Array3d::Zero();
    for (int code = 0; code < std::pow(valuesPerNode, free.size()); ++code) {
      for (int rest = code; const int place : free)
        x[place] = std::exchange(rest, rest / valuesPerNode) % valuesPerNode;
      double chance = 1;
      for (std::size_t place = 0; place < x.size() && chance > 0; ++place) chance *= nodes_[place].chance(x, x[place]);
      const double product = (x[one] + 1) * (x[other] + 1);
      sums += chance * Eigen::Array3d(1, product, product * product);
    }
    const Eigen::Array3d moments = sums / sums[0];
    return {moments[1], std::sqrt(std::max(moments[2] - moments[1] * moments[1], 0.0))};
  }

 private:
  std::vector<NetworkNode> nodes_;
  Assignment drawn_;
  std::vector<bool> observed_;
};

}  // namespace

TEST_CASE("random discrete networks have the posterior that enumeration gives") {
  for (int trial = 0; trial < 40; ++trial) {
    // Zeros could cut single-site updates off from some of the values.
    const bool byGibbs = trial % 5 == 0;
    Rng rng(1, Purpose::repeat, trial);
    const RandomNetwork network(!byGibbs, rng);
    const SamplingRequest request = byMethod(byGibbs ? "gibbs" : "auto", network.request());
    CAPTURE(trial, request.model);
    const SamplingResult result = resultOf(request);
    const std::vector<int> unknowns = network.unknowns();
    const auto shifted = [&](int place) { return Array(drawsOf(result, "x" + std::to_string(place)) + 1); };
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
      const int next = unknowns[(i + 1) % unknowns.size()];
      const auto [mean, sd] = network.momentsOf(unknowns[i], next);
      const Array products = shifted(unknowns[i]) * shifted(next);
      // With every unknown summed out, the draws are independent.
      const double error = byGibbs ? errorOf(result, products) : sd / std::sqrt(real(products.size())) + 1e-12;
      CHECK_THAT(products.mean(), withinError(mean, error));
    }
  }
}

}  // namespace ideal::language::run_test
