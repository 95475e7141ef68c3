import { area } from 'd3-shape';
import { anchorsAlong } from '../anchors.ts';
import { between, type Box, contains, isFinitePoint, type Point } from '../geometry.ts';
import { type Anchor, type Drawing, type Mark, type MarkOptions, toPixels } from '../mark.ts';
import { boxPath } from '../paths.ts';
import { tinted } from '../styles.ts';

export interface Band {
  readonly x: ArrayLike<number>;
  readonly low: ArrayLike<number>;
  readonly high: ArrayLike<number>;
}

/** The region between two curves, such as a predictive interval. */
export function band({ x, low, high }: Band, options: MarkOptions = {}): Mark {
  return {
    ...options,
    columns: () => ({ x, yLow: low, yHigh: high }),
    swatch: (box) => [tinted(boxPath(box), options)],
    draw: (frame) => shadeBetween(toPixels(frame, { x, y: low }), toPixels(frame, { x, y: high }), frame.area, options),
  };
}

type Slice = readonly [lower: Point, upper: Point];

const THINNEST = 4;

const thickness = (slice?: Slice) => (slice ? Math.abs(slice[0].y - slice[1].y) : 0);

const slicesPath = area<Slice>()
  .defined((slice) => slice.every(isFinitePoint))
  .x(([lower]) => lower.x)
  .y0(([lower]) => lower.y)
  .y1(([, upper]) => upper.y)
  .digits(2);

/** The index of the first slice to the right of x. */
function bisectX(slices: readonly Slice[], x: number): number {
  let [low, high] = [0, slices.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((slices[middle]?.[0].x ?? NaN) > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function shadeBetween(lower: Point[], upper: Point[], plot: Box, options: MarkOptions): Drawing {
  const slices = lower.map((point, i): Slice => [point, upper[i] ?? point]);
  // A tail that has thinned to nothing is a poor thing to point at.
  const costAt = ({ x }: Point) => (thickness(slices[bisectX(slices, x)]) < THINNEST ? 3 : 0.5);
  const outside = (edge: Point[]) =>
    anchorsAlong(edge, plot).map((anchor) => ({ ...anchor, cost: anchor.cost + costAt(anchor) }));
  return {
    shapes: [tinted(slicesPath(slices) ?? '', options)],
    lines: [lower, upper],
    covers({ x, y }) {
      const next = bisectX(slices, x);
      const [low, high] = (next > 0 ? slices[next] : undefined) ?? [];
      return low !== undefined && high !== undefined && (y - low.y) * (y - high.y) <= 0;
    },
    anchors: () => [...anchorsWithin(slices, plot), ...outside(upper), ...outside(lower)],
  };
}

/** A label is best inside the region, at its centre of mass or else lower down, where a density is wider. */
function anchorsWithin(slices: readonly Slice[], plot: Box): Anchor[] {
  const shown = slices.filter((slice) => slice.every(isFinitePoint));
  let ahead = shown.reduce((sum, slice) => sum + thickness(slice), 0) / 2;
  const middle = shown.find((slice) => (ahead -= thickness(slice)) <= 0);
  if (!middle) return [];
  return [0.5, 0.35, 0.2]
    .map((share, rank) => ({ ...between(...middle, share), inside: true, cost: rank / 10 - 0.5 }))
    .filter((anchor) => contains(plot, anchor));
}
