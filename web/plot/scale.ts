import { scaleLinear, scaleLog } from 'd3-scale';
import { clamp } from './geometry.ts';
import type { Mark } from './mark.ts';
import type { Axis } from './panel.ts';

/** An axis whose ends are known. */
export interface FixedAxis extends Axis {
  readonly domain: readonly [number, number];
}

export interface Scale {
  readonly toPixel: (value: number) => number;
  readonly toValue: (pixel: number) => number;
}

const HEADROOM = 0.06;
/** Painters drop or garble a path that strays much further than this. */
const FARTHEST_PIXEL = 1e6;

const baseScale = ({ log, domain }: FixedAxis) => (log ? scaleLog() : scaleLinear()).domain(domain);

export function scaleOf(axis: FixedAxis, start: number, end: number): Scale {
  const scale = baseScale(axis).range([start, end]);
  return {
    toPixel: (value) => (isOn(axis, value) ? clamp(scale(value), -FARTHEST_PIXEL, FARTHEST_PIXEL) : NaN),
    toValue: (pixel) => scale.invert(pixel),
  };
}

const isOn = (axis: Axis, value: number) => Number.isFinite(value) && (!axis.log || value > 0);

/** Settles the ends that are left to the marks. Whatever it is given, the result spans something. */
export function fixAxis(axis: Axis, direction: 'x' | 'y', marks: readonly Mark[]): FixedAxis {
  if (axis.categories) {
    const last = Math.max(axis.categories.length, 1) - 0.5;
    return { ...axis, domain: direction === 'x' ? [-0.5, last] : [last, -0.5] };
  }
  const [start, end] = (axis.domain ?? []).map((value) => (value !== 'auto' && isOn(axis, value) ? value : undefined));
  if (start !== undefined && end !== undefined) return { ...axis, domain: spanning(axis, start, end) };

  const [least, most] = extent(axis, direction, marks);
  const [low, high] = spanning(axis, start ?? Math.min(least, end ?? least), end ?? Math.max(most, start ?? most));
  const share = baseScale({ ...axis, domain: [low, high] });
  // Curves run to the sides, but nothing should touch the top, and zero stays the floor.
  const padded = (value: number, to: number) => (direction === 'y' && value !== 0 ? share.invert(to) : value);
  const domain = [start ?? padded(low, -HEADROOM), end ?? padded(high, 1 + HEADROOM)] as const;
  return { ...axis, domain };
}

function reach(mark: Mark, direction: 'x' | 'y'): ArrayLike<number>[] {
  const columns = mark.columns?.() ?? {};
  const all = [columns[direction], columns[`${direction}Low`], columns[`${direction}High`], mark.room?.[direction]];
  return all.filter((values) => values !== undefined);
}

function extent(axis: Axis, direction: 'x' | 'y', marks: readonly Mark[]): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const column of marks.flatMap((mark) => reach(mark, direction))) {
    for (let i = 0; i < column.length; i++) {
      const value = column[i] ?? NaN;
      if (!isOn(axis, value)) continue;
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  if (least <= most) return [least, most];
  return axis.log ? [1, 10] : [0, 1];
}

function spanning(axis: Axis, start: number, end: number): [number, number] {
  if (start !== end) return [start, end];
  if (axis.log) return [start / 2, end * 2];
  return start === 0 ? [0, 1] : [start - Math.abs(start) / 2, end + Math.abs(end) / 2];
}
