import { t } from '../../words/index.ts';
import { isNines } from '../answers/missing-codes.ts';
import { fraction, shareOf } from '../common/shares.ts';
import { distinctNumbers } from '../selection/numbers.ts';
import { textAt, type Reader, type Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

/** A code for no level lies beyond the other levels by more than this many times their range. */
const FAR = 4;

/** A code such as 999 or −99 for an unknown level would stretch the axis, and could turn the curve round. */
export function skipLevelCodes(selection: Selection, column: Column, level: Reader<number>): void {
  if (selection.filterOn(column)) return;
  const levels = distinctNumbers(selection, column, level);
  // 99 or 999 can be a real percentage or duration. A real level is tested about as often as the others.
  const nines = levels.filter(isNines);
  const rare = nines.filter(
    (one) => fraction(shareOf(selection.rows, (row) => level(row) === one)) < 0.5 / levels.length,
  );
  const isSigned = levels.some((one) => one < 0 && !isNines(one));
  const isMirrored = (one: number) => isSigned && levels.includes(-one) && !rare.includes(one) && !rare.includes(-one);
  const codes = nines.filter((one) => !isMirrored(one));
  const others = levels.filter((one) => !codes.includes(one));
  if (others.length < 3 || others.length === levels.length) return;
  const [low = 0, high = 0] = [others[0], others.at(-1)];
  const isFar = (row: number) =>
    codes.includes(level(row)) && Math.max(level(row) - high, low - level(row)) > FAR * (high - low);
  const isRare = (row: number) => rare.includes(level(row));
  const isCode = (_: string, row: number) => isFar(row) && (level(row) < 0 || (level(row) > 99 && isRare(row)));
  selection.skip(column, isCode, t`${column.quoted} holds a code for no level`);
  const row = selection.rows.find((row) => isFar(row) && (level(row) > 99 || isRare(row)));
  if (row === undefined) return;
  const { cell, refusal } = selection.at(column, row);
  throw refusal(
    t`${cell} is far from the other levels.`,
    selection.askToLeaveOut(t`If it is a code for no level`, column, [textAt(column, row)]),
    t`If it is a level, keep the rows of each level by its value.`,
  );
}
