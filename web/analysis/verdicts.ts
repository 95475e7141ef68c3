// The core's verdicts on a fit, in plain words. The page, the table and the JSON all use these.
import type { Estimate, FitResult, PersonReport } from '../engine/generated/core.js';
import { t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import { convergenceWarnings } from './sampling.ts';

export type { Estimate };
export type Verdict = Pick<Estimate, 'status' | 'limit'>;

function withDigits(value: number, digits: number): string {
  const rounded = Number(value.toPrecision(digits));
  const isLong = rounded !== 0 && (Math.abs(rounded) < 1e-4 || Math.abs(rounded) >= 1e7);
  return isLong ? rounded.toExponential() : String(rounded);
}

/** Close to ½ or 1, two digits would hide the very difference that a limit is about. */
const limitText = (name: string, limit = NaN) =>
  name === 'belief' ? limit.toFixed(4) : withDigits(limit, ['threshold', 'PSE', 'level'].includes(name) ? 4 : 2);

/** What to show in place of a number that is not an estimate; nothing where it is one. */
export function inPlaceOfEstimate(name: string, { status, limit }: Verdict): string | undefined {
  if (status === 'estimate') return undefined;
  if (status === 'below') return t`below ${limitText(name, limit)}`;
  if (status === 'above') return t`above ${limitText(name, limit)}`;
  return status === 'unconverged' ? t`not converged` : t`not determined`;
}

const ADVICE: Record<string, string> = {
  'variance above': t`Test higher intensities, where the observer is nearly always right.`,
  'variance below': t`Test lower intensities, where the observer makes mistakes.`,
  'variance undetermined': t`Test a wider range of intensities, from guessing to nearly always right.`,
  'threshold above': t`The threshold may lie beyond the tested range, so test higher levels.`,
  'threshold below': t`The threshold may lie beyond the tested range, so test lower levels.`,
  'threshold undetermined': t`Test a wider range of levels, or more trials.`,
  'width below': t`Test levels closer together around the threshold.`,
  PSE: t`Test levels on both sides of 50% yes.`,
  floor: t`Test levels at which the curve has reached it.`,
  ceiling: t`Test levels at which the curve has reached it.`,
  width: t`Test levels on both sides of the threshold.`,
  dprime: t`Use a harder task or more trials, so that there are mistakes of both kinds.`,
  lapse: t`Add easy trials, where only a lapse can cause a mistake.`,
};

function unbounded(name: string, estimate: Verdict): string {
  const advice = ADVICE[`${name} ${estimate.status}`] ?? ADVICE[name] ?? t`Collect more trials, both hard and easy.`;
  const finding =
    estimate.status === 'undetermined'
      ? t`The data don't determine the ${term(name)}, so its numbers mostly reflect the prior.`
      : t`The data say only that the ${term(name)} is ${inPlaceOfEstimate(name, estimate) ?? ''}; the rest comes from
        the prior.`;
  return `${finding} ${advice}`;
}

const CAVEATS: Record<FitResult['caveats'][number], string> = {
  singleLevel: t`There is a single level, so the curve's shape is assumed and not tested. Add more levels.`,
  singleResponse: t`Only one response was ever given, which says little about sensitivity. Check the response column.`,
  poorFit: t`No values of this model come close to the data, so its numbers describe the observer badly. Compare the
    curve with the points, and try another model or free a fixed parameter.`,
  belowChance: t`Performance is below chance, which this model cannot produce. Check how the answers are coded.`,
  flat: t`Performance neither rises nor falls clearly with the level, so the data can't determine a threshold. Test a
    wider range of levels, and check which columns were read.`,
  peaked: t`The data rise and fall again, to a peak or a trough, and a psychometric function runs one way only. So no
    number here describes them. Fit each side by itself, or, where the levels have a sign, use their size.`,
  reversed: t`d′ is below 0, so performance is below chance. Most often the stimulus or the answer is coded the wrong
    way round: check which value of each means the signal.`,
};

/** Where a parameter is in doubt, its own warning covers what follows from it. */
function doubtsOn({ parameters, curve }: FitResult): string[] {
  const doubted = (verdicts: Record<string, Verdict | undefined>) =>
    Object.entries(verdicts).flatMap(([name, one]) => (one && one.status !== 'estimate' ? [unbounded(name, one)] : []));
  const own = doubted(parameters);
  return own.length > 0 ? own : doubted({ PSE: curve?.pse });
}

const FINDINGS: Record<Exclude<PersonReport['finding'], 'measured'>, string> = {
  tooShort: t`This run is too short to tell the efficiency. More trials would settle it.`,
  tooRandom: t`These answers are too close to random to tell the efficiency. Check the instructions and the keys.`,
  tooHard: t`The threshold may lie beyond the strongest signal, so this run can’t tell the efficiency. Check the viewing
    distance or the volume.`,
};

export function warningsOf(fit: FitResult): string[] {
  if (fit.run && fit.run.finding !== 'measured') return [FINDINGS[fit.run.finding]];
  // Flat or peaked data are why nothing was found, and advice to take more draws or trials would mislead.
  const explained = fit.caveats.includes('flat') || fit.caveats.includes('peaked');
  const ofNumbers = fit.converged ? doubtsOn(fit) : convergenceWarnings(fit);
  return [...fit.caveats.map((caveat) => CAVEATS[caveat]), ...(explained ? [] : ofNumbers)];
}

/** What a model assumes that its user may not expect. */
export const MODEL_NOTES: Record<string, string> = {
  ideal: t`This model's observer knows the intensity on each trial, which holds only where levels are blocked or cued.
    With interleaved levels, or guesses at intensity 0, the trial model is closer.`,
};
