// What to do with a data set: the options that the page, the command line and `fitFile` share.
import type { ColumnChoices, Dataset } from '../data/index.ts';
import type { FitRequest, ModelInfo, ModelOptionsInput } from '../engine/generated/core.js';
import { either, listed, t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import type { Engine } from '../engine/engine.ts';
import { asksIntervals, modelNamed, modelNames, takesTask } from './models.ts';

/** A request that any group's cells complete. */
export type GroupRequest = Omit<FitRequest, 'cells'>;

/** The groups that have these two values in a grouping column, and are otherwise the same. */
export interface Comparison {
  column: string;
  first: string;
  second: string;
}

export interface Analysis extends Partial<Omit<GroupRequest, 'curve'>>, Partial<ModelOptionsInput> {
  contrast?: Comparison | Comparison[];
  /** Whether to rank the model against its rivals on each group. */
  rank?: boolean;
  /** Parameters that have one value for all the groups. */
  share?: string[];
  /** The grouping column that names observers, to be pooled in a hierarchical model. */
  pool?: string;
}

const EXPERIMENT_OPTIONS = ['model', 'seed', 'include', 'sheet', 'where', 'shape', 'onPage'];

const isChosen = (value: unknown) =>
  value instanceof Object ? Object.keys(value).length > 0 : ![undefined, false, '', 'auto'].includes(value as string);

/** The first option given that only the other models take. */
export const strayForExperiment = (options: Analysis | ColumnChoices) =>
  Object.entries(options).find(([name, value]) => !EXPERIMENT_OPTIONS.includes(name) && isChosen(value))?.[0];

/** Whether any option asks for the psychometric model. */
export const wantsCurve = (analysis: Analysis) => CURVE_OPTIONS.some((name) => isChosen(analysis[name]));

const ASK_FOR_TASK = t`Say what the task was (--task): 2afc, 3afc and so on where answers are right or wrong, or
  yes-no where they are yes or no.`;

const CURVE_OPTIONS = ['task', 'sigmoid', 'axis', 'direction', 'tied', 'levelAt'] as const;

const ONE_STIMULUS = t`Took each trial to show one stimulus. If it had two intervals or places, with the signal in one,
  d′ is √2 too large: say so under “Each trial had”, or with --task 2afc.`;
const TWO_INTERVALS = t`Took each trial to have two intervals or places, with the signal in one, so d′ is that of one
  interval: (z(hits) − z(false alarms)) / √2. If each trial showed one stimulus, say so under “Each trial had”, or with
  --task yes-no.`;

const AXIS_NOTES = {
  log: t`Used a logarithmic axis, to follow the levels' spacing.`,
  linear: t`Used a linear axis, to suit the levels.`,
};

/** Left and right may be two places or one stimulus's two directions, so only intervals settle the task unasked. */
function intervalsOf({ signalIn }: Dataset, { task }: Analysis) {
  const two = task ? task === '2afc' : signalIn === 'intervals';
  return { curve: two ? { task: '2afc' } : undefined, notes: task ? [] : [two ? TWO_INTERVALS : ONE_STIMULUS] };
}

function checkOptions(model: ModelInfo, analysis: Analysis) {
  const { name, options, tasks } = model;
  if (!takesTask(model, analysis.task)) throw new Error(t`The ${term(name)} model's task is ${either(tasks)}.`);
  const stray = CURVE_OPTIONS.find((one) => one !== 'task' && analysis[one] !== undefined && !options.includes(one));
  if (!stray) return;
  const owners = listed(modelNames((model) => model.options.includes(stray)).map(term));
  throw new Error(t`"${stray}" is an option of the ${owners} model, not of ${term(name)}.`);
}

/** A request for any group of the data set. The task and the axis are settled once, for the whole of it. */
export async function settle(
  engine: Engine,
  dataset: Dataset,
  analysis: Analysis,
): Promise<{ request: GroupRequest; notes: string[] }> {
  const { method, draws, chains, seed, fix, priors, performanceAt, predict, include } = analysis;
  const model = modelNamed(analysis.model);
  const request = { model: model.name, method, draws, chains, seed, fix, priors, performanceAt, predict, include };
  checkOptions(model, analysis);
  if (asksIntervals(model.name)) {
    const { curve, notes } = intervalsOf(dataset, analysis);
    return { request: { ...request, curve }, notes };
  }
  if (model.shape !== 'curve') return { request, notes: [] };

  const { groups, alternatives } = dataset;
  const notes: string[] = [];
  const task = analysis.task ?? (alternatives && `${alternatives}afc`);
  if (!task) throw new Error(ASK_FOR_TASK);
  const locations = alternatives ?? '';
  if (!analysis.task) notes.push(t`Took the task to be ${term(task)}, since the signal has ${locations} locations.`);
  else if (alternatives && task !== `${alternatives}afc`)
    notes.push(t`The task was given as ${term(task)}, but the signal has ${locations} locations in these data.`);
  const cells = groups.flatMap((group) => group.cells);
  const levels = [...new Set(cells.map(({ level }) => level))];
  const axis = analysis.axis ?? (await engine.axisFor({ levels, yeses: task === 'yes-no' ? cells : [] }));
  if (!analysis.axis) notes.push(AXIS_NOTES[axis]);
  const { sigmoid, direction, tied, levelAt } = analysis;
  return { request: { ...request, curve: { task, axis, sigmoid, direction, tied, levelAt } }, notes };
}
