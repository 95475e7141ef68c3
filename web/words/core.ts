// Words for the core's messages, which arrive as an identifier and its arguments.
import { t } from './index.ts';
import { LANGUAGE_WORDS } from './language/index.ts';
import type { Wordings } from './message.ts';
import { QUANTITIES } from './quantities.ts';
import { REFUSALS } from './refusals.ts';
import { term } from './terms.ts';

export interface Message {
  id: string;
  args: (number | string | Message)[];
}

export const WORDINGS: Wordings = {
  ...QUANTITIES,
  ...REFUSALS,
  ...LANGUAGE_WORDS,

  // What a request's field must be.
  aBoolean: t`true or false`,
  aList: t`a list`,
  aNumber: t`a number`,
  anInteger: t`a whole number`,
  anInterval: t`two numbers`,
  anObject: t`an object`,
  aString: t`text`,

  // Text in results.
  verbatim: (text) => text,
  truncatedPrior: (prior, low, high) => t`${prior} between ${low} and ${high}`,
};

/** As C's `%.12g` writes it, which is how the core writes the numbers in a prior. */
function digits(number: number): string {
  if (!Number.isFinite(number))
    return String(number)
      .slice(0, number < 0 ? 4 : 3)
      .toLowerCase();
  const rounded = Number(number.toPrecision(12));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e12);
  return isPlain ? String(rounded) : rounded.toExponential().replace(/(e[+-])(\d)$/, '$10$2');
}

/** In the build's language. */
export function worded(message: Message['args'][number]): string {
  if (typeof message === 'number') return digits(message);
  if (typeof message === 'string') return term(message);
  const wording = WORDINGS[message.id] ?? message.id;
  return typeof wording === 'string' ? wording : wording(...message.args.map(worded));
}
