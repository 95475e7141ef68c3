import { plural, sentences, t } from '../../words/index.ts';
import { namesKeys } from '../common/header-names.ts';
import { checkRows } from '../common/limits.ts';
import { grouped, inFile, quote } from '../common/quoting.ts';
import { SPACE_BAR } from '../common/values.ts';
import { commentTest } from './comments.ts';
import { within, type Files, type Part } from './files.ts';
import type { Layout } from './layout.ts';
import { clean, forEachRecord, WHITESPACE, type TextRecord } from './records.ts';

/** Each distinct text is held, and so interpreted, once. A row's text is `values[codes[row]]`. */
export interface Column {
  header: string;
  /** The header as a message writes it. */
  quoted: string;
  values: string[];
  codes: number[];
}

export interface Table {
  /** Only those that were asked for, in the file's order. */
  columns: Column[];
  /** The line on which each row starts. */
  lines: number[];
  /** Empty unless there are several. `lacks` are the columns that only other files have. */
  files: { name: string; firstRow: number; lacks: string[] }[];
  hasSemicolons: boolean;
  notes: string[];
}

/** Judges a last row that is labelled as a summary, from its other cells in the wanted columns. */
export type SummaryTest = (label: string, cells: { text: string; above: string[] }[]) => boolean;

function columnBuilder(header: string) {
  const column: Column = { header, quoted: quote(header), values: [], codes: [] };
  const codes = new Map<string, number>();
  const add = (text: string) => {
    let code = codes.get(text);
    if (code === undefined) codes.set(text, (code = column.values.push(text) - 1));
    column.codes.push(code);
  };
  return { column, add };
}

const SUMMARY = /^((grand )?totals?|sum|average|mean):?$/i;

