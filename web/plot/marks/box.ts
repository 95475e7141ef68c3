import { boxBetween, heightOf, isFinitePoint, type Point, widthOf } from '../geometry.ts';
import { type Mark, type StrokeOptions, toPixel, type Unlabelled } from '../mark.ts';
import { boxPath, cornersOf } from '../paths.ts';
import { stroked, tinted } from '../styles.ts';

export interface BoxOptions extends Unlabelled<StrokeOptions> {
  readonly shaded?: boolean;
}

/** A rectangle between opposite corners, such as a plate. `width: 0` drops the border. */
export function box(from: Point, to: Point, options: BoxOptions = {}): Mark {
  const { shaded, width = 1, opacity = 0.1 } = options;
  return {
    ...options,
    draw(frame) {
      const [a, b] = [toPixel(frame, from), toPixel(frame, to)];
      if (!isFinitePoint(a) || !isFinitePoint(b)) return { shapes: [] };
      const bounds = boxBetween(a, b);
      const corners = cornersOf(bounds);
      const d = boxPath(bounds, width > 0 ? Math.min(6, widthOf(bounds) / 2, heightOf(bounds) / 2) : 0);
      return {
        shapes: [
          ...(shaded ? [tinted(d, { ...options, opacity })] : []),
          ...(width > 0 ? [stroked(d, { ...options, width, opacity: 1 })] : []),
        ],
        lines: [[...corners, ...corners.slice(0, 1)]],
      };
    },
  };
}
