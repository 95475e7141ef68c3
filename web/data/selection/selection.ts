import { listed, plural, sentences, t } from '../../words/index.ts';
import { grouped, inFile, inShell, quote, quoteAll, quoteFile } from '../common/quoting.ts';
import { countBy } from '../common/shares.ts';
import type { Filter, LeftOut } from '../common/types.ts';
import { canonical, compareValues, isMissing } from '../common/values.ts';
import type { Column, Table } from '../table/table.ts';

const LINES_LISTED = 20;
const CONDITIONS_LISTED = 8;

/** Gives a row's value in one column. */
export type Reader<T> = (row: number) => T;

type Test = (text: string, row: number) => boolean;

/** Rows that could not be used for what one column holds. `reason` completes "rows where…". */
export interface Skip {
  column: Column;
  rows: number[];
  reason: string;
}

export const textAt = ({ values, codes }: Column, row: number): string => values[codes[row] ?? 0] ?? '';

/** The same column with other texts. */
export const recoded = (column: Column, recode: (text: string) => string): Column => ({
  ...column,
  values: column.values.map(recode),
});

/** The rows of a table that are still in use, and the account of the rest. Rows leave only through here. */
export class Selection {
  readonly table: Table;
  readonly notes: string[];
  readonly leftOut: LeftOut[] = [];
  readonly filters: Filter[] = [];
  /** For `checkSkipping`, once it is known how the other trials went. */
  readonly skips: Skip[] = [];
  rows: number[];
  skippedRows = 0;
  readonly #isOnPage: boolean;

  constructor(table: Table, isOnPage = false) {
    this.#isOnPage = isOnPage;
    this.table = table;
    this.notes = [...table.notes];
    this.rows = table.lines.map((_, row) => row);
  }

  /** Interprets each distinct text once, given the first row that holds it. */
  read<T>({ values, codes }: Column, interpret: (text: string, row: number) => T): Reader<T> {
    const meanings = new Array<T>(values.length);
    const seen = new Uint8Array(values.length);
    for (const row of this.rows) {
      const code = codes[row] ?? 0;
      if (seen[code]) continue;
      seen[code] = 1;
      meanings[code] = interpret(values[code] ?? '', row);
    }
    return (row) => meanings[codes[row] ?? 0] as T;
  }

  holds(column: Column, isSought: (text: string) => boolean): boolean {
    const sought = column.values.map(isSought);
    return this.rows.some((row) => sought[column.codes[row] ?? 0]);
  }

  hasValues(column: Column): boolean {
    return this.rows.some((row) => !isMissing(textAt(column, row)));
  }

  /** The distinct texts in a column, as written, leaving out the missing. */
  texts(column: Column): string[] {
    const texts: string[] = [];
    this.read(column, (text) => isMissing(text) || texts.push(text));
    return texts;
  }

  /** The distinct texts in canonical spelling, leaving out the missing. */
  categories(column: Column): string[] {
    return [...new Set(this.texts(column).map(canonical))];
  }

  /** Each row's category, or undefined where it is missing. */
  readCategory(column: Column): Reader<string | undefined> {
    return this.read(column, (text) => (isMissing(text) ? undefined : canonical(text)));
  }

  /** Each category with its number of rows, from the commonest. */
  frequencies(column: Column): [category: string, rows: number][] {
    return [...countBy(this.rows, this.readCategory(column))].sort(([a, m], [b, n]) => n - m || compareValues(a, b));
  }

  /** The user's choice of rows by this column, if there is one. */
  filterOn({ header }: Column): Filter | undefined {
    return this.filters.find(({ column }) => column === header);
  }

  /** Leaves out rows at the user's request. */
  keep(isKept: Reader<boolean>): void {
    this.rows = this.rows.filter(isKept);
  }

  /** Leaves out trials that can't be used. `checkSkipping` later refuses the file if that could bias the fit. */
  skip(column: Column, isUnusable: Test, fault?: string): void {
    this.requireInEveryFile(column);
    const skip = this.leaveOut(column, isUnusable, fault);
    if (skip) this.skips.push(skip);
  }

