import { sentences, t } from '../../words/index.ts';
import { isNines } from '../answers/missing-codes.ts';
import { fraction, shareOf } from '../common/shares.ts';
import { textAt, type Reader, type Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

/** How many times the range of the other levels a code lies beyond them. */
const FAR = 4;

/** A code such as 999 or −99 for an unknown level would stretch the axis, and could turn the curve round. */
export function skipLevelCodes(selection: Selection, column: Column, level: Reader<number>): void {
  const isAskedFor = selection.filters.some((filter) => filter.column === column.header);
  if (isAskedFor) return;
  const levels = new Set<number>();
  selection.read(column, (_, row) => levels.add(level(row)));
  // 99 is also a percentage and 999 a duration, which are then tested about as often as any level.
  const nines = [...levels].filter(isNines);
  const rare = nines.filter(
    (one) => fraction(shareOf(selection.rows, (row) => level(row) === one)) < 0.5 / levels.size,
  );
  const isSigned = [...levels].some((one) => one < 0 && !isNines(one));
  const isMirrored = (one: number) => isSigned && levels.has(-one) && !rare.includes(one) && !rare.includes(-one);
  const codes = nines.filter((one) => !isMirrored(one));
  const others = [...levels].filter((one) => !codes.includes(one));
  if (others.length < 3 || others.length === levels.size) return;
  const [low, high] = [others.reduce((a, b) => Math.min(a, b)), others.reduce((a, b) => Math.max(a, b))];
  const isFar = (row: number) =>
    codes.includes(level(row)) && Math.max(level(row) - high, low - level(row)) > FAR * (high - low);
  const isRare = (row: number) => rare.includes(level(row));
  selection.skip(
    column,
    (_, row) => isFar(row) && (level(row) < 0 || (level(row) > 99 && isRare(row))),
    (header) => t`${header} holds a code for no level`,
  );
  const row = selection.rows.find((row) => isFar(row) && (level(row) > 99 || isRare(row)));
  if (row === undefined) return;
  throw selection.refusal(column, row, (cell) =>
    sentences(
      t`${cell} is far from the other levels.`,
      selection.askToLeaveOut(t`If it is a code for no level`, column, [textAt(column, row)]),
      t`If it is a level, keep the rows of each level by its value.`,
    ),
  );
}
