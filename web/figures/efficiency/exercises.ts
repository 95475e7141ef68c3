import { exercise } from '../exercise.ts';

export const efficiencyFromScores = exercise({
  id: 'efficiency-from-scores',
  given: { intensity: [0.18, 0.2, 0.22], used: [16, 20, 30, 36, 45] },
  async solve(engine, given) {
    const { ideal, observer, bySensitivities } = await engine.wastedSamples(given);
    return {
      answer: bySensitivities,
      tolerance: 0.025,
      score: observer.chanceCorrect,
      idealScore: ideal.chanceCorrect,
      sensitivity: observer.sensitivity,
      idealSensitivity: ideal.sensitivity,
      mistakes: {
        unsquared: observer.sensitivity / ideal.sensitivity,
        scores: observer.chanceCorrect / ideal.chanceCorrect,
      },
    };
  },
});

export const ownNoise = exercise({
  id: 'own-noise',
  given: { calculation: [0.2, 0.25, 0.4], equivalentNoise: [1, 3, 4, 5], variance: [6, 8, 10] },
  async solve(engine, { variance, ...model }) {
    const [quiet, noisy] = await Promise.all([
      engine.addedNoise({ model, variance: 0 }),
      engine.addedNoise({ model, variance }),
    ]);
    return {
      answer: model.equivalentNoise,
      tolerance: 0.15,
      quiet: quiet.threshold,
      noisy: noisy.threshold,
      slope: (noisy.threshold - quiet.threshold) / variance,
      mistakes: { intercept: quiet.threshold, negative: -model.equivalentNoise },
    };
  },
});

export const efficiencyFromTwoFlashes = exercise({
  id: 'efficiency-from-two-flashes',
  given: { dim: [50, 60], bright: [130, 150], seenDim: [0.16, 0.2], seenBright: [0.8, 0.84, 0.9] },
  async solve(engine, given) {
    const { efficiency, sensitivity, idealSensitivity } = await engine.twoFlashes(given);
    return {
      answer: efficiency,
      unit: 'percent',
      tolerance: 0.004,
      sensitivity,
      idealSensitivity,
      mistakes: { unsquared: sensitivity / idealSensitivity },
    };
  },
});

export const whatPracticeChanged = exercise({
  id: 'what-practice-changed',
  given: {},
  solve: () => ({ answer: 'calculation' }),
});
