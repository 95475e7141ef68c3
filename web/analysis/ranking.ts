// A model against its nearest rivals, on one group's trials.
import type { Cell } from '../data/index.ts';
import type { ModelSpecInput, Standing as Scores } from '../engine/generated/core.js';
import { listed, t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import type { CallOptions, Engine } from '../engine/engine.ts';
import type { GroupRequest } from './analysis.ts';
import { modelNamed, modelNames, takesTask } from './models.ts';

export type Standing = Scores & {
  /** The sigmoid, or the model. */
  name: string;
  /** Whether this is the one that the request fits. */
  fitted: boolean;
};

export interface Ranking {
  of: 'sigmoids' | 'models';
  /** The best at predicting a left-out trial comes first. */
  standings: Standing[];
}

/** Refuses a model that has no rivals, so it may be called before any fitting. */
export function candidatesFor({ model, curve, fix, priors }: GroupRequest): ModelSpecInput[] {
  const rivals = modelNamed(model).rivals.filter((rival) => takesTask(modelNamed(rival.model), curve?.task));
  if (rivals.length < 2) {
    const ranked = listed(modelNames((one) => one.rivals.length > 0).map(term));
    throw new Error(
      t`The ${term(model)} model has no rivals to be ranked against. Ranking is for the ${ranked} models.`,
    );
  }
  return rivals.map((rival) => {
    const takes = (name: string) =>
      rival.model === model || modelNamed(rival.model).parameters.some((parameter) => parameter.name === name);
    const own = <T>(given: Record<string, T> = {}) =>
      Object.fromEntries(Object.entries(given).filter(([name]) => takes(name)));
    const sigmoid = rival.sigmoid ?? curve?.sigmoid;
    return { model: rival.model, fix: own(fix), priors: own(priors), curve: curve && { ...curve, sigmoid } };
  });
}

/** What a model's rivals differ in. */
export const rivalryOf = (model: string): Ranking['of'] =>
  modelNamed(model).rivals.some(({ sigmoid }) => sigmoid) ? 'sigmoids' : 'models';

/** `request` is as `settle` gives it. */
export async function rankingOf(engine: Engine, request: GroupRequest, cells: Cell[], options?: CallOptions) {
  const candidates = candidatesFor(request);
  const { model, curve, seed } = request;
  const rivals = candidates.map((candidate) => candidate.model);
  const unlocated = cells.some(({ location, trials }) => trials > 0 && !location);
  if (unlocated && rivals.some((rival) => modelNamed(rival).needsLocation))
    throw new Error(t`Ranking the ${listed(rivals.map(term))} models needs the signal's location on every trial.`);
  const { standings } = await engine.compareModels({ candidates, cells, seed }, options);
  const of = rivalryOf(model);
  const own = of === 'sigmoids' ? (curve?.sigmoid ?? 'normal') : model;
  const named = standings.map((standing, i): Standing => {
    const name = candidates[i]?.curve?.sigmoid ?? standing.model;
    return { name, fitted: name === own, ...standing };
  });
  return { of, standings: named.sort((a, b) => a.scoreBehind - b.scoreBehind) };
}
