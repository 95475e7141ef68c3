// Reading the files for a model, once.
import { checkFileSize, NO_LEVEL_COLUMN, type Dataset, type Shape } from '../../data/index.ts';
import type { Engine } from '../../engine/engine.ts';
import { isFailure } from '../../engine/errors.ts';
import { modelToSuit, notesOnChoice, readAsAsked } from '../../analysis/model-choice.ts';
import { DEFAULT_MODEL, modelNamed } from '../../analysis/models.ts';
import { t } from '../../words/index.ts';
import type { Source, State } from './state.ts';

const READINGS_KEPT = 4;

const contentOf = ({ files }: Source) => files.map((file) => ({ name: file.name, content: file }));

async function read(engine: Engine, source: Source, { readings }: State, shape: Shape): Promise<Dataset> {
  const columns = { ...source.columns, shape, onPage: true };
  const key = JSON.stringify(columns);
  const reading =
    readings.get(key) ??
    (await engine.readDataset({ content: contentOf(source), columns }).catch((error: unknown) => {
      if (error instanceof Error && error.name === NO_LEVEL_COLUMN) return error;
      throw error;
    }));
  readings.set(key, reading);
  for (const old of [...readings.keys()].slice(0, -READINGS_KEPT)) readings.delete(old);
  if (reading instanceof Error) throw reading;
  return reading;
}

export async function readFor(engine: Engine, source: Source, state: State, chosen: string) {
  checkFileSize(
    source.files.reduce((sum, { size }) => sum + size, 0),
    source.files.length,
  );
  const [content, { sheet }] = [contentOf(source), source.columns];
  state.sheets ??= await engine.readSheets({ content });
  if (sheet !== state.sheet) state.headers = undefined;
  state.sheet = sheet;
  state.headers ??= await engine.readHeaders({ content, sheet });
  const readAs = (shape: Shape) => read(engine, source, state, shape);
  const suited = (headers: string[]) =>
    modelToSuit(readAs, headers, source.columns, source.options[DEFAULT_MODEL] ?? {}).catch((error: unknown) => {
      // Where no model suits, the fields are those of the default.
      if (isFailure(error)) state.model = DEFAULT_MODEL;
      throw error;
    });
  const model = chosen === 'auto' ? await suited(state.headers) : chosen;
  state.model = model;
  const dataset = await readAsAsked(readAs, { model, task: source.options[model]?.task });
  if (modelNamed(model).needsLocation && dataset.groups[0]?.cells.some(({ location }) => location === 0)) {
    throw new Error(
      t`This model needs to know where the signal was. Name that column under Columns, or choose Model 1.`,
    );
  }
  return { model, dataset, notes: chosen === 'auto' ? notesOnChoice(model, dataset) : [] };
}
