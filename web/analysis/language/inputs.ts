// A model's text and its data, from the forms in which they are given.
import {
  fromNested,
  groupBy,
  modelData,
  namesIn,
  quote,
  shareCodes,
  sourceText,
  type ModelData,
  type NamedFile,
  type Nested,
  type Variable,
} from '../../data/index.ts';
import { inputOf, isGiven, type Given } from '../../engine/content.ts';
import type { Engine } from '../../engine/engine.ts';
import { isFailure } from '../../engine/errors.ts';
import { count } from '../../words/format.ts';
import { listed, t } from '../../words/index.ts';
import { ModelError, type Source } from './errors.ts';
import { unreadRows } from './tables.ts';

/** Values by name, or a file's content, or several files. */
export type GivenData = Record<string, Nested> | Given;

export interface ModelInputs {
  /** Its text or bytes. As a list of one file, it has a name for errors to give. */
  model: Given;
  data?: GivenData;
  /** Values that override the data. */
  set?: Record<string, Nested>;
}

/** How the data were read. */
export interface Reading {
  /** For each column of words, the number that stands for each word. */
  codes: Record<string, Record<string, number>>;
  notes: string[];
  warnings: string[];
}

type NamedData = ModelData & { name: string };

/** A model that gives `N` a meaning of its own. */
const DEFINES_N = /(?<![\w.])N\s*(<-|=(?!=)|~|\[)/;

async function filesIn(given: Given): Promise<NamedFile[]> {
  const input = await inputOf(given);
  return Array.isArray(input) ? input : [{ name: '', content: input }];
}

export async function readSources(
  engine: Engine,
  given: GivenData | undefined,
  used: Set<string>,
): Promise<NamedData[]> {
  if (given === undefined) return [];
  if (!isGiven(given)) return [{ name: '', ...fromNested(given, used) }];
  const sources: NamedData[] = [];
  // One at a time, since reading them together would start a worker for each.
  for (const { name, content } of await filesIn(given)) {
    const read = await engine.readModelFile({ content, used }).catch((error: unknown) => {
      throw isFailure(error) ? new ModelError(error, { name, text: sourceText(content) }) : error;
    });
    sources.push({ name, ...read });
  }
  return sources;
}

const shapeOf = ({ dimensions, values }: Variable) => (values.length === 1 ? '' : dimensions.join());
const isSame = (a: Variable, b: Variable) =>
  shapeOf(a) === shapeOf(b) && a.values.every((value, i) => value === b.values[i] || Object.is(value, b.values[i]));

/** Refuses a name that two files give different values, unless `overrides` settles it. */
export function merged(sources: NamedData[], overrides = modelData()): ModelData {
  const all = modelData();
  const givers = new Map<string, string>();
  for (const { name: file, variables, codes, notes, warnings } of sources) {
    for (const [name, variable] of variables) {
      if (overrides.variables.has(name)) continue;
      const [earlier, words] = [all.variables.get(name), codes.get(name)];
      const isRecoded = words && all.codes.has(name) && JSON.stringify(all.codes.get(name)) !== JSON.stringify(words);
      if (earlier && (isRecoded || !isSame(earlier, variable))) {
        throw new Error(
          t`${givers.get(name) ?? ''} and ${file} give different values for ${name}. Remove it from one of them, or join
            the rows in one file.`,
        );
      }
      givers.set(name, file);
      all.variables.set(name, variable);
      if (words) all.codes.set(name, words);
    }
    const named = (sentence: string) => (sources.length > 1 ? t`${file}: ${sentence}` : sentence);
    all.notes.push(...notes.map(named));
    all.warnings.push(...warnings.map(named));
  }
  shareCodes(all);
  for (const [name, variable] of overrides.variables) all.variables.set(name, variable);
  all.notes.push(...overrides.notes);
  all.warnings.push(...overrides.warnings);
  return all;
}

function rowCount(sources: NamedData[]): Variable | undefined {
  const [first, ...others] = sources.flatMap(({ name, rows }) => (rows === undefined ? [] : { name, rows }));
  if (!first) return undefined;
  const other = others.find(({ rows }) => rows !== first.rows);
  if (!other) return { dimensions: [], values: Float64Array.of(first.rows) };
  throw new Error(
    t`N could be the ${count(first.rows)} rows of ${first.name} or the ${count(other.rows)} of ${other.name}. Set N, or
      use length() in the model.`,
  );
}

export async function readInputs(engine: Engine, { model: given, data, set = {} }: ModelInputs) {
  const [file, ...others] = await filesIn(given);
  if (!file || others.length > 0) throw new Error(t`The model must be one text or one file.`);
  const model: Source = { name: file.name, text: sourceText(file.content) };
  const used = namesIn(model.text);
  const sources = await readSources(engine, data, used);
  const { variables, codes, notes, warnings } = merged(sources, fromNested(set, used));
  const needsRows = used.has('N') && !variables.has('N') && !DEFINES_N.test(model.text.replace(/#.*/g, ''));
  const rows = needsRows ? rowCount(sources) : undefined;
  if (rows) variables.set('N', rows);
  const tables = sources.filter((source) => source.rows !== undefined);
  const columns = new Set(
    tables.flatMap((table) => [...table.variables.keys()]).filter((name) => !Object.hasOwn(set, name)),
  );
  warnings.push(...unreadRows(model.text, variables, columns));
  const reading: Reading = { codes: Object.fromEntries(codes), notes, warnings };
  return { model, used, variables, columns, reading };
}

const WORDS_LISTED = 12;

/** A sentence for each coding of words. */
export const codeSentences = (codes: Reading['codes']): string[] =>
  [...groupBy(Object.keys(codes), (name) => codes[name] ?? {})].map(([numbers, names]) => {
    const name = listed(names);
    const pairs = Object.entries(numbers).sort(([, a], [, b]) => a - b);
    const shown = pairs
      .slice(0, WORDS_LISTED)
      .map(([word, number]) => `${number} = ${quote(word)}`)
      .join(', ');
    return pairs.length > WORDS_LISTED
      ? t`In ${name}, ${shown}, and so on to ${count(pairs.at(-1)?.[1] ?? 0)}.`
      : t`In ${name}, ${shown}.`;
  });

/** All that there is to say of the data, to go with an error. */
export const readingSentences = ({ codes, notes, warnings }: Reading) => [
  ...codeSentences(codes),
  ...notes,
  ...warnings,
];
