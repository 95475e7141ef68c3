// Which model a file gets. The page, the command line and `fitFile` all ask here.
import {
  countedOutcome,
  isRunTable,
  NO_LEVEL_COLUMN,
  suggests,
  type ColumnChoices,
  type Dataset,
  type Role,
  type Shape,
} from '../data/index.ts';
import { t } from '../words/index.ts';
import { strayForExperiment, wantsCurve, type Analysis } from './analysis.ts';
import type { Engine, RequestOf } from '../engine/engine.ts';
import { isFailure } from '../engine/errors.ts';
import { groupingColumn } from './groups.ts';
import { DEFAULT_MODEL, EXPERIMENT_MODEL, shapeOf } from './models.ts';

/** Reads the files in a shape, and keeps what it has read. */
type Read = (shape: Shape) => Promise<Dataset>;

const orNothing = (error: unknown) => {
  if (!isFailure(error)) throw error;
};

/** Any other column might be a level under an unusual name, and detection would add up the trials of all levels. */
const usesEveryColumn = (dataset: Dataset) =>
  dataset.headers.every(
    (header) =>
      Object.values(dataset.columns).includes(header) ||
      countedOutcome(header) !== undefined ||
      dataset.filters.some(({ column }) => column === header) ||
      groupingColumn(dataset, header) !== undefined,
  );

/** `refusal` is the psychometric model's, which found no level. `has` is whether a column is named or headed so. */
async function withoutLevels(read: Read, has: (role: Role) => boolean, asked: Analysis, refusal: Error) {
  const isOpen = !wantsCurve(asked);
  if (has('stimulus') && has('confidence')) {
    if (isOpen) return 'rating';
    throw new Error(t`${refusal.message} If there are no levels, choose the rating model.`);
  }
  const detection = await read('detection').catch(orNothing);
  if (detection && isOpen && usesEveryColumn(detection)) return 'detection';
  if (!detection && !has('stimulus')) throw new Error(refusal.message);
  throw new Error(t`${refusal.message} If there are no levels, choose the detection model.`);
}

/**
 * The model for files when none is named: the experiment's for its runs, ratings or detection where there is no
 * level, and otherwise the psychometric function.
 */
export async function modelToSuit(read: Read, headers: string[], columns: ColumnChoices, asked: Analysis) {
  if (isRunTable(headers) && !strayForExperiment(asked) && !strayForExperiment(columns)) return EXPERIMENT_MODEL;
  try {
    await read(shapeOf(asked.model, asked.task));
  } catch (error) {
    // Any other refusal comes again when the files are read for the model.
    if (!isFailure(error)) throw error;
    const has = (role: Role) => Boolean(columns[role]) || headers.some((header) => suggests(header, role, 'rating'));
    if (error.name === NO_LEVEL_COLUMN) return withoutLevels(read, has, asked, error);
  }
  return DEFAULT_MODEL;
}

/** Until the task is given, a file that reads only as yeses is not at fault: the task is what must be asked for. */
export async function readAsAsked(read: Read, analysis: Pick<Analysis, 'model' | 'task'>): Promise<Dataset> {
  try {
    return await read(shapeOf(analysis.model, analysis.task));
  } catch (error) {
    const mayBeYeses = isFailure(error) && !analysis.task && shapeOf(analysis.model) === 'curve';
    const yeses = mayBeYeses && (await read('yes-no').catch(orNothing));
    if (yeses && !yeses.columns.response && !yeses.columns.stimulus) return yeses;
    throw error;
  }
}

const CHOICE_NOTES: Partial<Record<string, string>> = {
  rating: t`Chose the rating model, since the file has ratings and no column was recognised as the level. To fit a curve
    instead, name the level column.`,
  detection: t`Chose the detection model, since the file has no level column.`,
};

/** What the notes say of a model that `modelToSuit` gave. */
export function notesOnChoice(model: string, { headers }: Dataset): string[] {
  if (model === EXPERIMENT_MODEL || !isRunTable(headers)) return [CHOICE_NOTES[model] ?? []].flat();
  return [
    t`These are the lab's saved runs, but an option was given that its model doesn't take. They were fitted as ordinary
      trials, so people are merged unless you group by observer. For efficiencies, leave the option out.`,
  ];
}

/** Reads files for an analysis, and gives that too, with its model settled. */
export async function readFiles(
  engine: Engine,
  content: RequestOf<'readDataset'>['content'],
  columns: ColumnChoices,
  asked: Analysis,
): Promise<{ analysis: Analysis; dataset: Dataset }> {
  const readings = new Map<Shape, Promise<Dataset>>();
  const read: Read = (shape) => {
    const reading = readings.get(shape) ?? engine.readDataset({ content, columns: { ...columns, shape } });
    readings.set(shape, reading);
    return reading;
  };
  if (asked.model !== undefined || columns.shape)
    return { analysis: asked, dataset: await (columns.shape ? read(columns.shape) : readAsAsked(read, asked)) };
  const model = await modelToSuit(read, await engine.readHeaders({ content, sheet: columns.sheet }), columns, asked);
  const analysis = { ...asked, model };
  const dataset = await readAsAsked(read, analysis);
  return { analysis, dataset: { ...dataset, notes: [...notesOnChoice(model, dataset), ...dataset.notes] } };
}
