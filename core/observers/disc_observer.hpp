// Judges a disc's slant and height from the height of its image (Kersten and Mamassian 2009, Figure 3).
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>

#include "math/window_sums.hpp"

namespace ideal {

/// One unit wide, and seen from afar.
struct Disc {
  /// In degrees from facing the viewer.
  double slant;
  double height;
};

/// The discs that the observer considers. Every `Plane` here has a row for each slant and a column for each height.
struct DiscGrid {
  static constexpr Index side = 256;
  static constexpr Disc largest{.slant = 90, .height = 3};

  /// The cells' centres.
  static Array slants(Index cells = side);
  static Array heights(Index cells = side);
  static Disc at(Index cell);
};

/// The disc that casts this image at this slant, or as near to that slant as the tallest disc allows.
Disc discCasting(double imageHeight, double slant);

/// Has independent normal priors, cut off at the grid's edges, and sees h cos α with normal noise.
struct DiscObserver {
  Disc priorMean;
  Disc priorSd;
  double noiseSd;

  /// Both are relative to their highest possible value.
  Plane prior() const;
  Plane likelihood(double imageHeight) const;
};

Array slantMarginal(const Plane& posterior);
Disc meanDisc(const Plane& posterior);

BOOST_DEFINE_FIXED_ENUM_CLASS(DiscLossShape, std::uint8_t, window, squared)

/// A window costs 0 where both errors are within tolerance, and 1 elsewhere. Squared errors are in units of tolerance.
struct DiscLoss {
  DiscLossShape shape;
  Disc tolerance;

  /// The loss of every pair of these errors.
  Plane over(const Array& slantErrors, const Array& heightErrors) const;
  /// The expected loss of every estimate: the posterior convolved with the loss.
  Plane risk(const Plane& posterior) const;
};

/// Where several estimates are as good as each other, the most probable of them.
Disc leastRiskDisc(const Plane& risk, const Plane& posterior);

}  // namespace ideal
