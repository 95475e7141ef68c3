import { exercise } from '../exercise.ts';
import { OBSERVER } from './study.ts';

export const scoreAtThreshold = exercise({
  id: 'score-at-threshold',
  given: { alternatives: [3, 4, 5], ceiling: [0.9, 0.92, 0.94] },
  async solve(engine, { alternatives, ceiling }) {
    const score = async (floor: number, ceiling: number) =>
      (await engine.observerCurve({ observer: { ...OBSERVER, floor, ceiling }, levels: [OBSERVER.threshold] })).y[0] ??
      NaN;
    const floor = 1 / alternatives;
    return {
      answer: await score(floor, ceiling),
      tolerance: 0.006,
      floor,
      mistakes: { 'two-alternatives': await score(0.5, ceiling), 'no-lapses': await score(floor, 1) },
    };
  },
});

export const worthOfABlock = exercise({
  id: 'worth-of-a-block',
  given: { trials: [100, 200, 400], overdispersion: [0.1, 0.2, 0.25] },
  async solve(engine, given) {
    const answer = await engine.blockWorth(given);
    const unsquared = await engine.blockWorth({ ...given, overdispersion: Math.sqrt(given.overdispersion) });
    return { answer, unit: 'trials', tolerance: 1, mistakes: { unsquared } };
  },
});

export const whereAStaircaseSettles = exercise({
  id: 'where-a-staircase-settles',
  given: { run: [4, 5, 6] },
  async solve(engine, { run }) {
    const staircase = { observer: OBSERVER, start: 0, step: 1, run, trials: 1, seed: 1 };
    const { targetChance } = await engine.runStaircase(staircase);
    return { answer: targetChance, tolerance: 0.005, mistakes: { 'counting-trials': run / (run + 1) } };
  },
});

export const mendingAStudy = exercise({ id: 'mending-a-study', given: {}, solve: () => ({ answer: 'fainter' }) });
