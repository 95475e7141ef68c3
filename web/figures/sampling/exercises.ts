import { exercise } from '../exercise.ts';
import { CHAIN_LENGTH, runChain } from './autocorrelation.ts';
import { LOWEST_VARIANCE, WEAK_CELLS } from './prior-range.ts';
import { CELLS, REACH, WELL_TUNED } from './shared.ts';

export const chanceOfMoving = exercise({
  id: 'chance-of-moving',
  given: { from: [0.85, 1.2, 1.25], proposal: [0.75, 1.35, 1.4] },
  async solve(engine, { from, proposal }) {
    const heightAt = async (start: number) =>
      (await engine.metropolisWalk({ cells: CELLS, reach: REACH, ...WELL_TUNED, start, steps: 1, seed: 1 })).last
        .fromHeight;
    const [here, there] = await Promise.all([heightAt(from), heightAt(proposal)]);
    return {
      answer: there / here,
      tolerance: 0.02,
      mistakes: { 'upside-down': here / there, 'never-down': 0, share: there / (here + there) },
      here,
      there,
    };
  },
});

export const stepsForPrecision = exercise({
  id: 'steps-for-precision',
  given: { stepSize: [0.05, 0.1, 0.2], target: [0.001, 0.002] },
  async solve(engine, { stepSize, target }) {
    const { mcse } = (await runChain(engine, { stepSize, thin: 1, seed: 1 })).whole;
    const factor = mcse / target;
    const answer = CHAIN_LENGTH * factor ** 2;
    return {
      answer,
      unit: 'steps',
      tolerance: 0.12 * answer,
      mistakes: { 'not-squared': CHAIN_LENGTH * factor },
      mcse,
      factor,
    };
  },
});

export const driftingChains = exercise({ id: 'drifting-chains', given: {}, solve: () => ({ answer: 'drifting' }) });

export const widerPrior = exercise({
  id: 'wider-prior',
  given: { end: [2e6, 4e6, 6e6, 1e7] },
  async solve(engine, { end }) {
    const endingAt = (end: number) => engine.priorRange({ cells: WEAK_CELLS, range: [LOWEST_VARIANCE, end], end });
    const [{ median }, widestShown] = await Promise.all([endingAt(end), endingAt(1e5)]);
    return { answer: median, tolerance: 0.04 * median, mistakes: { settled: widestShown.median, 'at-the-end': end } };
  },
});
