#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "inference/importance/chart.hpp"
#include "inference/importance/student.hpp"
#include "inference/modes.hpp"
#include "math/random.hpp"

namespace ideal {

/// A mixture of Student t's, which is cheap to draw from and can follow a posterior's bends and peaks. Each component
/// lies in a chart that takes out the posterior's skew, or straightens one of its funnels.
///
/// Some components are there for safety (Hesterberg 1995): a wide one in each of those charts, and one as wide as the
/// prior. Mass that the fitted components have missed then shows up as heavy weights.
class Proposal {
 public:
  Proposal(const Modes& modes, const std::vector<Funnel>& funnels);

  /// Moves the components towards the weighted points by expectation-maximisation (Cappé et al. 2008).
  void refit(const Matrix& points, const Array& weights);

  Matrix draw(Index count, Rng& rng) const;
  Array logDensities(const Matrix& points) const;

 private:
  struct Component {
    double share;
    Student student;
    std::size_t chart;
  };

  /// The same points in one chart.
  struct View {
    Matrix points;
    Array jacobians;
  };

  std::vector<View> viewsOf(const Matrix& points) const;
  void improve(const std::vector<View>& views, const Array& weights);
  void addSafeguards(const std::vector<Component>& wide);
  void fillComponentTable();

  bool onePeak_;
  std::vector<Chart> charts_;
  std::vector<Component> fitted_;
  /// The fitted components, then the one as wide as the prior, then the wide ones, with the skewed chart's last.
  std::vector<Component> all_;
  /// A draw picks one of these, each of which names a component.
  std::array<std::uint8_t, 1024> componentTable_{};
};

}  // namespace ideal
