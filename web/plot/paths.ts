// SVG path data for the outlines that marks and axes share.
import { curveLinear, curveStep, line } from 'd3-shape';
import { type Box, isFinitePoint, type Point } from './geometry.ts';

/** A hundredth of a pixel is finer than any screen or printer shows. */
export const rounded = (pixels: number) => Math.round(pixels * 100) / 100;

const pair = (x: number, y: number) => `${rounded(x)},${rounded(y)}`;

/** Joins the points, leaving a gap at any that isn't finite. A lone point is closed, so that it shows as a dot. */
export const polylinePath = (points: readonly Point[], step = false) =>
  line<Point>()
    .x(({ x }) => x)
    .y(({ y }) => y)
    .defined(isFinitePoint)
    .curve(step ? curveStep : curveLinear)
    .digits(2)(points) ?? '';

export const segmentPath = (a: Point, b: Point) => `M${pair(a.x, a.y)}L${pair(b.x, b.y)}`;

export const polygonPath = (points: readonly Point[]) =>
  points.length > 0 ? `M${points.map(({ x, y }) => pair(x, y)).join('L')}Z` : '';

export const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export function boxPath(box: Box, radius = 0): string {
  if (radius === 0) return polygonPath(cornersOf(box));
  const { left, top, right, bottom } = box;
  const turn = `A${pair(radius, radius)} 0 0 1 `;
  return (
    `M${pair(right - radius, top)}${turn}${pair(right, top + radius)}` +
    `L${pair(right, bottom - radius)}${turn}${pair(right - radius, bottom)}` +
    `L${pair(left + radius, bottom)}${turn}${pair(left, bottom - radius)}` +
    `L${pair(left, top + radius)}${turn}${pair(left + radius, top)}Z`
  );
}

export function circlePath({ x, y }: Point, radius: number): string {
  const half = `A${pair(radius, radius)} 0 1 1 `;
  return `M${pair(x - radius, y)}${half}${pair(x + radius, y)}${half}${pair(x - radius, y)}Z`;
}

/** The middle of a pixel, where a hairline is sharp. */
export const crisp = (pixels: number) => Math.floor(pixels) + 0.5;
