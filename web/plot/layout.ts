// Where panels go. It depends on no value, so a figure's height is known before it has computed anything.
import type { Box } from './geometry.ts';

export interface Arrangement {
  /** A string of panel names for each row, as in CSS's `grid-template-areas`; '.' is an empty cell. */
  readonly areas: readonly string[];
  /** Of each row, in pixels, with its titles and axes. */
  readonly heights: readonly number[];
  /** The columns' shares of the width. Default: equal. */
  readonly widths?: readonly number[];
}

export interface Layout {
  readonly wide: Arrangement;
  /** Default: the panels one above another, in reading order. */
  readonly narrow?: Arrangement;
  /** Their heights in that default. Without these each keeps its own, up to a limit. */
  readonly stacked?: readonly number[];
}

/** The width in pixels below which the narrow arrangement applies. */
export const NARROW_BELOW = 560;

const COLUMN_GAP = 14;
const ROW_GAP = 10;
const TALLEST_STACKED = 280;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

const namesIn = (row: string) => row.trim().split(/\s+/);

/** The first and last row and column of each panel, in reading order. */
function spansOf({ areas, heights }: Arrangement): Map<string, Box> {
  if (heights.length !== areas.length) throw new Error('A layout needs one height for each row of areas.');
  const spans = new Map<string, Box>();
  areas.forEach((names, row) =>
    namesIn(names).forEach((name, column) => {
      if (name !== '.') spans.set(name, { left: column, top: row, ...spans.get(name), right: column, bottom: row });
    }),
  );
  return spans;
}

export const panelsIn = (arrangement: Arrangement) => [...spansOf(arrangement).keys()];

function inOneColumn({ wide, stacked }: Layout): Arrangement {
  const spans = spansOf(wide);
  const heightOf = ({ top, bottom }: Box) => Math.min(sum(wide.heights.slice(top, bottom + 1)), TALLEST_STACKED);
  return { areas: [...spans.keys()], heights: stacked ?? [...spans.values()].map(heightOf) };
}

export const arrangementAt = (layout: Layout, width: number): Arrangement =>
  width >= NARROW_BELOW ? layout.wide : (layout.narrow ?? inOneColumn(layout));

export const naturalHeight = ({ heights }: Arrangement) => sum(heights) + ROW_GAP * Math.max(heights.length - 1, 0);

/** The box of each panel, with the rows stretched or squeezed to fill the box. */
export function cellsOf(arrangement: Arrangement, box: Box): Map<string, Box> {
  const { areas, heights, widths = namesIn(areas[0] ?? '').map(() => 1) } = arrangement;
  const columns = tracks(widths, box.left, box.right, COLUMN_GAP);
  const rows = tracks(heights, box.top, box.bottom, ROW_GAP);
  return new Map(
    [...spansOf(arrangement)].map(([name, { left, top, right, bottom }]) => [
      name,
      { left: columns.start(left), top: rows.start(top), right: columns.end(right), bottom: rows.end(bottom) },
    ]),
  );
}

function tracks(shares: readonly number[], from: number, to: number, gap: number) {
  const unit = (to - from - gap * (shares.length - 1)) / sum(shares);
  const start = (index: number) => Math.round(from + unit * sum(shares.slice(0, index)) + gap * index);
  return { start, end: (index: number) => start(index + 1) - gap };
}
