// Numbers for sentences: true minus signs, grouped thousands, and no more digits than mean something.
import { format } from 'd3-format';
import { compact, scientific } from './notation.ts';
import { t } from './index.ts';

/** With this many decimals: 0.78. */
export const fixed = (value: number, decimals = 2) =>
  Number.isFinite(value) ? format(`,.${decimals}f`)(value) : compact(value);

/** A whole number: 4,000. */
export const count = (value: number) => fixed(value, 0);

/** A proportion as a percentage: 76%. */
export const percent = (proportion: number, decimals = 0) => `${fixed(100 * proportion, decimals)}%`;

/** A probability, which is never rounded to certainty: 97.3%, or over 99.9%. */
export const probability = (chance: number) =>
  chance > 0.999 ? t`over 99.9%` : chance < 0.001 ? t`under 0.1%` : percent(chance, 1);

/** With this many significant digits, for a quantity of unknown size: 0.780, 4,810, 2.1×10⁻⁶. */
export function significant(value: number, digits = 3): string {
  if (value === 0 || !Number.isFinite(value)) return compact(value);
  const size = Math.abs(value);
  return size < 1e-4 || size >= 1e7 ? scientific(value, digits) : format(`,.${digits}r`)(value);
}

/** An interval in words: 0.48 to 1.26. */
export const span = (ends: ArrayLike<number>, write: (value: number) => string = fixed) =>
  t`${write(ends[0] ?? NaN)} to ${write(ends[1] ?? NaN)}`;

/** An angle: 12.5°. */
export const degrees = (value: number) => `${fixed(value, 1)}°`;
