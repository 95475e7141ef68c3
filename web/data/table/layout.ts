import { t } from '../../words/index.ts';
import { bareName } from '../common/header-names.ts';
import { checkColumns } from '../common/limits.ts';
import { isNumber } from '../common/values.ts';
import { sampleRecords, type Sample } from './delimiter.ts';
import { findHeaderLine, isRow } from './header.ts';
import type { TextRecord } from './records.ts';

const FEWEST_NUMBERED = 3;
const LONG_TABLE = 30;
const NUMBERS_ROWS = /^((trial|row)(n|no|nr|num|number|index|id)?|index)$/;

export interface Layout {
  delimiter: string;
  /** Absent where the file has none. */
  header?: TextRecord;
  /** A name for every column, no two alike. */
  headers: string[];
  /** The header's line, or the first row's. Whatever is above it is a title. */
  firstLine: number;
}

/** R's `write.table` starts each row with its name, and gives that column no header. */
function hasRowNames(header: TextRecord, { records, comments, delimiter, width }: Sample): boolean {
  if (width !== header.fields.length + 1) return false;
  const below = records.filter(({ line, fields }) => line > header.line && !comments.has(fields));
  const repeat = below.findIndex(({ text }) => text === header.text);
  const rows = repeat < 0 ? below : below.slice(0, repeat);
  const names = new Set(rows.map(({ fields }) => fields[0] ?? ''));
  // A separator at the end of each row also makes one field too many.
  if (names.size < rows.length || !rows.some(({ fields }) => fields[width - 1])) return false;
  if (rows.every(({ text }) => text.startsWith('"'))) return true;
  if (rows.length < FEWEST_NUMBERED || ![...names].every((name) => /^\d+$/.test(name))) return false;
  // Without quotes, the numbers could be those of trials, in a table whose last column has lost its header.
  const seconds = rows.map(({ fields }) => Number(fields[1]));
  const countsUp = 2 * seconds.filter((value, at) => value + 1 === seconds[at + 1]).length >= rows.length;
  if (NUMBERS_ROWS.test(bareName(header.fields[0] ?? ''))) return countsUp;
  // In a short comma-separated table, they could also be the whole parts of decimals such as 0,5 and 1,25.
  return delimiter !== ',' || rows.length >= LONG_TABLE || rows.some(({ text }) => /\d\.\d/.test(text));
}

function distinctNames(names: string[]): string[] {
  checkColumns(names.length);
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, index) => {
    if (name === '') return `column ${index + 1}`;
    return uses.get(name) === 1 ? name : `${name} (column ${index + 1})`;
  });
}

export function findLayout(text: string): Layout {
  const sample = sampleRecords(text);
  const { delimiter, records, width } = sample;
  const header = findHeaderLine(sample);
  if (header) {
    const names = hasRowNames(header, sample) ? ['', ...header.fields] : header.fields;
    return { delimiter, header, headers: distinctNames(names), firstLine: header.line };
  }
  // A ragged first row is still a row: it must be refused or skipped as one, not pass for a title.
  const first = records.find((record) => isRow(record, sample) || record.fields.every(isNumber));
  if (!first || width === 0) {
    throw new Error(
      t`The file holds no table: it needs two or more columns, separated by commas, semicolons, tabs or spaces.`,
    );
  }
  return { delimiter, headers: distinctNames(Array<string>(width).fill('')), firstLine: first.line };
}
