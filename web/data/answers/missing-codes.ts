// The codes that files use for a missed trial, or for a rating or a level that was never given.
import { bareName } from '../common/header-names.ts';
import { isMissing, isNumber, toNumber } from '../common/values.ts';

const NO_ANSWER =
  /^(miss|missed|missing|nr|nil|no(resp|response|answer|key|press)|timed?out|(too)?(late|slow|fast|early)|abort(ed)?|invalid|omitted|omission)$/;
const NINES = /^-?9{2,}$/;
/** As SPSS's users write them: 9, 99, 98, 997, 88, or anything negative. */
const MISSING_CODE = /^(9*[789]|7+|8+|-\d+)$/;
/** A code stands at least this many of the scale's steps from its end. */
const STEPS_AWAY = 3;

export const isNines = (value: number): boolean => NINES.test(String(value));
const isMissingCode = (value: number): boolean => MISSING_CODE.test(String(value));

/** Whether a text says in words that no answer came. A dash says so too. */
export const saysNoAnswer = (text: string): boolean =>
  isMissing(text) || /^[-–—]+$/.test(text) || NO_ANSWER.test(bareName(text));

/** Whether a text marks a missed trial in any task. 0 and −1 don't, since they are often answers. */
export const isSurelyMissed = (text: string): boolean =>
  isNumber(text) ? /^(-?9+|-\d{2,})$/.test(String(toNumber(text))) : /\p{L}/u.test(text) && saysNoAnswer(text);

/** For responses that are none of these alternatives: a test of whether one marks a missed trial. */
export function missedTrialTest(alternatives: string[]): (text: string) => boolean {
  const numbers = alternatives.filter(isNumber).map(toNumber);
  const [hasNegatives, nearsNine] = [numbers.some((n) => n < 0), numbers.some((n) => n > 9 - STEPS_AWAY)];
  return (text) => {
    if (!isNumber(text)) return saysNoAnswer(text);
    const number = toNumber(text);
    return number === 0 || isNines(number) || (number < 0 && !hasNegatives) || (number === 9 && !nearsNine);
  };
}

/** Of distinct numbers in rising order, those that look like codes for a missing value and stand apart from the rest. */
export function outlyingCodes(numbers: number[]): number[] {
  let [first, last] = [numbers.findIndex((n) => !isMissingCode(n)), numbers.findLastIndex((n) => !isMissingCode(n))];
  if (first >= last) return [];
  const gapAfter = (index: number) => (numbers[index + 1] ?? Infinity) - (numbers[index] ?? -Infinity);
  let step = 0;
  for (let index = first; index < last; index++) step = Math.max(step, gapAfter(index));
  // A lone negative beside a positive scale is a code. A scale such as −3 to 3 has several negative ratings.
  const isLoneNegative = (numbers[first] ?? 0) > 0 && last - first >= 2 && gapAfter(first - 2) >= STEPS_AWAY * step;
  while (!isLoneNegative && gapAfter(first - 1) < STEPS_AWAY * step) first--;
  // Few scales run to 9, so a 9 is taken for a code even if only one rating before it is unused.
  while (gapAfter(last) < (numbers[last + 1] === 9 ? 2 : STEPS_AWAY) * step) last++;
  return [...numbers.slice(0, first), ...numbers.slice(last + 1)];
}
