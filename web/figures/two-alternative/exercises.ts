import type { Engine } from '../../engine/engine.ts';
import { exercise } from '../exercise.ts';

const score = async (engine: Engine, intensity: number, variance: number) =>
  (await engine.decisionSpace({ intensity, variance })).chanceCorrect;

export const maxRuleScore = exercise({
  id: 'max-rule-score',
  given: { intensity: [1.2, 1.5, 1.8], variance: [2, 2.5, 3] },
  async solve(engine, { intensity, variance }) {
    const [{ chanceCorrect, signalFirst }, onePlace, unrooted] = await Promise.all([
      engine.decisionSpace({ intensity, variance }),
      score(engine, intensity, variance / 2),
      score(engine, intensity, 2 * variance ** 2),
    ]);
    const { mean, sd } = signalFirst.difference;
    return { answer: chanceCorrect, tolerance: 0.01, sd, z: mean / sd, mistakes: { 'one-place': onePlace, unrooted } };
  },
});

export const matchingIntensity = exercise({
  id: 'matching-intensity',
  given: { intensity: [0.8, 1, 1.2], factor: [3, 4, 5, 6] },
  async solve(engine, { intensity, factor }) {
    return {
      answer: intensity * Math.sqrt(factor),
      tolerance: 0.06,
      score: await score(engine, intensity, 0.5),
      variance: 0.5 * factor,
      mistakes: { unrooted: intensity * factor },
    };
  },
});

export const costOfBias = exercise({
  id: 'cost-of-bias',
  given: { intensity: [1, 1.5, 2], bias: [1, 1.25, 1.5] },
  async solve(engine, { intensity, bias }) {
    const [{ chanceCorrect, signalFirst, signalSecond }, unbiased] = await Promise.all([
      engine.decisionSpace({ intensity, variance: 1, bias }),
      score(engine, intensity, 1),
    ]);
    const [first, second] = [signalFirst.chanceCorrect, signalSecond.chanceCorrect];
    return {
      answer: chanceCorrect,
      tolerance: 0.01,
      first,
      second,
      unbiased,
      mistakes: { unbiased, 'one-side': first },
    };
  },
});

export const cautiousOrNoisy = exercise({ id: 'cautious-or-noisy', given: {}, solve: () => ({ answer: 'either' }) });
