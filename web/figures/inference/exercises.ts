import { exercise } from '../exercise.ts';

export const phantomBuzz = exercise({
  id: 'phantom-buzz',
  given: { prior: [0.05, 0.15, 0.25], feltIfBuzz: [0.8, 0.9], feltIfStill: [0.25, 0.3, 0.4] },
  async solve(engine, { prior, feltIfBuzz, feltIfStill }) {
    const from = (prior: number) =>
      engine.twoCauses({ prior, likelihoodOfFirst: feltIfBuzz, likelihoodOfSecond: feltIfStill });
    const [steps, atEvenOdds] = await Promise.all([from(prior), from(0.5)]);
    return {
      ...steps,
      answer: steps.posterior,
      tolerance: 0.01,
      mistakes: { reversed: feltIfBuzz, 'no-prior': atEvenOdds.posterior, unscaled: steps.jointWithFirst },
    };
  },
});

export const heardDirection = exercise({
  id: 'heard-direction',
  given: { priorMean: [-10, -5], priorSd: [10, 12, 15], noiseSd: [4, 5, 6], known: [15, 20, 25] },
  async solve(engine, { priorMean, priorSd, noiseSd, known }) {
    const hear = (priorSd: number, noiseSd: number) =>
      engine.listening({ listener: { priorMean, priorSd, noiseSd }, known });
    const [{ posterior, weight }, swapped, unsquared] = await Promise.all([
      hear(priorSd, noiseSd),
      hear(noiseSd, priorSd),
      hear(Math.sqrt(priorSd), Math.sqrt(noiseSd)),
    ]);
    return {
      answer: posterior.mean,
      unit: 'degrees',
      tolerance: 0.3,
      weight,
      mistakes: { swapped: swapped.posterior.mean, unsquared: unsquared.posterior.mean },
    };
  },
});

export const hiddenPrior = exercise({
  id: 'hidden-prior',
  given: { priorSd: [6, 7, 12, 14], noiseSd: [9, 10], direction: [20, 30] },
  async solve(engine, { priorSd, noiseSd, direction }) {
    // The response is linear in the observation, so its mean is the response to the mean observation.
    const listener = { priorMean: 0, priorSd, noiseSd };
    const { posterior, weight } = await engine.listening({ listener, known: direction });
    return {
      answer: priorSd,
      unit: 'degrees',
      tolerance: 0.4,
      response: posterior.mean,
      weight,
      mistakes: { variance: priorSd ** 2 },
    };
  },
});

export const whichUse = exercise({ id: 'which-use', given: {}, solve: () => ({ answer: 'model' }) });
