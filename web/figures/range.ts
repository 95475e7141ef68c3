import { clamp } from '../plot/geometry.ts';
import { compact } from '../words/notation.ts';
import { t } from '../words/index.ts';

export interface RangeOptions {
  readonly min: number;
  readonly max: number;
  /** Default: a power of ten that gives a hundred steps or more. A whole step admits only whole numbers. */
  readonly step?: number;
  /** Equal movements multiply the value instead of adding to it. */
  readonly log?: boolean;
  readonly unit?: string;
}

/** The numbers that a parameter admits, and how a control moves among them. */
export interface Range extends RangeOptions {
  readonly step: number;
  /** In words: "from 0 to 4". */
  readonly limits: string;
  readonly whole: boolean;
  readonly includes: (value: unknown) => value is number;
  /** The nearest tidy value within the range. */
  readonly snap: (value: number) => number;
  /** The value that many key presses away. */
  readonly nudge: (value: number, presses: number) => number;
  readonly format: (value: number) => string;
}

const PRESSES_END_TO_END = 100;

export function range({ min, max, step: chosenStep, log = false, unit }: RangeOptions): Range {
  const step = chosenStep ?? 10 ** Math.floor(Math.log10(log ? min / 10 : (max - min) / 100));
  const whole = Number.isInteger(chosenStep) && Number.isInteger(min);
  const origin = log || chosenStep === undefined ? 0 : min;

  function snap(value: number): number {
    if (value <= min || value >= max) return clamp(value, min, max);
    const coarse = log ? Number(value.toPrecision(2)) : value;
    const stepped = origin + Math.round((coarse - origin) / step) * step;
    // Drops the binary noise in sums like 0.1 + 0.2.
    return clamp(Number(stepped.toFixed(clamp(6 - Math.floor(Math.log10(step)), 0, 100))), min, max);
  }

  function nudge(value: number, presses: number): number {
    const stride = step * Math.max(1, Math.floor((max - min) / step / PRESSES_END_TO_END / 2));
    if (!log) return snap(value + presses * stride);
    // A press must always move, even where snapping would bring the value back.
    for (let reach = presses; ; reach += Math.sign(presses)) {
      const moved = snap(value * (max / min) ** (reach / PRESSES_END_TO_END));
      if ((moved - value) * presses > 0 || moved === (presses > 0 ? max : min) || presses === 0) return moved;
    }
  }

  return {
    min,
    max,
    step,
    log,
    unit,
    whole,
    limits: t`from ${compact(min, 12)} to ${compact(max, 12)}`,
    includes: (value): value is number =>
      typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value)),
    snap,
    nudge,
    format: (value) => (unit ? `${compact(value)}${/^[%°]/.test(unit) ? '' : ' '}${unit}` : compact(value)),
  };
}
