// The last step: rows are pooled into cells of counts.
import { t } from '../../words/index.ts';
import { checkBlocks, checkLevels } from '../common/limits.ts';
import type { Cell } from '../common/types.ts';
import { isEmptyCell } from '../common/values.ts';
import { readLabels } from '../selection/labels.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

export interface Outcomes extends Record<'location' | 'correct' | 'trials', Reader<number>> {
  /** Where the answer, and not the stimulus, sets the level. */
  level?: Reader<number>;
}

/** Rows at one level are pooled if they have the same label. */
type BlockLabel = Reader<string | number>;

/** Each row of counts is a block. Single trials make one at each level, unless a column divides them. */
export function readBlocks(selection: Selection, areCounts: boolean, column: Column | undefined): BlockLabel {
  if (areCounts) {
    if (column) selection.notes.push(t`Did not use ${column.quoted}, since each row of counts is a block.`);
    return (row) => row;
  }
  if (!column) return () => 0;
  selection.skip(column, isEmptyCell);
  selection.notes.push(t`Pooled the trials at each level into one block for each value of ${column.quoted}.`);
  // A spelling that is on only one row is taken for a slip, since one trial can't be a block.
  return readLabels(selection, column, 1);
}

/**
 * Pools rows by level and location or, if `block` labels them, by level and block. The cells are sorted, so that the
 * order of the file can't change a fit.
 */
export function poolCells(rows: number[], level: Reader<number>, outcomes: Outcomes, block?: BlockLabel): Cell[] {
  const { location, correct, trials } = outcomes;
  const keyOf = block ?? location;
  const levels = new Map<number, Map<string | number, Cell>>();
  const cells: Cell[] = [];
  for (const row of rows) {
    let atLevel = levels.get(level(row));
    if (!atLevel) checkLevels(levels.set(level(row), (atLevel = new Map<string | number, Cell>())).size);
    let cell = atLevel.get(keyOf(row));
    if (!cell) {
      cell = { level: level(row), location: block ? 0 : location(row), correct: 0, trials: 0 };
      atLevel.set(keyOf(row), cell);
      cells.push(cell);
      if (block) checkBlocks(cells.length);
    }
    cell.correct += correct(row);
    cell.trials += trials(row);
  }
  return cells.sort(
    (a, b) => a.level - b.level || a.location - b.location || a.trials - b.trials || a.correct - b.correct,
  );
}
