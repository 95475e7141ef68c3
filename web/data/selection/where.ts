import { either, plural, t } from '../../words/index.ts';
import { grouped, quote, quoteAll } from '../common/quoting.ts';
import { canonical } from '../common/values.ts';
import type { Column } from '../table/table.ts';
import type { Choices } from './choices.ts';
import { findLabel, noteSpellings, requireLabelOnEachRow, sortSpellings } from './labels.ts';
import type { Selection } from './selection.ts';
import { requireDecoded } from './undecoded.ts';

function absence(selection: Selection, column: Column, typed: string): Error {
  const holds = quoteAll(selection.texts(column)) || t`nothing`;
  return new Error(
    selection.rows.length < selection.table.lines.length
      ? t`No row that meets the other conditions has ${quote(typed)} in column ${column.quoted}, which holds ${holds}.`
      : t`No row has ${quote(typed)} in column ${column.quoted}, which holds ${holds}.`,
  );
}

function keepValues(selection: Selection, column: Column, values: string[]): void {
  selection.requireInEveryFile(column);
  requireLabelOnEachRow(selection, column);
  // A cell that did not decode can't match an ASCII value, but might have matched any other.
  if (values.some((value) => /\P{ASCII}/u.test(value))) requireDecoded(selection, column);
  const { labelOf } = sortSpellings(column, values);
  const label = selection.read(column, labelOf);
  const present = new Set<string>();
  selection.read(column, (text) => present.add(labelOf(text)));
  // Look in all rows, so that "Aa" is never taken to mean "AA" just because another filter removed its rows.
  const labels = column.values.map(labelOf);
  const wanted = new Set(
    values.map((value) => {
      const found = findLabel(labelOf(value), labels, column.header);
      if (found === undefined || !present.has(found)) throw absence(selection, column, value);
      return found;
    }),
  );

  const before = selection.rows.length;
  selection.keep((row) => wanted.has(label(row)));
  const kept = selection.rows.length;
  selection.filters.push({ column: column.header, values, kept, of: before });
  selection.notes.push(
    plural(before)`Kept ${grouped(kept)} of ${grouped(before)} [row|rows], where ${column.quoted} is
      ${either([...wanted].map(quote))}.`,
  );
  noteSpellings(selection, column, labelOf);
  const keys = new Set([...wanted].map(canonical));
  const alike = [...present].filter((other) => !wanted.has(other) && keys.has(canonical(other)));
  if (alike.length > 0)
    selection.notes.push(t`In ${column.quoted}, left out ${quoteAll(alike)}, as spelled differently.`);
}

/** Leaves out the rows with these values, and keeps them on record among the skipped. */
function excludeValues(selection: Selection, column: Column, values: string[]): void {
  const { labelOf } = sortSpellings(column, values);
  const labels = column.values.map(labelOf);
  const excluded = values.map((value) => {
    const label = findLabel(labelOf(value), labels, column.header);
    if (label !== undefined) return label;
    throw new Error(t`No row has ${quote(value)} in column ${column.quoted}, which holds ${quoteAll(column.values)}.`);
  });
  selection.requireInEveryFile(column);
  if (excluded.includes('')) selection.leaveOut(column, (text) => text === '');
  const isExcluded = (text: string) => excluded.includes(labelOf(text));
  selection.leaveOut(column, isExcluded, t`${column.quoted} has a value that was excluded`);
}

/** Applies each `COL=VALUE`, and then each `COL!=VALUE`. Several values for one column are alternatives. */
export function applyWhere(selection: Selection, { where, exclusions }: Choices): void {
  function applyEach(conditions: Choices['where'], apply: typeof keepValues): void {
    for (const column of selection.table.columns) {
      const values = conditions.filter(({ header }) => header === column.header).map(({ value }) => value);
      if (values.length > 0) apply(selection, column, values);
    }
  }
  applyEach(where, keepValues);
  applyEach(exclusions, excludeValues);
}
