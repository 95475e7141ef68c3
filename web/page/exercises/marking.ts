// From what a reader typed or chose to what they are told.
import { isNumeric, type Solved } from '../../figures/exercise.ts';
import { readReply } from './reply.ts';

export type Marking =
  { outcome: 'right' | 'unchosen' | 'unreadable' | 'otherUnit' | 'needsPercent' } | { outcome: 'wrong'; hint?: string };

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
