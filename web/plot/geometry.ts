export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle in CSS pixels, with y growing downwards. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export const isFinitePoint = ({ x, y }: Point) => Number.isFinite(x) && Number.isFinite(y);

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const widthOf = (box: Box) => box.right - box.left;
export const heightOf = (box: Box) => box.bottom - box.top;
export const centreOf = (box: Box): Point => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

export const boxAround = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const squareAround = (centre: Point, radius: number) =>
  boxAround(centre, { width: 2 * radius, height: 2 * radius });

export const boxBetween = (a: Point, b: Point): Box => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

export const grow = (box: Box, margin: number): Box => ({
  left: box.left - margin,
  top: box.top - margin,
  right: box.right + margin,
  bottom: box.bottom + margin,
});

export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.left, box.right),
  y: clamp(y, box.top, box.bottom),
});

/** Shifts a box as little as possible to lie within another. */
export function moveInto(box: Box, within: Box): Box {
  const left = Math.max(within.left, Math.min(box.left, within.right - widthOf(box)));
  const top = Math.max(within.top, Math.min(box.top, within.bottom - heightOf(box)));
  return { left, top, right: left + widthOf(box), bottom: top + heightOf(box) };
}

export const contains = (box: Box, { x, y }: Point) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export const overlapArea = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** The part of the segment from `a` to `b` that lies in the box (Liang and Barsky's method). */
export function clipSegment(a: Point, b: Point, box: Box): [Point, Point] | undefined {
  if (contains(box, a) && contains(box, b)) return [a, b];
  if (!isFinitePoint(a) || !isFinitePoint(b)) return undefined;
  let enter = 0;
  let leave = 1;
  for (const [start, change, low, high] of [
    [a.x, b.x - a.x, box.left, box.right],
    [a.y, b.y - a.y, box.top, box.bottom],
  ] as const) {
    if (change === 0) {
      if (start < low || start > high) return undefined;
      continue;
    }
    const crossings = [(low - start) / change, (high - start) / change];
    enter = Math.max(enter, Math.min(...crossings));
    leave = Math.min(leave, Math.max(...crossings));
  }
  return enter <= leave ? [between(a, b, enter), between(a, b, leave)] : undefined;
}

/** The pieces of a polyline that show inside the box. */
export function visibleSegments(points: readonly Point[], box: Box): [Point, Point][] {
  const segments: [Point, Point][] = [];
  let previous: Point | undefined;
  for (const point of points) {
    const segment = previous && clipSegment(previous, point, box);
    if (segment) segments.push(segment);
    previous = point;
  }
  return segments;
}
