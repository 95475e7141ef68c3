// Reading the files for a model, once.
import { checkFileSize, type Dataset, type Shape } from '../../data/index.ts';
import { DEFAULT_MODEL, shapeFor } from '../../engine/analysis.ts';
import type { Engine } from '../../engine/engine.ts';
import { modelToSuit, notesOnChoice } from '../../engine/model-choice.ts';
import { t } from '../../words/index.ts';
import type { Source, Values } from './state.ts';

/** What is known of some files. It outlasts a failure, so that the fields that can mend one stay on the page. */
interface Memory {
  headers?: string[];
  sheets?: string[];
  /** The sheet that the headers are of. */
  sheet?: string;
  model?: string;
  lastFit?: Values;
  readonly datasets: Map<string, Dataset>;
}

const READINGS_KEPT = 4;
const memories = new WeakMap<Source['files'], Memory>();

export function memoryOf({ files }: Source): Memory {
  const memory = memories.get(files) ?? { datasets: new Map<string, Dataset>() };
  memories.set(files, memory);
  return memory;
}

const contentOf = ({ files }: Source) => files.map((file) => ({ name: file.name, content: file }));

async function read(engine: Engine, source: Source, shape: Shape): Promise<Dataset> {
  const { datasets } = memoryOf(source);
  const columns = { ...source.columns, shape, onPage: true };
  const key = JSON.stringify(columns);
  const dataset = datasets.get(key) ?? (await engine.readDataset({ content: contentOf(source), columns }));
  datasets.set(key, dataset);
  for (const old of [...datasets.keys()].slice(0, -READINGS_KEPT)) datasets.delete(old);
  return dataset;
}

export async function readFor(engine: Engine, source: Source, chosen: string) {
  const memory = memoryOf(source);
  checkFileSize(source.files.reduce((sum, { size }) => sum + size, 0));
  const [content, { sheet }] = [contentOf(source), source.columns];
  memory.sheets ??= await engine.readSheets({ content });
  if (sheet !== memory.sheet) memory.headers = undefined;
  memory.sheet = sheet;
  memory.headers ??= await engine.readHeaders({ content, sheet });
  const readAs = (shape: Shape) => read(engine, source, shape);
  // Where no model suits, the fields are those of the default.
  memory.model = chosen === 'auto' ? DEFAULT_MODEL : chosen;
  const model =
    chosen === 'auto'
      ? await modelToSuit(readAs, memory.headers, source.columns, source.options[DEFAULT_MODEL] ?? {})
      : chosen;
  memory.model = model;
  const dataset = await readAs(shapeFor({ model, task: source.options[model]?.task }));
  if ((model === 'trial' || model === 'ideal') && dataset.groups[0]?.cells.some(({ location }) => location === 0)) {
    throw new Error(
      t`Models 2 and 3 need to know where the signal was. Name that column under Columns, or choose Model 1.`,
    );
  }
  return { model, dataset, notes: chosen === 'auto' ? notesOnChoice(model) : [] };
}
