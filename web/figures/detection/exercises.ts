import { exercise } from '../exercise.ts';

export const placeTheCriterion = exercise({
  id: 'place-the-criterion',
  given: { sensitivity: [1, 1.5, 2], prior: [0.05, 0.1], miss: [2, 3, 4] },
  async solve(engine, { sensitivity, prior, miss }) {
    const stakes = { falseAlarm: 1, hit: 0, correctRejection: 0 };
    const ideal = (prior: number, miss: number) =>
      engine.lightSwitch({ sensitivity, criterion: 0, stakes: { ...stakes, prior, miss } });
    const [{ idealCriterion, criticalRatio }, noPrior, noLosses] = await Promise.all([
      ideal(prior, miss),
      ideal(0.5, miss),
      ideal(prior, 1),
    ]);
    return {
      answer: idealCriterion,
      tolerance: 0.06,
      criticalRatio,
      mistakes: { 'no-prior': noPrior.idealCriterion, 'no-losses': noLosses.idealCriterion },
    };
  },
});

export const sensitivityFromRates = exercise({
  id: 'sensitivity-from-rates',
  given: { separation: [1.6, 2, 2.4], criterion: [0.4, 0.7, 1.1] },
  async solve(engine, given) {
    const { rates, zRates, sensitivity } = await engine.roc({ ...given, spread: 1 });
    return {
      answer: sensitivity,
      tolerance: 0.06,
      ...rates,
      zHits: zRates.hits,
      zFalseAlarms: zRates.falseAlarms,
      mistakes: { added: zRates.hits + zRates.falseAlarms, rates: rates.hits - rates.falseAlarms },
    };
  },
});

export const yesNoToForcedChoice = exercise({
  id: 'yes-no-to-forced-choice',
  given: { separation: [0.8, 1, 1.2, 1.4, 1.8] },
  async solve(engine, { separation }) {
    const at = (criterion: number) => engine.roc({ separation, spread: 1, criterion });
    const [unbiased, atZero] = await Promise.all([at(separation / 2), at(0)]);
    return {
      answer: unbiased.area,
      tolerance: 0.01,
      score: unbiased.rates.hits,
      half: unbiased.zRates.hits,
      mistakes: { same: unbiased.rates.hits, 'one-noise': atZero.rates.hits },
    };
  },
});

export const squareRootLaw = exercise({
  id: 'square-root-law',
  given: { low: [2, 4, 5], increase: [20, 30, 40], factor: [4, 6, 9] },
  async solve(engine, { low, increase, factor }) {
    const sensitivityAt = async (low: number) =>
      (await engine.photonCounts({ low, high: low * (1 + increase / 100) })).sensitivity;
    const [before, answer] = await Promise.all([sensitivityAt(low), sensitivityAt(factor * low)]);
    return { answer, tolerance: 0.05, before, mistakes: { unchanged: before, proportional: factor * before } };
  },
});
