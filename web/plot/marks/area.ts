import { anchorsAlong } from '../anchors.ts';
import { clamp, isFinitePoint, type Point, visibleSegments, widthOf } from '../geometry.ts';
import { type Drawing, type Frame, type Mark, type MarkOptions, type Series, toPixels, toSeries } from '../mark.ts';
import { beyondAlong, pointing } from '../off-axis.ts';
import { boxPath, polygonPath, polylinePath } from '../paths.ts';
import { stroked, tinted } from '../styles.ts';
import { shadeBetween } from './band.ts';

export interface AreaOptions extends MarkOptions {
  /** Shades only from this x. */
  readonly from?: number;
  /** Shades only up to this x. */
  readonly to?: number;
  /** Also draws the whole curve as a line. */
  readonly outline?: boolean;
  /** The curve stands on x = 0 and runs along y, so `from` and `to` are values of y. */
  readonly horizontal?: boolean;
}

/** The region between a curve and zero. */
export function area(series: Series, options: AreaOptions = {}): Mark {
  const { from = -Infinity, to = Infinity, outline, horizontal, role } = options;
  const isWhole = options.from === undefined && options.to === undefined;
  const part = () => {
    if (isWhole) return series;
    return horizontal ? transposed(partOf(transposed(series), from, to)) : partOf(series, from, to);
  };
  return {
    ...options,
    columns: () => (isWhole || outline ? { x: series.x, y: series.y } : part()),
    swatch: (box) => [tinted(boxPath(box), options), ...(outline ? [stroked(boxPath(box), { role, width: 1 })] : [])],
    draw(frame) {
      const shading = (horizontal ? shadeBeside : shadeUnder)(toPixels(frame, part()), frame, options);
      if (!outline) return shading;
      const curve = toPixels(frame, series);
      const shapes = [...shading.shapes, stroked(polylinePath(curve), { role })];
      const pointers = horizontal ? [] : beyondAlong(curve, frame.area);
      return pointing(pointers, { role }, { ...shading, shapes, lines: [curve] });
    },
  };
}

function shadeUnder(edge: Point[], { area, y }: Frame, options: MarkOptions): Drawing {
  // A log axis has no zero.
  const floor = Number.isNaN(y(0)) ? area.bottom : clamp(y(0), area.top, area.bottom);
  const feet = edge.map(({ x }) => ({ x, y: floor }));
  return shadeBetween(feet, edge, area, options);
}

function shadeBeside(points: Point[], { area, x }: Frame, options: MarkOptions): Drawing {
  const wall = Number.isNaN(x(0)) ? area.left : clamp(x(0), area.left, area.right);
  const edge = points.filter(isFinitePoint);
  const feet = [...edge.slice(-1), ...edge.slice(0, 1)].map(({ y }) => ({ x: wall, y }));
  return {
    shapes: [tinted(polygonPath([...edge, ...feet]), options)],
    lines: [edge],
    anchors: () => anchorsAlong(edge, area, ({ x }) => 1 - Math.abs(x - wall) / widthOf(area)),
  };
}

const transposed = ({ x, y }: Series): Series => ({ x: y, y: x });

/** The curve between two values of x, cut exactly there and not at the nearest point. */
function partOf({ x, y }: Series, from: number, to: number): Series {
  const points = Array.from(x, (x, i) => ({ x, y: y[i] ?? NaN }));
  const segments = visibleSegments(points, { left: from, right: to, top: -Infinity, bottom: Infinity });
  const part = segments.flatMap(([start, end], i) => {
    const previous = segments[i - 1]?.[1];
    if (!previous) return [start, end];
    const isJoined = Math.abs(previous.x - start.x) <= 1e-9 * Math.abs(end.x - start.x);
    return isJoined ? [end] : [{ x: NaN, y: NaN }, start, end];
  });
  return toSeries(part);
}
