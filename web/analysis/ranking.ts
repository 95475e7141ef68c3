// A model against its nearest rivals, on one group's trials.
import { t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import type { CallOptions, Engine, RequestOf, ResultOf } from '../engine/engine.ts';

type FitRequest = Omit<RequestOf<'fit'>, 'cells'>;
type Cells = RequestOf<'fit'>['cells'];
type Candidate = RequestOf<'compareModels'>['candidates'][number];

export type Standing = ResultOf<'compareModels'>['standings'][number] & {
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

const SIGMOIDS = ['normal', 'logistic', 'gumbel'] as const;

const VINCENT_PARAMETERS: Record<string, string[]> = {
  sdt: ['variance'],
  trial: ['variance', 'bias', 'lapse'],
  ideal: ['variance', 'belief', 'lapse'],
};

/** Refuses a model that has no rivals, so it may be called before any fitting. */
export function candidatesFor({ model, curve, fix, priors }: FitRequest): Candidate[] {
  if (model === 'psychometric') {
    return SIGMOIDS.map((sigmoid) => ({ model, fix, priors, curve: curve && { ...curve, sigmoid } }));
  }
  if (!Object.hasOwn(VINCENT_PARAMETERS, model)) {
    throw new Error(
      t`The ${term(model)} model has no rivals to be ranked against. Ranking is for the psychometric model's three
        sigmoids, and for the sdt, trial and ideal models.`,
    );
  }
  return Object.entries(VINCENT_PARAMETERS).map(([rival, names]) => {
    const own = <T>(given: Record<string, T> = {}) =>
      Object.fromEntries(Object.entries(given).filter(([name]) => rival === model || names.includes(name)));
    return { model: rival, fix: own(fix), priors: own(priors) };
  });
}

/** `request` is as `settle` gives it. */
export async function rankingOf(
  engine: Engine,
  request: FitRequest,
  cells: Cells,
  options?: CallOptions,
): Promise<Ranking> {
  const candidates = candidatesFor(request);
  const { model, curve, seed } = request;
  if (!curve && Array.from(cells).some(({ location, trials }) => trials > 0 && !location)) {
    throw new Error(t`Ranking the sdt, trial and ideal models needs the signal's location on every trial.`);
  }
  const { standings } = await engine.compareModels({ candidates, cells, seed }, options);
  const own = curve ? (curve.sigmoid ?? 'normal') : model;
  return {
    of: curve ? 'sigmoids' : 'models',
    standings: standings
      .map((standing, i) => {
        const name = candidates[i]?.curve?.sigmoid ?? standing.model;
        return { name, fitted: name === own, ...standing };
      })
      .sort((a, b) => a.scoreBehind - b.scoreBehind),
  };
}
