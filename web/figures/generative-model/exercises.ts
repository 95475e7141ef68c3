import type { Engine } from '../../engine/engine.ts';
import { exercise } from '../exercise.ts';

const chanceAt = async (engine: Engine, level: number, variance: number) =>
  (await engine.performance({ model: 'sdt', parameters: { variance }, levels: [level] })).y[0] ?? NaN;

export const jointFactors = exercise({
  id: 'joint-factors',
  given: { levels: [4, 6, 7, 12] },
  solve: (_, { levels }) => ({
    answer: 3 * (levels + 1),
    unit: 'factors',
    tolerance: 0.1,
    each: levels + 1,
    mistakes: { 'shared-noise': 3 * levels + 1, computed: 3 * (2 * levels + 1), 'no-prior': 3 * levels },
  }),
});

export const countWobble = exercise({
  id: 'count-wobble',
  given: { variance: [0.25, 0.5, 1], trials: [50, 200, 400] },
  async solve(engine, { variance, trials }) {
    const chance = await chanceAt(engine, 1, variance);
    const [{ mean, sd }, guessing] = await Promise.all([
      engine.countSpread({ trials, chance }),
      engine.countSpread({ trials, chance: 0.5 }),
    ]);
    return {
      answer: sd,
      unit: 'trials',
      tolerance: 0.1,
      chance,
      mean,
      mistakes: { variance: sd ** 2, guessing: guessing.sd },
    };
  },
});

export const twoCandidates = exercise({
  id: 'two-candidates',
  given: { correct: [5, 6, 7, 9] },
  async solve(engine, { correct }) {
    const trials = 10;
    const candidate = async (variance: number) => {
      const chance = await chanceAt(engine, 1, variance);
      const { masses } = await engine.countSpread({ trials, chance });
      return { chance, likelihood: masses.y[masses.x.indexOf(correct)] ?? NaN };
    };
    // Strips of width 1, so each density is a probability.
    const [quiet, noisy, { posterior }] = await Promise.all([
      candidate(0.5),
      candidate(1.5),
      engine.varianceGrid({ cells: [{ level: 1, correct, trials }], edges: [0, 1, 2] }),
    ]);
    const [answer = NaN, other = NaN] = posterior.y;
    return { answer, tolerance: 0.015, quiet, noisy, mistakes: { likelihood: quiet.likelihood, other } };
  },
});

const INTENSITIES = { faint: 0.05, low: 0.5, middle: 2, strong: 10 };

export const tellingLevel = exercise({
  id: 'telling-level',
  given: { variance: [0.06, 0.8, 20] },
  async solve(engine, { variance }) {
    const trials = 1000;
    const options = await Promise.all(
      Object.entries(INTENSITIES).map(async ([name, level]) => {
        const chance = await chanceAt(engine, level, variance);
        const cells = [{ level, trials, correct: Math.round(chance * trials) }];
        const { parameters } = await engine.fit({
          model: 'sdt',
          method: 'grid',
          cells,
          priors: { variance: 'uniform(0, 1000)' },
        });
        const [low = 0, high = Infinity] = parameters.variance?.eti ?? [];
        return { answer: name, level, chance, low, high };
      }),
    );
    return options.reduce((best, option) => (option.high / option.low < best.high / best.low ? option : best));
  },
});
