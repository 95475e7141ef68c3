#include "analysis/lab/psi_grid.hpp"
#include "math/srgb.hpp"
#include "models/lab/apparatus.hpp"
#include "observers/detector.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("lab: sRGB's codes have their standard luminances") {
  CHECK_THAT(luminanceOf(10), WithinAbs(0.0030353, 1e-7));
  CHECK_THAT(luminanceOf(128), WithinAbs(0.2158605, 1e-7));
  CHECK_THAT(luminanceOf(255), WithinAbs(1, 1e-12));
}

TEST_CASE("lab: dithering shows a luminance between two codes without bias") {
  constexpr int draws = 20'000;
  Rng rng(1, Purpose::simulation);
  int brighter = 0;
  for (int i = 0; i < draws; ++i) {
    brighter += static_cast<int>(ditheredCode(std::lerp(luminanceOf(188), luminanceOf(189), 0.2), rng)) - 188;
  }
  CHECK_THAT(real(brighter) / draws, withinBinomialError(0.2, draws));
  CHECK(ditheredCode(-0.1, rng) == 0);
  CHECK(ditheredCode(1.1, rng) == whiteCode);
}

TEST_CASE("lab: the noise that is shown has the stated contrast, dithering included") {
  const double noise = GENERATE(0.02, 0.15);
  double sum = 0;
  double squares = 0;
  double count = 0;
  for (int sample = 0; sample < 100; ++sample) {
    for (const double code :
         labTrial({.task = "2afc", .noise = noise, .level = 0, .seed = 1, .sample = sample}).samples) {
      const double contrast = luminanceOf(code) / luminanceOf(188) - 1;
      sum += contrast;
      squares += contrast * contrast;
      ++count;
    }
  }
  CHECK_THAT(sum / count, withinError(0, noise / std::sqrt(count)));
  CHECK_THAT(squares / count / (noise * noise), withinError(1, std::sqrt(2 / count)));
}

TEST_CASE("lab: on the samples shown, the ideal scores as E/N says, and is as sure as it is right") {
  const auto [task, noise] =
      GENERATE(std::pair{"2afc", 0.15}, std::pair{"2afc", 0.02}, std::pair{"yes-no", 0.15}, std::pair{"tone", 0.1});
  const Apparatus apparatus(task, noise);
  const int trials = apparatus.isSound ? 300 : 1000;
  double correct = 0;
  double sureness = 0;
  for (int sample = 0; sample < trials; ++sample) {
    const LabTrial trial =
        labTrial({.task = task, .noise = noise, .level = apparatus.idealThreshold, .seed = 2, .sample = sample});
    correct += trial.idealResponse == trial.location ? 1 : 0;
    sureness += std::max(trial.idealPosterior, 1 - trial.idealPosterior);
  }
  const double score = apparatus.isYesNo ? normalCdf(0.5) : forcedChoiceScore(1);
  CHECK_THAT(correct / trials, withinBinomialError(score, trials));
  // A number from 0.5 to 1 has a standard deviation of 0.25 at most.
  CHECK_THAT(sureness / trials, withinError(score, 0.25 / std::sqrt(trials)));
}

TEST_CASE("lab: with three times as much at stake on signal trials, the ideal says yes above a posterior of ¼") {
  for (int sample = 0; sample < 60; ++sample) {
    const LabTrial trial =
        labTrial({.task = "yes-no", .noise = 0.15, .level = 0.03, .seed = 3, .sample = sample, .stakes = 3});
    CHECK((trial.idealResponse == 1) == (trial.idealPosterior > 0.25));
  }
}

TEST_CASE("lab: once the threshold is known, the most informative level is near it") {
  const Apparatus apparatus("2afc", 0.15);
  const double octave = GENERATE(1.0, 3.0);
  Cells cells;
  for (const double sensitivity : {1.0, 2.0}) {
    for (const int location : {1, 2}) {
      cells.push_back({.level = sensitivity * apparatus.levelAt(octave),
                       .correct = 100 * forcedChoiceScore(sensitivity),
                       .trials = 100,
                       .location = location});
    }
  }
  const PsiGrid grid(apparatus, cells);
  CHECK_THAT(grid.thresholdOctave(), WithinAbs(octave, 0.2));
  CHECK_THAT(apparatus.octaveOf(grid.mostInformativeLevel(false)), WithinAbs(octave, 0.7));
}

TEST_CASE("lab: an unknown task and an impossible noise are refused") {
  CHECK_THROWS_WITH(Apparatus("3afc", 0.1), ContainsSubstring("3afc"));
  CHECK_THROWS_WITH(Apparatus("2afc", 0), ContainsSubstring("outOfRange(noise"));
}

}  // namespace ideal
