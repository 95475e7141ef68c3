// Tells a last row of totals from a condition that is called "total".
import { isMissing, toNumber } from '../common/values.ts';
import type { SummaryTest } from '../table/table.ts';

/** Whether the row's numbers are the sums or means of those above, to as many decimal places as they show. */
export const sumsUp: SummaryTest = (label, cells) =>
  cells.length > 0 &&
  cells.every(({ text, above }) => {
    if (isMissing(text)) return true;
    const numbers = above.map(toNumber).filter(Number.isFinite);
    const sum = numbers.reduce((total, number) => total + number, 0);
    const expected = /total|sum/i.test(label) ? sum : sum / numbers.length;
    const places = /[.,](\d+)/.exec(text)?.[1]?.length ?? 0;
    return Math.abs(toNumber(text) - expected) <= 0.5 * 10 ** -places + 1e-9 * Math.abs(expected);
  });
