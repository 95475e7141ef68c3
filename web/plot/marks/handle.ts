import { clamp, type Point, squareAround } from '../geometry.ts';
import type { Binding, Frame, Handle, Mark } from '../mark.ts';
import type { Role } from '../palette.ts';

export interface HandleOptions {
  readonly dragX?: string | Binding;
  readonly dragY?: string | Binding;
  readonly role?: Role;
  /** What a screen reader calls it. Default: the parameter's label. */
  readonly name?: string;
}

export const HANDLE_SIZE = 24;

/**
 * A grip that sets parameters. It is a control laid over the plot, not ink, so saved figures leave it out.
 * With no y it sits at the top of the panel, and with no x at the right.
 */
export function handle(at: Partial<Point>, { dragX, dragY, role = 'data', name }: HandleOptions): Mark {
  const bind = (to?: string | Binding) => (typeof to === 'string' ? { parameter: to } : to);
  const grip = { at, x: bind(dragX), y: bind(dragY), role, name };
  return {
    handle: grip,
    draw: (frame) => ({ shapes: [], solids: [squareAround(positionOf(grip, frame), HANDLE_SIZE / 2)] }),
  };
}

/** Always within the plot area, so that it can't be lost. */
export function positionOf({ at }: Handle, { area, x, y }: Frame): Point {
  return {
    x: at.x === undefined ? area.right - HANDLE_SIZE / 2 : clamp(x(at.x) || area.left, area.left, area.right),
    y: at.y === undefined ? area.top + HANDLE_SIZE / 2 : clamp(y(at.y) || area.bottom, area.top, area.bottom),
  };
}
