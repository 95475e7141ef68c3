// What the fitting tool's parts share.
import type { ColumnChoices, Dataset } from '../../data/index.ts';
import type { Analysis } from '../../analysis/analysis.ts';
import { modelNames } from '../../analysis/models.ts';
import type { Ranking } from '../../analysis/ranking.ts';
import type { GroupFit, Report } from '../../analysis/report.ts';
import { t } from '../../words/index.ts';
import { METHODS } from '../../figures/common/vincent.ts';
import type { ViewContext } from '../../figures/figure.ts';
import { choice, internal, seed, type Settings } from '../../figures/parameters.ts';

/** The files and the user's choices about them, in one parameter so that new files clear the choices. */
export interface Source {
  files: readonly File[];
  columns: ColumnChoices;
  /** By model, since one model's options and parameters mean nothing to another. */
  options: Readonly<Partial<Record<string, Analysis>>>;
}

/** What is on show. Changing it leaves the report as it is. */
export interface Focus {
  view?: string;
  /** The chosen group's name. */
  group?: string;
  /** The row of the table on which groups are compared. */
  quantity?: string;
  /** Whether to rank the model's rivals on the chosen group. */
  rank?: boolean;
}

/** A model that has no label here is listed by its name. */
const LABELS: Partial<Record<string, string>> = {
  psychometric: t`Psychometric function`,
  detection: t`Detection: d′ and criterion`,
  rating: t`Ratings: ROC`,
  sdt: t`Model 1: noise`,
  trial: t`Model 2: noise, bias, lapses`,
  ideal: t`Model 3: noise, belief, lapses`,
  experiment: t`Runs from the lab: efficiency`,
};

export const PARAMETERS = {
  model: choice(t`Model`, {
    auto: t`To suit the file`,
    ...Object.fromEntries(modelNames().map((name) => [name, LABELS[name] ?? name])),
  }),
  method: choice(t`Method`, METHODS, { folded: true }),
  seed: { ...seed(), folded: true },
  source: internal<Source | undefined>(t`Files`, undefined),
  focus: internal<Focus>(t`View`, {}),
};

export type Parameters = Settings<typeof PARAMETERS>;

/** The command line's JSON once a file has been fitted; before that, no fits. */
export interface Values extends Partial<Report> {
  fits: Report['fits'];
  progress?: number;
  /** While the work goes on: its seconds so far, and the most levels in any group. */
  waited?: number;
  levels?: number;
  filters?: Dataset['filters'];
  /** What was asked of the engine. */
  analysis?: Analysis;
  /** The chosen group's fit, with all that its panels need. */
  detail?: GroupFit;
  ranking?: Ranking | { refusal: string };
  levelAxis?: { log: boolean; domain: [number, number] };
  focus?: Focus;
}

/** What has been learned of the files. It outlasts a failure, so that the fields that can mend one stay on the page. */
export interface State {
  readonly files?: Source['files'];
  sheets?: string[];
  /** The sheet that the headers are of. */
  sheet?: string;
  headers?: string[];
  model?: string;
  lastFit?: Values;
  /** What `lastFit` was fitted to. */
  dataset?: Dataset;
  /** By the choice of columns. Finding no level is kept too, or every change of view would read the files again. */
  readonly readings: Map<string, Dataset | Error>;
  /** The latest report on each reading, with the details of the groups that have been looked at. */
  readonly reports: WeakMap<Dataset, { key: string; report: Report; details: Map<GroupFit, GroupFit> }>;
}

export const stateFor = ({ source }: Parameters, previous?: State): State =>
  previous && previous.files === source?.files
    ? previous
    : { files: source?.files, readings: new Map(), reports: new WeakMap() };

export type Context = ViewContext<typeof PARAMETERS, Values, Readonly<State>>;

/** New files don't inherit the model chosen for the previous ones: it returns to the tool's initial model. */
export const startWith = (files: readonly File[], now: Parameters, initial: Parameters): Partial<Parameters> => ({
  source: { files, columns: {}, options: {} },
  focus: {},
  model: now.source ? initial.model : now.model,
});

export type Finished = Values & Report & { detail: GroupFit };

export const isFinished = (values?: Values): values is Finished => values?.detail !== undefined;

/** With more groups than this, only the chosen one's curve is worked out. */
export const MOST_SIDE_BY_SIDE = 12;
