import { anchorsAlong } from '../anchors.ts';
import { between, distance, isFinitePoint, type Point } from '../geometry.ts';
import type { Mark, NudgeOptions, StrokeOptions } from '../mark.ts';
import { beyond, pointing } from '../off-axis.ts';
import { crisp, segmentPath } from '../paths.ts';
import { strokeAcross, stroked } from '../styles.ts';

/** A line right across the panel: vertical at an x, or horizontal at a y. */
export function rule(
  at: { readonly x: number } | { readonly y: number },
  options: StrokeOptions & NudgeOptions = {},
): Mark {
  const style = { width: 1, ...options };
  return {
    ...options,
    columns: () => ('x' in at ? { x: [at.x] } : { y: [at.y] }),
    swatch: (box) => [strokeAcross(box, style)],
    draw({ area, x, y }) {
      const [start, end] =
        'x' in at
          ? [area.top, area.bottom].map((y) => ({ x: x(options.nudge?.(at.x, 0) ?? at.x), y }))
          : [area.right, area.left].map((x) => ({ x, y: y(at.y) }));
      if (!start || !end || !isFinitePoint(start)) return { shapes: [] };
      const sharp = (point: Point) => ('x' in at ? { ...point, x: crisp(point.x) } : { ...point, y: crisp(point.y) });
      return pointing(beyond([between(start, end, 0.5)], area), options, {
        shapes: [stroked(segmentPath(sharp(start), sharp(end)), style)],
        lines: [[start, end]],
        anchors: () => anchorsAlong([start, end], area, (point) => distance(start, point) / distance(start, end)),
      });
    },
  };
}
