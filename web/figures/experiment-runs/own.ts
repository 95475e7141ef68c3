// The reader's own runs, fitted once, for the experiment and for the lessons' figures.
import type { Engine } from '../../engine/engine.ts';
import { fitExperimentRun, type ExperimentFit } from '../../analysis/experiment-runs.ts';
import { band, dots, type Mark } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { toggle } from '../parameters.ts';
import { ownRuns } from './choice.ts';
import { scoredTrials, runName, TASKS, taskOf, type Design, type ExperimentRun } from './plan.ts';
import { sizedBy } from './panels.ts';
import { allRuns } from './store.ts';

/** Fits a run, and gives the same fits again until the run has more trials. */
export function cachingFitter() {
  const cache = new Map<string, { trials: number; fits: ExperimentFit[] }>();
  return async (engine: Engine, run: ExperimentRun): Promise<ExperimentFit[]> => {
    const known = cache.get(run.id);
    if (known?.trials === run.trials.length) return known.fits;
    const fits = await fitExperimentRun(engine, taskOf(run.design), scoredTrials(run));
    for (const fit of fits) delete fit.draws;
    cache.set(run.id, { trials: run.trials.length, fits });
    return fits;
  };
}

/** The lessons' figures share one, since they all draw the same run. */
const fitsOf = cachingFitter();

export const ownToggle = () => toggle(t`Show my run from the lab`, { folded: true });

export const OWN_STYLE = { role: 'series3', label: t`You` } as const;

/** Their answers and their curve's band, with levels multiplied into a figure's own units. */
export function ownMarks({ observed, run: { curve } }: ExperimentFit, scale: number): Mark[] {
  const scaled = (levels: Float64Array) => levels.map((level) => scale * level);
  const fitted = band({ ...curve, x: scaled(curve.x) }, OWN_STYLE);
  if (!observed) return [fitted];
  const look = { role: OWN_STYLE.role, name: t`Your answers`, ...sizedBy(observed.trials) };
  return [fitted, dots({ x: scaled(observed.x), y: observed.y }, look)];
}

export { watchChoice } from './choice.ts';

export interface OwnFit extends ExperimentFit {
  /** A sentence that says whose run it is. */
  whose: string;
}

/** The fit in the strongest noise, from the chosen run, or else the same person's latest that has what a figure needs. */
export async function ownFit(
  engine: Engine,
  tasks: Design['task'][],
  suits = ({ run }: ExperimentFit): unknown => run.finding === 'measured',
): Promise<OwnFit | undefined> {
  for (const run of ownRuns(allRuns()).filter(({ design }) => tasks.includes(design.task))) {
    const [fit] = await fitsOf(engine, run);
    if (fit && suits(fit)) return { ...fit, whose: t`“You” is this run: ${runName(run)}.` };
  }
  return undefined;
}

export const noOwnRun = (task: Design['task']) =>
  t`You have no run that can be shown here. It takes a run of “${TASKS[task]}” that is long enough to give a result. Make one in the lab, or choose one there.`;

/** Why the controls of the simulated data do nothing. */
export const OWN_INSTEAD = t`Your own run is shown instead.`;
