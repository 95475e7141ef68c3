import { type Box, contains, type Point, squareAround } from '../geometry.ts';
import { type Frame, type Mark, type Target, toPixel } from '../mark.ts';
import { HANDLE_SIZE } from './handle.ts';

/**
 * A place to point at, by hovering, touch or keyboard. The choice stays until another is made, and the figure draws
 * what it means. Like a handle, it is a control laid over the plot, not ink.
 */
export const target = (at: Point, options: Omit<Target, 'at'>): Mark => ({
  target: { ...options, at },
  draw: () => ({ shapes: [] }),
});

/** Nothing, for a target outside the plot area. */
export function boundsOf({ at, radius = HANDLE_SIZE / 2 }: Target, frame: Frame): Box | undefined {
  const centre = toPixel(frame, at);
  return contains(frame.area, centre) ? squareAround(centre, radius) : undefined;
}
