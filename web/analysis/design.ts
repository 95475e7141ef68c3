import { t } from '../words/index.ts';

/** So many numbers, from a function of each one's place. */
function spaced(count: number, at: (place: number, steps: number) => number): number[] {
  if (!(Number.isInteger(count) && count >= 0 && count <= 1e7))
    throw new Error(t`The number of levels must be a whole number from 0 to 10,000,000, not ${count}.`);
  return Array.from({ length: count }, (_, i) => at(i, Math.max(1, count - 1)));
}

/** `count` levels from `lowest` to `highest`, evenly spaced on a logarithmic axis. */
export function logSpaced(lowest: number, highest: number, count: number): number[] {
  if (!(lowest > 0 && highest > 0)) throw new Error(t`Levels that are spaced in logs must be above 0.`);
  // Rounding keeps 0.1 from printing as 0.09999999999999998, and hides the last-digit differences between engines.
  return spaced(count, (i, steps) => Number((lowest * (highest / lowest) ** (i / steps)).toPrecision(10)));
}

export function evenlySpaced(lowest: number, highest: number, count: number): number[] {
  return spaced(count, (i, steps) => lowest + ((highest - lowest) * i) / steps);
}

/** The ten intensities of Vincent (2015, Appendix A.2). */
export const VINCENT_LEVELS = logSpaced(0.01, 10, 10);
