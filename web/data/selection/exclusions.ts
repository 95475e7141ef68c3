import { t } from '../../words/index.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import type { Choices } from './choices.ts';
import { findLabel, sortSpellings } from './labels.ts';
import type { Selection } from './selection.ts';

/** Leaves out the rows that `COL!=VALUE` names, and keeps them on record among the skipped. */
export function applyExclusions(selection: Selection, exclusions: Choices['exclusions']): void {
  for (const column of selection.table.columns) {
    const values = exclusions.filter(({ header }) => header === column.header).map(({ value }) => value);
    if (values.length === 0) continue;
    const { labelOf } = sortSpellings(column, values);
    const labels = column.values.map(labelOf);
    const excluded = values.map((value) => {
      const label = findLabel(labelOf(value), labels, column.header);
      if (label !== undefined) return label;
      throw new Error(
        t`No row has ${quote(value)} in column ${quote(column.header)}, which holds ${quoteAll(column.values)}.`,
      );
    });
    selection.requireInEveryFile(column);
    if (excluded.includes(''))
      selection.leaveOut(
        column,
        (text) => text === '',
        (header) => t`${header} has no value`,
      );
    selection.leaveOut(
      column,
      (text) => excluded.includes(labelOf(text)),
      (header) => t`${header} has a value that was excluded`,
    );
  }
}