/** jsPsych writes the space bar as a space, and no key as `null`. Other programs pad an empty cell with a space. */
const NULL_CELL = /(^|[,;\t"])null\b/m;

const isBlank = (field: string): boolean => field.trim() === '';

/** Refuses a row whose values may not be under their own headers. */
function checkShape({ fields, line, hasBrokenQuote }: TextRecord, { delimiter, header, headers }: Layout): void {
  if (hasBrokenQuote) {
    throw new Error(t`Line ${line} has a quotation mark that is not closed where its cell ends. Close or remove it.`);
  }
  const tooMany = fields.length > headers.length && !fields.slice(headers.length).every(isBlank);
  const tooFew = fields.length < headers.length && delimiter === WHITESPACE;
  if (!tooMany && !tooFew) return;
  const commaFix = delimiter === ',' ? t`Write decimals with a point, and put text with commas in quotes.` : '';
  const fix = sentences(
    tooFew ? t`Write NA for a missing value.` : commaFix || t`Give each column a one-word header.`,
    fields.length - 1 === header?.fields.length &&
      t`If the rows start with R's row names, save with row.names = FALSE.`,
  );
  const [text, found, wanted] = [quote(fields.join(delimiter)), fields.length, header?.fields.length ?? headers.length];
  throw new Error(
    header
      ? plural(found)`Line ${line} (${text}) has ${grouped(found)} [value|values], but the header on line ${header.line}
        has ${wanted}. ${fix}`
      : plural(found)`Line ${line} (${text}) has ${grouped(found)} [value|values], but other rows have ${wanted}.
        ${fix}`,
  );
}

/** Recognises the header where it comes again, as it does in files joined end to end. */
function headerMatcher(header: TextRecord | undefined): (record: TextRecord) => boolean {
  const nameOf = (field: string) => clean(field).toLowerCase();
  const names = header?.fields.map(nameOf) ?? [];
  const known = new Set(names).add('');
  return ({ fields, line }) => {
    if (!header || !fields.every((field) => known.has(nameOf(field)))) return false;
    if (names.every((name, position) => name === nameOf(fields[position] ?? ''))) return true;
    if (new Set(fields.map(nameOf)).add('').size < known.size) return false;
    throw new Error(t`Line ${line} repeats the header with the columns in another order. Give every part one order.`);
  };
}

/** The note on each kind of line that is no row. */
const PASSED_OVER = {
  title: (lines: number, first: number) =>
    plural(lines)`Passed over ${grouped(lines)} [title line|title lines], starting on line ${first}.`,
  comment: (lines: number, first: number) =>
    plural(lines)`Passed over ${grouped(lines)} [comment line|comment lines], starting on line ${first}.`,
  header: (lines: number, first: number) =>
    plural(lines)`Passed over ${grouped(lines)} [repeated header|repeated headers], starting on line ${first}.`,
};

/** Hands over a file's rows, and gives notes on the lines that were not rows. */
function readRows(
  { text, layout }: Part,
  addRow: (record: TextRecord) => void,
  isSummary: (record: TextRecord) => boolean,
): string[] {
  const { delimiter, header, firstLine } = layout;
  const isHeader = headerMatcher(header);
  const isComment = commentTest(text, layout);
  const passed = { title: [] as number[], comment: [] as number[], header: [] as number[] };
  const summaries: TextRecord[] = [];
  let rows = 0;
  let last: TextRecord | undefined;

  forEachRecord(text, delimiter, (record) => {
    const { fields, line } = record;
    if (line === header?.line || fields.every(isBlank)) return;
    if (line < firstLine) passed.title.push(line);
    else if (isComment(record)) passed.comment.push(line);
    else if (isHeader(record)) passed.header.push(line);
    else {
      checkShape(record, layout);
      if (last) addRow(last);
      last = record;
      rows++;
      if (summaries.length < 2 && SUMMARY.test(clean(fields[0] ?? ''))) summaries.push(record);
    }
  });

  if (!last) throw new Error(t`The file has a header but no rows of data.`);
  // A last row of totals would count every trial twice. A condition called "total" would have earlier rows too.
  const isLabelled = rows > 1 && summaries[0] === last;
  const endsInSummary = isLabelled && isSummary(last);
  if (!endsInSummary) addRow(last);
  const notes = Object.entries(passed).flatMap(([kind, [first, ...rest]]) =>
    first === undefined ? [] : [PASSED_OVER[kind as keyof typeof passed](rest.length + 1, first)],
  );
  if (endsInSummary) notes.push(t`Passed over line ${last.line}, which sums up the table.`);
  else if (isLabelled) notes.push(t`Line ${last.line} is read as data, since its numbers don't sum up the table.`);
  return notes;
}

export function readTable(
  { parts, headers, fileHeader }: Files,
  isWanted: (header: string) => boolean,
  sumsUp?: SummaryTest,
): Table {
  const builders = headers.filter(isWanted).map(columnBuilder);
  const table: Table = {
    columns: builders.map(({ column }) => column),
    lines: [],
    files: [],
    hasSemicolons: parts.some(({ layout }) => layout.delimiter === ';'),
    notes: [],
  };
  const hasNulls = parts.some(({ text }) => NULL_CELL.test(text));
  for (const part of parts) {
    const { file, layout } = part;
    const lacks = headers.filter((header) => header !== fileHeader && !layout.headers.includes(header));
    if (file !== undefined) table.files.push({ name: file, firstRow: table.lines.length, lacks });
    const adders = builders.map(({ column, add }): ((fields: string[]) => void) => {
      const position = layout.headers.indexOf(column.header);
      const constant = column.header === fileHeader ? (file ?? '') : '';
      const space = hasNulls && namesKeys(column.header) ? SPACE_BAR : '';
      return (fields) => {
        const field = fields[position] ?? '';
        add(position < 0 ? constant : field === ' ' ? space : clean(field));
      };
    });
    const firstRow = table.lines.length;
    const cellsOf = (fields: string[]) =>
      table.columns.flatMap(({ header, values, codes }) => {
        const position = layout.headers.indexOf(header);
        if (position < 1) return [];
        return { text: clean(fields[position] ?? ''), above: codes.slice(firstRow).map((code) => values[code] ?? '') };
      });
    const passed = within(file, () =>
      readRows(
        part,
        ({ fields, line }) => {
          checkRows(table.lines.push(line), parts.length);
          for (const add of adders) add(fields);
        },
        ({ fields }) => sumsUp?.(clean(fields[0] ?? ''), cellsOf(fields)) ?? true,
      ),
    );
    table.notes.push(...[...part.notes, ...passed].map((note) => inFile(file, note)));
  }
  return table;
}
