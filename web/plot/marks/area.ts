import { clamp, visibleSegments } from '../geometry.ts';
import { type Mark, type MarkOptions, type Series, toPixels, toSeries } from '../mark.ts';
import { beyondAlong, pointing } from '../off-axis.ts';
import { boxPath, polylinePath } from '../paths.ts';
import { stroked, tinted } from '../styles.ts';
import { shadeBetween } from './band.ts';

export interface AreaOptions extends MarkOptions {
  /** Shades only from this x. */
  readonly from?: number;
  /** Shades only up to this x. */
  readonly to?: number;
  /** Also draws the whole curve as a line. */
  readonly outline?: boolean;
}

/** The region between a curve and zero. */
export function area(series: Series, options: AreaOptions = {}): Mark {
  const { from = -Infinity, to = Infinity, outline, role } = options;
  const isWhole = options.from === undefined && options.to === undefined;
  const part = () => (isWhole ? series : partOf(series, from, to));
  return {
    ...options,
    columns: () => (isWhole || outline ? { x: series.x, y: series.y } : part()),
    swatch: (box) => [tinted(boxPath(box), options), ...(outline ? [stroked(boxPath(box), { role, width: 1 })] : [])],
    draw(frame) {
      const { area: plot, y } = frame;
      // A log axis has no zero.
      const floor = Number.isNaN(y(0)) ? plot.bottom : clamp(y(0), plot.top, plot.bottom);
      const edge = toPixels(frame, part());
      const feet = edge.map(({ x }) => ({ x, y: floor }));
      const shading = shadeBetween(feet, edge, plot, options);
      if (!outline) return shading;
      const curve = toPixels(frame, series);
      const shapes = [...shading.shapes, stroked(polylinePath(curve), { role })];
      return pointing(beyondAlong(curve, plot), { role }, { ...shading, shapes, lines: [curve] });
    },
  };
}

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
