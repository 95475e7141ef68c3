#include "lessons/beyond/surface.hpp"

#include "math/require.hpp"
#include "math/special.hpp"
#include "observers/patch_chain.hpp"

namespace ideal {
namespace {

/// In centimetres, at a share of the way along the row.
double trueDepth(double along) { return 50 + 4 * std::sin(5 * (along - 0.5)); }

Curve observe(const SurfaceRequest& request) {
  const int seen = request.patches - request.gap;
  Rng rng(request.seed, Purpose::simulation);
  Array depths(request.patches);
  for (Index i = 0; i < depths.size(); ++i)
    depths[i] = trueDepth(real(i) / (request.patches - 1)) + request.noiseSd * rng.normal();
  Curve observations{.x = Array(seen), .y = Array(seen)};
  for (int i = 0; i < seen; ++i) {
    const int patch = i < seen / 2 ? i : i + request.gap;
    observations.x[i] = patch + 1;
    observations.y[i] = depths[patch];
  }
  return observations;
}

double meanOf(const DepthMessage& message) { return message.weightedMean / message.precision; }
double sdOf(const DepthMessage& message) { return 1 / std::sqrt(message.precision); }

std::optional<BellCurve> curveOf(const DepthMessage& message) {
  if (message.precision == 0) return std::nullopt;
  return bellCurve(meanOf(message), sdOf(message));
}

}  // namespace

Surface fillSurface(const SurfaceRequest& request) {
  requireWithin<"numberOfPatches">(request.patches, 2, 200);
  requireWithin<"gap">(request.gap, 0, request.patches - 2);
  requireWithin<"noiseSd">(request.noiseSd, 1e-3, 1e3);
  requireWithin<"roughness">(request.roughness, 0, 1e3);
  requireWithin<"numberOfRounds">(request.rounds, 0, 1000);
  requireWithin<"watchedPatch">(request.watched, 1, request.patches);

  const Curve observations = observe(request);
  const double precision = 1 / (request.noiseSd * request.noiseSd);
  const auto after = [&](int rounds) {
    std::vector<SurfacePatch> patches(static_cast<std::size_t>(request.patches));
    for (Index i = 0; i < observations.x.size(); ++i)
      patches[static_cast<std::size_t>(observations.x[i]) - 1].own = {precision, precision * observations.y[i]};
    for (int round = 0; round < rounds; ++round) patches = passMessages(patches, request.roughness);
    return patches;
  };
  const std::vector<SurfacePatch> patches = after(request.rounds);
  const SurfacePatch& watched = patches[static_cast<std::size_t>(request.watched) - 1];
  std::vector<double> informed;
  std::vector<DepthMessage> beliefs;
  for (int number = 1; const SurfacePatch& patch : patches) {
    if (patch.belief().precision > 0) {
      informed.push_back(number);
      beliefs.push_back(patch.belief());
    }
    ++number;
  }
  const Array mean = arrayOf(mapped(beliefs, meanOf));
  const Array margin = normalQuantile(0.975) * arrayOf(mapped(beliefs, sdOf));
  return {
      .observations = observations,
      .informed = arrayOf(informed),
      .mean = mean,
      .low = mean - margin,
      .high = mean + margin,
      .exact = arrayOf(mapped(after(request.patches - 1), [](const auto& patch) { return meanOf(patch.belief()); })),
      .own = curveOf(watched.own),
      .fromLeft = curveOf(watched.fromLeft),
      .fromRight = curveOf(watched.fromRight),
      .belief = curveOf(watched.belief())};
}

}  // namespace ideal
