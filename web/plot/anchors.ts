import { between, type Box, distance, heightOf, type Point, visibleSegments } from './geometry.ts';
import type { Anchor } from './mark.ts';

const ANCHORS_PER_LINE = 24;

/** Higher is better: a curve is best known by its peak, and tails tend to run together. */
const depthIn = (area: Box, { y }: Point) => (y - area.top) / heightOf(area);

/** Anchors evenly along a polyline's visible length. They are counted from its crest, so they travel with a peak. */
export function anchorsAlong(points: readonly Point[], area: Box, costOf = (at: Point) => depthIn(area, at)): Anchor[] {
  let length = 0;
  const pieces = visibleSegments(points, area).map(([a, b]) => ({
    a,
    b,
    start: length,
    end: (length += distance(a, b)),
  }));
  if (length === 0) return [];

  // A weighted middle moves smoothly, where the single highest point would jump about on a plateau.
  let [moment, mass] = [0, 0];
  for (const { a, b, start, end } of pieces) {
    const weight = (end - start) * (1.01 - depthIn(area, between(a, b, 0.5))) ** 4;
    moment += (weight * (start + end)) / 2;
    mass += weight;
  }

  return Array.from({ length: ANCHORS_PER_LINE }, (_, i) => {
    const along = (moment / mass + (i * length) / ANCHORS_PER_LINE) % length;
    const piece = pieces.find(({ end }) => end > along);
    if (!piece) return [];
    const point = between(piece.a, piece.b, (along - piece.start) / (piece.end - piece.start));
    return { ...point, cost: costOf(point) };
  }).flat();
}

/** Anchors at some of a set of points, spread through it. */
export function anchorsAmong(points: readonly Point[], area: Box, radius: number): Anchor[] {
  const stride = Math.ceil(points.length / ANCHORS_PER_LINE);
  return points.filter((_, i) => i % stride === 0).map((point) => ({ ...point, radius, cost: depthIn(area, point) }));
}
