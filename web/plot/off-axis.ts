// A value beyond its axis leaves an arrowhead on the edge that it went past, so that it isn't taken for missing.
import { type Box, clipSegment, contains, distance, grow, isFinitePoint, nearestIn, type Point } from './geometry.ts';
import type { Drawing, StrokeOptions } from './mark.ts';
import { polylinePath } from './paths.ts';
import { stroked } from './styles.ts';

/** An arrowhead, by its tip, and the way that it points. */
interface Pointer extends Point {
  readonly angle: number;
}

/** In pixels. A thinner mark has a thinner and smaller arrowhead. */
const WIDEST = 1.75;
/** In pixels, at least, between the arrowheads of one curve. */
const SPACING = 36;
/** A value on the edge, give or take rounding, is within it. */
const SLACK = 0.5;

/** The box within which a point is on both its axes. */
export const onAxes = (area: Box) => grow(area, SLACK);

const pointer = (tip: Point, to: Point): Pointer => ({ ...tip, angle: Math.atan2(to.y - tip.y, to.x - tip.x) });

/** Points at those that have a place, but not within the plot. */
export function beyond(points: readonly Point[], area: Box): Pointer[] {
  const plot = onAxes(area);
  return points
    .filter((point) => !contains(plot, point) && isFinitePoint(point))
    .map((point) => pointer(nearestIn(plot, point), point));
}

/** Points where a curve leaves by the top or bottom, and while it stays out. A side is only where the plot ends. */
export function beyondAlong(curve: readonly Point[], area: Box): Pointer[] {
  const plot = onAxes(area);
  const isOut = ({ y }: Point) => y < plot.top || y > plot.bottom;
  if (!curve.some(isOut)) return [];
  const exits = curve.flatMap((point, i) =>
    (isOut(point) ? [curve[i - 1], curve[i + 1]] : []).flatMap((neighbour) => {
      const [, exit] = (neighbour && clipSegment(neighbour, point, plot)) ?? [];
      return exit && (exit.y < area.top || exit.y > area.bottom) ? pointer(exit, point) : [];
    }),
  );
  const alongside = curve.filter(({ x }) => x >= plot.left && x <= plot.right);
  const spaced: Pointer[] = [];
  for (const one of [...exits, ...beyond(alongside, area)])
    if (spaced.every((other) => distance(one, other) >= SPACING)) spaced.push(one);
  return spaced;
}

/** Adds the arrowheads. Labels keep off them, and the mark's own goes beside one if nothing else of it shows. */
export function pointing(pointers: readonly Pointer[], options: StrokeOptions, drawing: Drawing): Drawing {
  if (pointers.length === 0) return drawing;
  const width = Math.min(options.width ?? WIDEST, WIDEST);
  const size = 1.5 + 2 * width;
  const heads = pointers.map((one) => arrowhead(one, size));
  const outlines = heads.map((head) => polylinePath(head)).join('');
  return {
    ...drawing,
    shapes: [...drawing.shapes, stroked(outlines, { ...options, width, dash: undefined })],
    lines: [...(drawing.lines ?? []), ...heads],
    anchors() {
      const own = drawing.anchors?.() ?? [];
      return own.length > 0 ? own : pointers.slice(0, 1).map(({ x, y }) => ({ x, y, radius: size, cost: 0 }));
    },
  };
}

function arrowhead({ x, y, angle }: Pointer, size: number): Point[] {
  const [dx, dy] = [size * Math.cos(angle), size * Math.sin(angle)];
  return [
    { x: x - dx - dy, y: y - dy + dx },
    { x, y },
    { x: x - dx + dy, y: y - dy - dx },
  ];
}
