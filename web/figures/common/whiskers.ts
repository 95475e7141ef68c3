import type { Estimate } from '../../analysis/verdicts.ts';

/** For a horizontal `interval`: each estimate on its row `y`. A missing one leaves its row empty. */
export const whiskersOf = (rows: readonly (Partial<Pick<Estimate, 'median' | 'eti'>> & { y: number })[]) => ({
  x: rows.map(({ median = NaN }) => median),
  y: rows.map(({ y }) => y),
  low: rows.map(({ eti }) => eti?.[0] ?? NaN),
  high: rows.map(({ eti }) => eti?.[1] ?? NaN),
});
