// From what a reader typed or chose to what they are told.
import { isNumeric, type Solved } from '../../figures/exercise.ts';
import { t } from '../../words/index.ts';
import { readReply } from './reply.ts';

export const VERDICTS = {
  right: t`✓ That’s right.`,
  wrong: t`Not yet.`,
  unchosen: t`Choose an option first.`,
  unreadable: t`Type one number in digits, such as 0.25 or −3.`,
  otherUnit: t`Type just the number, in the unit that the question uses.`,
  needsPercent: t`If that is a percentage, add the % sign.`,
};

/** Only a wrong answer has a hint. */
export type Marking = { outcome: keyof typeof VERDICTS; hint?: string };

export function mark(reply: string, solved: Solved): Marking {
  if (!isNumeric(solved)) {
    if (reply === '') return { outcome: 'unchosen' };
    return reply === solved.answer ? { outcome: 'right' } : { outcome: 'wrong', hint: reply };
  }
  const { answer, tolerance, unit, mistakes = {} } = solved;
  const { readings: written, unit: typed } = readReply(reply);
  const readings = unit === 'percent' && !typed ? written.flatMap((one) => [one, one / 100]) : written;
  const gives = (target: number, scale = 1) => readings.some((one) => Math.abs(one * scale - target) <= tolerance);
  if (readings.length === 0) return { outcome: 'unreadable' };
  if (typed !== undefined && typed !== (unit ?? 'percent')) return { outcome: 'otherUnit' };
  if (gives(answer)) return { outcome: 'right' };
  const [hint] = Object.entries(mistakes).find(([, value]) => gives(value)) ?? [];
  const mayBeShare = answer > tolerance && answer <= 1 && !unit && !typed;
  return hint === undefined && mayBeShare && gives(answer, 0.01)
    ? { outcome: 'needsPercent' }
    : { outcome: 'wrong', hint };
}
