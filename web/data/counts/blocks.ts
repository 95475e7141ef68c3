import { t } from '../../words/index.ts';
import { checkBlocks, checkLevels } from '../common/limits.ts';
import { quote } from '../common/quoting.ts';
import type { Cell } from '../common/types.ts';
import { isEmptyCell } from '../common/values.ts';
import { readLabels } from '../selection/labels.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import type { Outcomes } from './cells.ts';

/** Rows at one level are pooled if they have the same label. */
export type BlockLabel = Reader<string | number>;

/** Each row of counts is a block. Single trials make one at each level, unless a column divides them. */
export function readBlocks(selection: Selection, areCounts: boolean, column: Column | undefined): BlockLabel {
  if (areCounts) {
    if (column) selection.notes.push(t`Did not use ${quote(column.header)}, since each row of counts is a block.`);
    return (row) => row;
  }
  if (!column) return () => 0;
  selection.skip(column, isEmptyCell);
  selection.notes.push(t`Pooled the trials at each level into one block for each value of ${quote(column.header)}.`);
  // A single trial is no block.
  return readLabels(selection, column, 1);
}

/** Blocks are sorted by all that they hold, so that their order in the file can't matter. */
export function poolBlocks(rows: number[], level: Reader<number>, label: BlockLabel, outcomes: Outcomes): Cell[] {
  const levels = new Map<number, Map<string | number, Cell>>();
  const cells: Cell[] = [];
  for (const row of rows) {
    let blocks = levels.get(level(row));
    if (!blocks) checkLevels(levels.set(level(row), (blocks = new Map<string | number, Cell>())).size);
    let cell = blocks.get(label(row));
    if (!cell) {
      blocks.set(label(row), (cell = { level: level(row), location: 0, correct: 0, trials: 0 }));
      checkBlocks(cells.push(cell));
    }
    cell.correct += outcomes.correct(row);
    cell.trials += outcomes.trials(row);
  }
  return cells.sort((a, b) => a.level - b.level || a.trials - b.trials || a.correct - b.correct);
}
