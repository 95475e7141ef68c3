import { count } from '../../web/words/format.ts';
import { plural, t } from '../../web/words/index.ts';
import type { Wordings } from '../../web/words/message.ts';

export const progress = (n: number, total: number) => t`Trial ${n} of ${total}`;
export const leftOut = (n: number) => plural(n)`${count(n)} [trial was|trials were] left out.`;

export const REFUSALS: Wordings = {
  tooManyLevels: (count) => t`There are ${count} distinct levels, past the limit of 100,000.`,
};
