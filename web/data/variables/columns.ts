// A table's columns as a model's vectors.
import { plural, t } from '../../words/index.ts';
import { checkValues } from '../common/limits.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { canonical, compareValues, isMissing, plain } from '../common/values.ts';
import { readNumbers } from '../selection/numbers.ts';
import { Selection, type Reader } from '../selection/selection.ts';
import { requireDecoded, undecodedHeader } from '../selection/undecoded.ts';
import type { Files } from '../table/files.ts';
import { readTable, type Column } from '../table/table.ts';
import { columnNames } from './names.ts';
import { modelData, type ModelData } from './types.ts';

const RENAMINGS_LISTED = 20;
const INFINITE = /^[+-]?inf(inity)?$/i;
/** Wider than a number, so that 1,234,567 is refused as one and not coded as a word. */
const NUMERIC = /^[+-]?(?=[.,]?\d)[\d.,' ]+(e[+-]?\d+)?\s?%?$/i;
const TRUTHS = new Map([
  ['false', 0],
  ['true', 1],
]);

const looksNumeric = (text: string) => NUMERIC.test(text) || NUMERIC.test(plain(text)) || INFINITE.test(text);
/** Among words, `none` is a condition's name. */
const isMissingWord = (text: string) => isMissing(text) && text.toLowerCase() !== 'none';

function isMostlyNumeric({ values, codes }: Column): boolean {
  const votes = values.map((text) => (looksNumeric(text) ? 1 : isMissing(text) ? 0 : -1));
  return codes.reduce((lead, code) => lead + (votes[code] ?? 0), 0) >= 0;
}

function readNumeric(selection: Selection, column: Column): Reader<number> {
  const special = column.values.map((text) => {
    if (INFINITE.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
    return isMissing(text) ? NaN : undefined;
  });
  const specialAt = (row: number) => special[column.codes[row] ?? 0];
  const finite = new Selection(selection.table);
  finite.keep((row) => specialAt(row) === undefined);
  const number = readNumbers(finite, column);
  return (row) => specialAt(row) ?? number(row);
}

/** In alphabetical order, as R's factors are, so that the order of the rows doesn't matter. */
function readWords(selection: Selection, column: Column): { read: Reader<number>; codes?: Record<string, number> } {
  requireDecoded(selection, column);
  const spellings = new Map<string, string>();
  for (const text of column.values.toReversed()) if (!isMissingWord(text)) spellings.set(canonical(text), text);
  const words = [...spellings.keys()].sort(compareValues);
  const isTruth = words.every((word) => TRUTHS.has(word));
  const numbers = isTruth ? TRUTHS : new Map(words.map((word, index) => [word, index + 1]));
  const read = selection.read(column, (text) => numbers.get(canonical(text)) ?? NaN);
  if (isTruth) return { read };
  return { read, codes: Object.fromEntries(words.map((word, index) => [spellings.get(word) ?? word, index + 1])) };
}

function unusedColumns(unused: string[], used: Set<string>, given: Map<string, unknown>): string[] {
  if (unused.length === 0) return [];
  const lacking = new Map([...used].filter((name) => !given.has(name)).map((name) => [name.toLowerCase(), name]));
  const nearMisses = unused.flatMap((name) => {
    const near = lacking.get(name.toLowerCase());
    return near === undefined || near === 'N'
      ? []
      : t`The model has ${near} and the table has ${name}, which is another name: capitals matter.`;
  });
  return [plural(unused.length)`The model doesn't use the [column|columns] ${quoteAll(unused)}.`, ...nearMisses];
}

/** Only the columns that the model names are read, so that no other can be refused. */
export function readColumns(files: Files, used: Set<string>): ModelData {
  const names = columnNames(files.headers, used);
  const nameOf = (header: string) => names.get(header) ?? header;
  const table = readTable(files, (header) => used.has(nameOf(header)));
  const rows = table.lines.length;
  checkValues(rows * table.columns.length);
  const selection = new Selection(table);
  const data = { ...modelData(), rows };

  for (const column of table.columns) {
    const name = nameOf(column.header);
    const { read, codes } = isMostlyNumeric(column)
      ? { read: readNumeric(selection, column), codes: undefined }
      : readWords(selection, column);
    data.variables.set(name, { dimensions: [rows], values: new Float64Array(rows).map((_, row) => read(row)) });
    if (codes) data.codes.set(name, codes);
    if (column.values.some((text) => text.endsWith('%')) && !codes)
      data.notes.push(t`The values in ${column.quoted} are in percent, so 50% is 50.`);
  }

  if (files.headers.length === 1 && (table.lines.at(-1) ?? 0) - (table.lines[0] ?? 0) >= rows)
    data.notes.push(t`Empty lines are not rows. Write NA for a missing value.`);

  const renamed = [...names].filter(([header, name]) => header !== name);
  const listed = renamed.filter(([, name], index) => used.has(name) || index < RENAMINGS_LISTED);
  data.notes.push(...table.notes, ...listed.map(([header, name]) => t`The column ${quote(header)} is called ${name}.`));
  const unused = [...names.values()].filter((name) => !used.has(name));
  const undecoded = undecodedHeader(files.headers);
  data.warnings.push(...unusedColumns(unused, used, data.variables), ...(undecoded ? [undecoded] : []));
  return data;
}
