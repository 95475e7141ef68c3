// The disc observer's steps from an image to an estimate, as maps to draw.
#pragma once

#include "observers/disc_observer.hpp"

namespace ideal {

/// The last map that is wanted.
BOOST_DEFINE_FIXED_ENUM_CLASS(DiscStep, std::uint8_t, likelihood, posterior, risk)

struct DiscRequest {
  DiscObserver observer;
  DiscLoss loss;
  double imageHeight;
  /// Of the candidate.
  double slant;
  DiscStep upTo;
  /// The maps are averaged down to this many cells a side. Everything is worked out on the whole grid.
  int mapSide;
};

struct DiscJudgement {
  /// One of the discs that would cast the image.
  Disc candidate;
  Disc mode;
  Disc mean;
  Disc estimate;
  double leastRisk;
  /// Over slant, with a peak of 1.
  Curve marginal;
  double marginalMode;
  /// The maps' axes. The loss's are the same lengths, centred on 0.
  Array slants, heights, slantErrors, heightErrors;
  /// Row by row, from the lowest height. Those beyond the last step wanted are empty.
  Array likelihood, prior, posterior, loss, risk;
};

DiscJudgement judgeDisc(const DiscRequest& request);

}  // namespace ideal
