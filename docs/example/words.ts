import { count } from '../../web/words/format.ts';
import { plural, t } from '../../web/words/index.ts';

export const progress = (n: number, total: number) => t`Trial ${n} of ${total}`;
export const leftOut = (n: number) => plural(n)`${count(n)} [trial was|trials were] left out.`;
