import { t } from '../../words/index.ts';
import { checkGroups } from '../common/limits.ts';
import { quote } from '../common/quoting.ts';
import { groupBy } from '../common/shares.ts';
import { canonical, compareValues, isNumber } from '../common/values.ts';
import type { Column } from '../table/table.ts';
import { readLabels } from './labels.ts';
import type { Reader, Selection } from './selection.ts';

interface GroupOfRows {
  group: Record<string, string>;
  rows: number[];
}

const skeleton = (text: string): string => (isNumber(text) ? canonical(text) : canonical(text).replace(/[\s._]/g, ''));

/** Each row's label, with a note on those that a slip of the keys may have split. */
function readGroupLabels(selection: Selection, column: Column): Reader<string> {
  const names = new Set<string>();
  selection.read(column, (text) => checkGroups(names.add(canonical(text)).size));
  const label = readLabels(selection, column);
  const labels = new Set<string>();
  selection.read(column, (_, row) => labels.add(label(row)));
  checkGroups(labels.size);

  const lookalikes = new Map<string, string>();
  for (const text of [...labels].sort(compareValues)) {
    const alike = lookalikes.get(skeleton(text));
    if (alike !== undefined)
      selection.notes.push(
        t`In ${column.quoted}, ${quote(alike)} and ${quote(text)} look alike but were kept as separate groups.`,
      );
    lookalikes.set(skeleton(text), text);
  }
  return label;
}

/** The rows of each combination of values in the columns, sorted by those values. */
export function groupRows(selection: Selection, columns: Column[]): GroupOfRows[] {
  let groups: GroupOfRows[] = [{ group: {}, rows: selection.rows }];
  for (const column of columns) {
    const label = readGroupLabels(selection, column);
    let made = 0;
    groups = groups.flatMap(({ group, rows }) => {
      const parts = groupBy(rows, label);
      checkGroups((made += parts.size));
      return [...parts]
        .sort(([a], [b]) => compareValues(a, b))
        .map(([text, part]) => ({ group: { ...group, [column.header]: text }, rows: part }));
    });
  }
  return groups;
}
