import { anchorsAmong } from '../anchors.ts';
import { between, centreOf, clipSegment, contains, squareAround } from '../geometry.ts';
import { type Mark, nudged, type NudgeOptions, type Series, type StrokeOptions, toPixel } from '../mark.ts';
import { beyond, onAxes, pointing } from '../off-axis.ts';
import { segmentPath } from '../paths.ts';
import { strokeAcross, stroked } from '../styles.ts';
import type { Band } from './band.ts';
import { DOT_RADIUS, type SymbolOptions, symbols } from './dots.ts';

/** Each point is at (x, y), and its whisker runs from `low` to `high`. */
export type Intervals = Series & Band;

export interface IntervalOptions extends StrokeOptions, SymbolOptions, NudgeOptions {
  /** `low` and `high` are values of x, not of y. */
  readonly horizontal?: boolean;
  /** Of the point, in pixels; 0 leaves it out. */
  readonly radius?: number;
}

export function interval({ x, y, low, high }: Intervals, options: IntervalOptions = {}): Mark {
  const { horizontal, radius = DOT_RADIUS } = options;
  const style = { width: 1.5, ...options };
  return {
    ...options,
    columns: () => (horizontal ? { x, xLow: low, xHigh: high, y } : { x, y, yLow: low, yHigh: high }),
    swatch: (box) => [strokeAcross(box, style), symbols([centreOf(box)], radius, options)],
    draw(frame) {
      const plot = onAxes(frame.area);
      const centres = Array.from(nudged(x, options), (x, i) => ({ x, y: y[i] ?? NaN }));
      const ends = centres.map((centre, i) => {
        const end = (value = NaN) => toPixel(frame, horizontal ? { ...centre, x: value } : { ...centre, y: value });
        return [end(low[i]), end(high[i])] as const;
      });
      const whiskers = ends.map((pair) => clipSegment(...pair, plot)).filter((whisker) => whisker !== undefined);
      const middles = centres.map((centre) => toPixel(frame, centre));
      const points = middles.filter((point) => contains(plot, point));
      const partWay = (share: number) => whiskers.map((ends) => between(...ends, share));
      return pointing(beyond([...middles, ...ends.flat()], frame.area), options, {
        shapes: [
          stroked(whiskers.map((ends) => segmentPath(...ends)).join(''), style),
          ...(radius > 0 ? [symbols(points, radius, options)] : []),
        ],
        unclipped: true,
        lines: whiskers,
        solids: points.map((point) => squareAround(point, radius)),
        anchors: () => [0.5, 1, 0].flatMap((share) => anchorsAmong(partWay(share), frame.area, radius)),
      });
    },
  };
}
