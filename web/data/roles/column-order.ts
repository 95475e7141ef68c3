import { isYesOrNo } from '../answers/binary.ts';
import type { Role } from '../common/types.ts';
import { isNumber, toNumber } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

const isLarge = (value: string): boolean => toNumber(value) > 2;
const isProportion = (value: string): boolean => value.endsWith('%') || (isNumber(value) && toNumber(value) % 1 !== 0);

/** The roles of a headerless table's columns, in order, where its values leave little doubt. */
export function usualOrder(selection: Selection, columns: Column[]): Role[] {
  if (columns.length === 2) return ['level', 'correct'];
  const [, second, third] = columns;
  if (columns.length !== 3 || !second || !third) return [];
  const [middle, last] = [selection.categories(second), selection.categories(third)];

  // Counts come in psignifit's order. After 0s and 1s, a column that varies may be a response time instead.
  const isTotal = middle.every(isYesOrNo)
    ? last.length === 1 && (last[0] === '1' || last.some(isLarge))
    : last.some(isLarge);
  if (isTotal) return ['level', middle.some(isProportion) ? 'proportion' : 'correct', 'total'];

  // With 0 and 1, the last column could as well be the response as whether it was correct.
  const codes = [...new Set([...middle, ...last])];
  return codes.length === 2 && last.length === 2 && !codes.every(isYesOrNo) ? ['level', 'stimulus', 'response'] : [];
}
