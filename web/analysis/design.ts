import { t } from '../words/index.ts';

/** `count` levels from `lowest` to `highest`, evenly spaced on a logarithmic axis. */
export function logSpaced(lowest: number, highest: number, count: number): number[] {
  if (!(lowest > 0 && highest > 0)) throw new Error(t`Levels that are spaced in logs must be above 0.`);
  // Rounding keeps 0.1 from printing as 0.09999999999999998, and hides the last-digit differences between engines.
  return Array.from({ length: count }, (_, i) =>
    Number((lowest * (highest / lowest) ** (i / Math.max(1, count - 1))).toPrecision(10)),
  );
}

export function evenlySpaced(lowest: number, highest: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => lowest + ((highest - lowest) * i) / Math.max(1, count - 1));
}

/** The ten intensities of Vincent (2015, Appendix A.2). */
export const VINCENT_LEVELS = logSpaced(0.01, 10, 10);