  /** Leaves out rows that don't belong in the fit, and says so. `fault` completes "rows where…". */
  leaveOut(column: Column, isUnusable: Test, fault = t`${column.quoted} has no value`): Skip | undefined {
    const found: { text: string; row: number }[] = [];
    const isSkipped = this.read(column, (text, row) => isUnusable(text, row) && found.push({ text, row }) > 0);
    const [first] = found;
    if (!first) return undefined;
    const skipped = this.rows.filter(isSkipped);
    this.keep((row) => !isSkipped(row));
    const texts = found.map(({ text }) => text).filter(Boolean);
    const reason = `${fault}${texts.length > 0 ? ` (${quoteAll(texts.sort(compareValues))})` : ''}`;
    if (this.rows.length === 0) {
      const problem =
        this.skippedRows > 0
          ? t`No row can be used: in all that remain, ${reason}.`
          : t`No row can be used: in every row, ${reason}.`;
      throw new Error(
        this.#isOnPage
          ? t`${problem} If that is the wrong column, choose another under “Columns and groups”.`
          : problem,
      );
    }
    this.skippedRows += skipped.length;
    this.#listLeftOut(skipped, reason);
    this.notes.push(
      plural(skipped.length)`Skipped ${grouped(skipped.length)} [row|rows] where ${reason}, starting on
        ${this.place(first.row)}.`,
    );
    return { column, rows: skipped, reason };
  }

  #listLeftOut(rows: number[], reason: string): void {
    let entry: LeftOut | undefined;
    for (const row of rows) {
      const file = this.#file(row);
      if (!entry || entry.file !== file) {
        this.leftOut.push((entry = { reason, count: 0, lines: [], ...(file !== undefined && { file }) }));
      }
      if (entry.count++ < LINES_LISTED) entry.lines.push(this.#line(row));
    }
  }

  /** Refuses a column that is missing from a file still in use, since all that file's rows would be lost. */
  requireInEveryFile({ header, quoted }: Column): void {
    const { files } = this.table;
    const lacking = files.find(({ firstRow, lacks }, index) => {
      const end = files[index + 1]?.firstRow ?? Infinity;
      return lacks.includes(header) && this.rows.some((row) => row >= firstRow && row < end);
    });
    if (!lacking) return;
    const problem = t`There is no column ${quoted}. Give the files the same headers, or leave this one out.`;
    throw new Error(inFile(lacking.name, problem));
  }

  #line(row: number): number {
    return this.table.lines[row] ?? 0;
  }

  #file(row: number): string | undefined {
    return this.table.files.findLast(({ firstRow }) => firstRow <= row)?.name;
  }

  /** Such as `line 5`, or `line 5 of "a.csv"`. */
  place(row: number): string {
    const file = this.#file(row);
    return file === undefined ? t`line ${this.#line(row)}` : t`line ${this.#line(row)} of ${quoteFile(file)}`;
  }

  /** Ends a request to name a value in each of these columns with the way to do so. */
  askForValue(request: string, ...columns: Column[]): string {
    return this.#isOnPage
      ? t`${request}: choose the column under “Columns and groups”, and type the value in the field that appears.`
      : t`${request}, as in ${listed(columns.map(({ header }) => quote(`${header}=${t`VALUE`}`)))}.`;
  }

  /** Ends a sentence with the way to leave out the rows that hold these texts. */
  askToLeaveOut(start: string, { header }: Column, texts: string[]): string {
    const conditions = texts.slice(0, CONDITIONS_LISTED).map((text) => `${header}!=${text}`);
    return this.#isOnPage
      ? t`${start}, type ${listed(conditions.map(quoteFile))} in “Only rows where”, under “Columns and groups”.`
      : t`${start}, add ${conditions.map((condition) => `--where ${inShell(condition)}`).join(' ')}.`;
  }

  /** One cell's quoted text, and a way to make an error that points at it. */
  at(column: Column, row: number) {
    const refusal = (...problem: Parameters<typeof sentences>) =>
      new Error(inFile(this.#file(row), t`Line ${this.#line(row)}, column ${column.quoted}: ${sentences(...problem)}`));
    return { cell: quote(textAt(column, row)), refusal };
  }
}
