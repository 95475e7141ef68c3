// Advice on how a model uses a table's columns.
import { lineOf, type Variable } from '../../data/index.ts';
import { isRefusal } from '../../engine/errors.ts';
import { count } from '../../words/format.ts';
import { t } from '../../words/index.ts';

const LOOP = /\bfor\s*\(\s*([\w.]+)\s+in\s+(?:1\s*:\s*([\w.]+)\s*\))?/g;
const MENTION = /([\w.]+)(?:\s*\[\s*([\w.]+)\s*\])?/g;
/** What a vector causes where the model means one number. */
const CLASHES = new Set(['arrayForScalarLaw', 'rangeEndNotScalar', 'computedButGiven', 'boundNotScalar']);

/** Warns if every use of a column is in a loop that a number in the data ends before the last row. */
export function unreadRows(model: string, variables: Map<string, Variable>, columns: Set<string>): string[] {
  const text = model.replace(/#.*/g, '');
  const ends = new Map<string, { name: string; last: number }>();
  for (const [, counter = '', name = ''] of text.matchAll(LOOP)) {
    const values = variables.get(name)?.values;
    const last = values?.length === 1 ? (values[0] ?? 0) : Infinity;
    if (last > (ends.get(counter)?.last ?? -1)) ends.set(counter, { name, last });
  }
  const reaches = new Map<string, { name: string; last: number }>();
  for (const [, column = '', counter = ''] of text.matchAll(MENTION)) {
    const end = ends.get(counter) ?? { name: '', last: Infinity };
    if (columns.has(column) && end.last > (reaches.get(column)?.last ?? -1)) reaches.set(column, end);
  }
  const warnings = [...reaches].flatMap(([column, { name, last }]) => {
    const rows = variables.get(column)?.values.length ?? 0;
    return last < rows
      ? t`${name} is ${count(last)}, but the table has ${count(rows)} rows, so the later ones are ignored.`
      : [];
  });
  return [...new Set(warnings)];
}

/** Says so if a refusal comes of a column that has the name of something else in the model. */
export function nameClash(error: unknown, model: string, columns: Set<string>): string[] {
  if (!isRefusal(error) || !error.span || !CLASHES.has(error.id)) return [];
  const { line, column } = error.span.start;
  const name = /^[\w.]+(?![\w.]|\s*\[)/.exec(lineOf(model, line).slice(column - 1))?.[0];
  if (name === undefined || !columns.has(name)) return [];
  return [
    t`The table has a column called ${name}, so ${name} has a value for each row. If the model means something else by
      ${name}, rename one of the two.`,
  ];
}
