import { anchorsAmong } from '../anchors.ts';
import { centreOf, contains, type Point, squareAround } from '../geometry.ts';
import { type Mark, type MarkOptions, nudged, type NudgeOptions, type Series, toPixels, toSeries } from '../mark.ts';
import { beyond, onAxes, pointing } from '../off-axis.ts';
import { boxPath, circlePath, polygonPath } from '../paths.ts';
import type { PathShape } from '../shapes.ts';

const ORIGIN = { x: 0, y: 0 };

// Each has about the area of the circle of that radius, so none looks heavier.
const SYMBOLS = {
  circle: (radius: number) => circlePath(ORIGIN, radius),
  square: (radius: number) => boxPath(squareAround(ORIGIN, radius * 0.88)),
  triangle: (radius: number) =>
    polygonPath([
      { x: 0, y: -1.4 * radius },
      { x: 1.25 * radius, y: 0.8 * radius },
      { x: -1.25 * radius, y: 0.8 * radius },
    ]),
};

export interface SymbolOptions extends MarkOptions {
  readonly shape?: keyof typeof SYMBOLS;
  readonly hollow?: boolean;
}

export interface DotOptions extends SymbolOptions, NudgeOptions {
  /** In pixels: one for all, or one for each point. */
  readonly radius?: number | ArrayLike<number>;
  /** What the radii stand for, such as trials: each point's value in the table of numbers. */
  readonly sizes?: ArrayLike<number>;
}

export const DOT_RADIUS = 3.5;

export function dots(series: Series, options: DotOptions = {}): Mark {
  const { radius = DOT_RADIUS } = options;
  const radiusOf = (i: number) => (typeof radius === 'number' ? radius : (radius[i] ?? NaN));
  return {
    ...options,
    columns: () => ({ x: series.x, y: series.y, ...(options.sizes && { value: options.sizes }) }),
    swatch: (box) => [symbols([centreOf(box)], DOT_RADIUS, { ...options, opacity: 1 })],
    draw(frame) {
      const plot = onAxes(frame.area);
      const points = toPixels(frame, { x: nudged(series.x, options), y: series.y });
      const shown = points
        .map(({ x, y }, i) => ({ x, y, radius: radiusOf(i) }))
        .filter((dot) => contains(plot, dot) && dot.radius > 0);
      const largest = shown.reduce((most, dot) => Math.max(most, dot.radius), 0);
      return pointing(beyond(points, frame.area), options, {
        shapes:
          typeof radius === 'number'
            ? [symbols(shown, radius, options)]
            : shown.map((dot) => symbols([dot], dot.radius, options)),
        unclipped: true,
        solids: shown.map((dot) => squareAround(dot, dot.radius)),
        anchors: () => anchorsAmong(shown, frame.area, largest),
      });
    },
  };
}

export const dot = (at: Point, options?: DotOptions) => dots(toSeries([at]), options);

export function symbols(at: readonly Point[], radius: number, options: SymbolOptions): PathShape {
  const { shape = 'circle', role = 'data', hollow, opacity } = options;
  const paint = hollow ? ({ fill: 'surface', stroke: role, width: 1.5 } as const) : { fill: role };
  return { kind: 'path', d: SYMBOLS[shape](radius), at, opacity, ...paint };
}
