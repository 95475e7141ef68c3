// What the tool says while it has nothing to draw.
import { plural, sentences, t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import type { Values } from './state.ts';

const PATIENT_SECONDS = 2;
/** Every step of a fit visits every level, so this many take seconds. */
const MANY_LEVELS = 2000;

export function whileWaiting({ fits, analysis, waited = 0, levels = 0 }: Values): string {
  const isLong = waited >= PATIENT_SECONDS;
  return sentences(
    analysis ? t`Fitting…` : t`Reading…`,
    fits.length > 0 && plural(fits.length)`${count(fits.length)} [group|groups] done.`,
    isLong && t`${count(Math.floor(waited))} s so far.`,
    isLong &&
      levels >= MANY_LEVELS &&
      t`A fit to ${count(levels)} distinct levels is slow. Rounding them to a few hundred values makes it quick.`,
  );
}
