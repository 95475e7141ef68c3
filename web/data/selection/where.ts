import { either, plural, t } from '../../words/index.ts';
import { grouped, quote, quoteAll } from '../common/quoting.ts';
import { canonical } from '../common/values.ts';
import type { Column } from '../table/table.ts';
import type { Choices } from './choices.ts';
import { findLabel, noteSpellings, requireLabelOnEachRow, sortSpellings } from './labels.ts';
import type { Selection } from './selection.ts';
import { requireDecoded } from './undecoded.ts';

function absence(selection: Selection, column: Column, typed: string): Error {
  const [value, header] = [quote(typed), quote(column.header)];
  const holds = quoteAll(selection.texts(column)) || t`nothing`;
  return new Error(
    selection.rows.length < selection.table.lines.length
      ? t`No row that meets the other conditions has ${value} in column ${header}, which holds ${holds}.`
      : t`No row has ${value} in column ${header}, which holds ${holds}.`,
  );
}

function keepValues(selection: Selection, column: Column, values: string[]): void {
  selection.requireInEveryFile(column);
  requireLabelOnEachRow(selection, column);
  // A cell that did not decode can't be a value in ASCII, but could be any other.
  if (values.some((value) => /\P{ASCII}/u.test(value))) requireDecoded(selection, column);
  const { labelOf } = sortSpellings(column, values);
  const present = new Set<string>();
  const label = selection.read(column, (text) => {
    present.add(labelOf(text));
    return labelOf(text);
  });
  // Among all the rows, so that "Aa" never stands for "AA" because another condition has left it out.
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
  const [header, kept] = [quote(column.header), grouped(selection.rows.length)];
  selection.filters.push({ column: column.header, values, kept: selection.rows.length, of: before });
  selection.notes.push(
    plural(
      before,
    )`Kept ${kept} of ${grouped(before)} [row|rows], where ${header} is ${either([...wanted].map(quote))}.`,
  );
  noteSpellings(selection, column, labelOf);
  const keys = new Set([...wanted].map(canonical));
  const alike = [...present].filter((other) => !wanted.has(other) && keys.has(canonical(other)));
  if (alike.length > 0) selection.notes.push(t`In ${header}, left out ${quoteAll(alike)}, as spelled differently.`);
}

/** Keeps the rows that match in every column named. Several values for one column are alternatives. */
export function applyWhere(selection: Selection, where: Choices['where']): void {
  for (const column of selection.table.columns) {
    const values = where.filter(({ header }) => header === column.header).map(({ value }) => value);
    if (values.length > 0) keepValues(selection, column, values);
  }
}
