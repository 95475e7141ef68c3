import { either, plural, t } from '../words/index.ts';
import type { Choices } from './choices.ts';
import type { Selection } from './selection.ts';
import { canonical } from './values.ts';
import { grouped, quote, quoteAll } from './wording.ts';

/** Keeps the rows that match in every column named. Several values for one column are alternatives. */
export function applyWhere(selection: Selection, where: Choices['where']): void {
  for (const column of selection.table.columns) {
    const values = where.filter(({ header }) => header === column.header).map(({ value }) => value);
    if (values.length === 0) continue;
    selection.requireInEveryFile(column);
    const present = new Set<string>();
    const meaning = selection.read(column, (text) => {
      const category = canonical(text);
      present.add(category);
      return category;
    });
    const absent = values.find((value) => !present.has(canonical(value)));
    if (absent !== undefined) {
      const [value, header] = [quote(absent), quote(column.header)];
      const holds = quoteAll(selection.texts(column)) || t`nothing`;
      throw new Error(
        selection.rows.length < selection.table.lines.length
          ? t`No row that meets the other conditions has ${value} in column ${header}, which holds ${holds}.`
          : t`No row has ${value} in column ${header}, which holds ${holds}.`,
      );
    }
    const wanted = new Set(values.map(canonical));
    const before = selection.rows.length;
    selection.keep((row) => wanted.has(meaning(row)));
    const kept = grouped(selection.rows.length);
    selection.filters.push({ column: column.header, values, kept: selection.rows.length, of: before });
    selection.notes.push(
      plural(before)`Kept ${kept} of ${grouped(before)} [row|rows], where ${quote(column.header)} is
        ${either(values.map(quote))}.`,
    );
  }
}
