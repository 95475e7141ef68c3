import type { Trial } from '../../data/index.ts';
import type { ExperimentFit } from '../../analysis/experiment-runs.ts';
import { t } from '../../words/index.ts';
import type { ViewContext } from '../../figures/figure.ts';
import { choice, internal, seed, slider, type Settings } from '../../figures/parameters.ts';
import { cachingFitter } from '../../figures/experiment-runs/own.ts';
import { METHODS, MOST_TRIALS, TASKS, type ExperimentRun } from '../../figures/experiment-runs/plan.ts';

export const PARAMETERS = {
  task: choice(t`Task`, TASKS),
  method: choice(t`Levels`, METHODS),
  trials: slider(t`Trials`, { min: 30, max: MOST_TRIALS, value: 150, step: 30 }),
  seed: { ...seed(0), label: t`Seed (0 for a fresh one)`, folded: true },
  /** Without an id, the run that was last chosen on this device. A new object reads the store again. */
  chosen: internal<{ id?: string; replay?: number }>(t`Run`, {}),
  /** The text in the name field. A run takes it only when a button is pressed. */
  name: internal<string>(t`Name or code`, ''),
  activeRun: internal<ExperimentRun | undefined>(t`Run under way`, undefined),
};

export type Parameters = Settings<typeof PARAMETERS>;

export interface RunSummary extends Pick<ExperimentRun, 'id' | 'design' | 'started' | 'observer'> {
  done: number;
  length: number;
  isUnsaved: boolean;
}

export interface Values {
  /** All on this device, the newest first. */
  runs: RunSummary[];
  /** Of any task. */
  chosen?: RunSummary;
  /** On show: the chosen run, or the same person's run of this task. */
  run?: ExperimentRun;
  /** The run's, less the practice. */
  trials: Trial[];
  /** One for each noise, the strongest first. */
  fits: ExperimentFit[];
  replay?: { index: number; samples: ArrayLike<number> };
  /** Before the first run: the pattern nearly alone, then in noise, then noise alone. */
  examples?: { samples: ArrayLike<number>; place: number }[];
}

/** The runs themselves belong to the device. The lab keeps only its fits, so that stepping through a replay is quick. */
export interface State {
  readonly fitsOf: ReturnType<typeof cachingFitter>;
}

export const stateFor = (_: Parameters, previous?: State): State => previous ?? { fitsOf: cachingFitter() };

export type Context = ViewContext<typeof PARAMETERS, Values, State>;
