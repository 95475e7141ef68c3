import type { Estimate } from '../../analysis/verdicts.ts';
import { interval, type IntervalOptions, withoutHeight } from '../../plot/index.ts';

type Row = Partial<Pick<Estimate, 'median' | 'eti'>> & { at?: number };

/** Each estimate's median on its interval, `at` a place or else at its index. A missing one leaves its place empty. */
export function whiskers(rows: readonly (Row | undefined)[], options: IntervalOptions) {
  const places = rows.map((row, index) => row?.at ?? index);
  const medians = rows.map((row) => row?.median ?? NaN);
  const ends = (end: 0 | 1) => rows.map((row) => row?.eti?.[end] ?? NaN);
  const [x, y] = options.horizontal ? [medians, places] : [places, medians];
  return interval({ x, y, low: ends(0), high: ends(1) }, options);
}

/** An estimate of x, lying at a height that means nothing. */
export const whiskerAt = (height: number, estimate: Row, options: IntervalOptions) =>
  withoutHeight(whiskers([{ ...estimate, at: height }], { horizontal: true, role: 'posterior', ...options }));
