// How an estimate is written, on the page and in the terminal.
import { inPlaceOfEstimate, type Estimate } from '../verdicts.ts';
import { plural, t } from '../../words/index.ts';
import { count, fixed, significant, span } from '../../words/format.ts';

/** Writes to the second or third digit of the interval's width: any more would be noise, and any fewer hide it. */
export function estimateDigits({ eti: [low, high] }: Pick<Estimate, 'eti'>): (value: number) => string {
  const decimals = Math.ceil(-Math.log10(high - low) + 1.5);
  // Whole numbers would make 0.4 to 950 read as 0 to 950.
  const isSmallEnd = (value: number) => decimals <= 0 && low > 0 && value < 10;
  if (decimals <= 7 && decimals >= -4)
    return (value) => (isSmallEnd(value) ? significant(value, 2) : fixed(value, Math.max(0, decimals)));
  const digits = decimals + Math.ceil(Math.log10(Math.max(-low, high)));
  return (value) => significant(value, Math.min(Math.max(digits || 0, 3), 12));
}

/** Cuts the long numbers in a text, such as a prior's, to so many significant digits. */
export const shortened = (text: string, digits = 4) =>
  text.replace(RegExp(`\\d+\\.\\d{${digits + 1},}`, 'g'), (long) => String(Number(Number(long).toPrecision(digits))));

/** For a figure that makes many fits. */
export const unconvergedNote = (fits: number) =>
  fits > 0 && plural(fits)`Left out: ${count(fits)} [fit|fits] that did not converge.`;

/** "0.78 (95% interval 0.48 to 1.26)", or what the data do allow: "below 0.9". */
export function estimateInWords(
  { parameters }: { parameters: Record<string, Estimate> },
  name: string,
  withUnit = (amount: string) => amount,
): string {
  const estimate = parameters[name];
  if (!estimate) return t`fixed`;
  const write = estimateDigits(estimate);
  const instead = inPlaceOfEstimate(name, estimate);
  if (instead) return ['below', 'above'].includes(estimate.status) ? withUnit(instead) : instead;
  return t`${withUnit(write(estimate.median))} (95% interval ${span(estimate.eti, write)})`;
}
