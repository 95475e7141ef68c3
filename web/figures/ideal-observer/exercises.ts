import type { Engine } from '../../engine/engine.ts';
import { exercise } from '../exercise.ts';
import { contestOf } from './contest.ts';
import { TRIAL_WINDOW } from './ideal-trial.ts';
import { comparisonRequest } from './model-comparison.ts';

type Seen = Record<'first' | 'second' | 'intensity' | 'variance' | 'belief', number>;

const trialWith = (engine: Engine, { first, second, ...known }: Seen) =>
  engine.idealTrial({ observation: { first, second }, ...known, window: TRIAL_WINDOW });

export const posteriorOnATrial = exercise({
  id: 'ideal-posterior',
  given: { first: [0.2, 0.4], second: [1.4, 1.8], intensity: [1.5, 2], variance: [2, 3], belief: [0.7, 0.8] },
  async solve(engine, seen) {
    const [trial, swapped] = await Promise.all([
      trialWith(engine, seen),
      trialWith(engine, { ...seen, first: seen.second, second: seen.first }),
    ]);
    const { posterior, likelihood, priorLogOdds, logLikelihoodRatio, posteriorLogOdds, response } = trial;
    const mistakes = { 'no-prior': likelihood, swapped: swapped.posterior };
    const steps = { priorLogOdds, logLikelihoodRatio, posteriorLogOdds, response };
    return { answer: posterior, tolerance: 0.015, mistakes, ...steps };
  },
});

export const beliefAsBias = exercise({
  id: 'belief-as-bias',
  given: { belief: [0.7, 0.75, 0.8], intensity: [0.4, 0.5, 2.5] },
  async solve(engine, given) {
    const { bias, priorLogOdds } = await trialWith(engine, { first: 0, second: 0, variance: 1, ...given });
    return { answer: bias, tolerance: 0.06, mistakes: { sign: -bias, unscaled: -priorLogOdds }, priorLogOdds };
  },
});

export const hiddenWrongModel = exercise({
  id: 'hidden-wrong-model',
  given: { believed: [4, 6, 8], chanceOfFirst: [0.7, 0.75] },
  async solve(engine, { believed, chanceOfFirst }) {
    const contest = contestOf({ intensity: 1.5, chanceOfFirst });
    const { cost } = await engine.wrongModel({ contest, believedFirst: believed, believedSecond: believed });
    return { answer: 'uneven', cost };
  },
});

export const widerPrior = exercise({
  id: 'wider-prior-evidence',
  given: { narrow: [2, 5], wide: [200, 500, 2000] },
  async solve(engine, { narrow, wide }) {
    const logEvidence = async (priorSd: number) =>
      (await engine.compareModels(await comparisonRequest(engine, { priorSd }))).standings[1]?.logEvidence ?? NaN;
    const [before, after] = await Promise.all([logEvidence(narrow), logEvidence(wide)]);
    const answer = before - after;
    return {
      answer,
      unit: 'logUnits',
      tolerance: 0.25,
      mistakes: { unchanged: 0, 'base-ten': answer / Math.LN10 },
      factor: wide / narrow,
    };
  },
});
