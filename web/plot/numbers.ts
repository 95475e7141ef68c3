// For marks whose ink and numbers differ. The table and the CSV hold data, and never a place that was chosen to draw at.
import type { Columns, Mark } from './mark.ts';

/** Ink with no numbers: a line of reference, a part of a diagram, or data that another mark lists. */
export const guide = (mark: Mark): Mark => ({ ...mark, columns: undefined });

/** A shape or words that stand for these numbers. */
export const withData = (mark: Mark, data: Columns, name = mark.name): Mark => ({ ...mark, name, columns: () => data });

/** A mark of values of x, drawn at a height that means nothing. */
export function withoutHeight(mark: Mark): Mark {
  const { x, xLow, xHigh } = mark.columns?.() ?? {};
  return withData(mark, xLow ? { x, xLow, xHigh } : { x });
}

/** Bars or intervals drawn as if the x axis ended here, which keeps the rest of it clear for words. */
export const cutAt = (x: number, mark: Mark): Mark => ({
  ...mark,
  draw: (frame) => mark.draw({ ...frame, area: { ...frame.area, right: frame.x(x) } }),
});
