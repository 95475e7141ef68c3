// Every number that a fit reports, with its definition. The page, the terminal and the CSV all list these.
import { groupBy } from '../../data/index.ts';
import type { Contrast } from '../contrasts.ts';
import { groupName } from '../groups.ts';
import type { Fit } from '../report.ts';
import { inPlaceOfEstimate } from '../verdicts.ts';
import { t } from '../../words/index.ts';
import { ratingOfGap, term } from '../../words/terms.ts';
import { percent, probability } from '../../words/format.ts';
import { EXPERIMENT_ROWS, splitRows } from './experiment-runs.ts';
import { parameterRow, type Block, type Row } from './rows.ts';

const MEANINGS: Record<string, string> = {
  variance: t`of the noise at each location`,
  bias: t`above 0 favours location 2`,
  lapse: t`the chance of a random answer`,
  belief: t`that the signal is at location 1`,
  floor: t`the lowest performance`,
  ceiling: t`the highest performance`,
  overdispersion: t`the SD of drift between blocks, as a share of the most possible`,
  dprime: t`the signal’s mean less the noise’s, in noise SDs`,
  criterion: t`between no and yes; above 0 favours no`,
  sdRatio: t`the signal’s SD over the noise’s`,
};

function meaningOf(name: string, { curve, roc }: Fit): string {
  if (name === 'dprime' && roc?.twoIntervals)
    return t`the signal’s mean less the noise’s in one interval, in noise SDs`;
  if (name === 'threshold' && curve)
    return t`the curve’s midpoint, where performance is ${percent(curve.atThreshold.median, 1)}`;
  if (name === 'width')
    return curve?.axis === 'log'
      ? t`from 5% to 95% of the way from floor to ceiling, in log₁₀ units`
      : t`from 5% to 95% of the way from floor to ceiling`;
  const rating = ratingOfGap(name);
  return rating ? t`the width of rating ${rating}, counted from the lowest used` : (MEANINGS[name] ?? '');
}

function curveRows({ curve }: Fit): Row[] {
  if (!curve) return [];
  const ofSlope = t`the change in performance for one unit of level, at the threshold`;
  const ofJnd =
    curve.jnd?.eti[1] === Infinity
      ? t`half the distance from 25% to 75% yes, which the curve may not both reach`
      : t`just-noticeable difference: half the distance from 25% to 75% yes`;
  const derived = [
    { name: 'slope', meaning: ofSlope, value: curve.slope },
    { name: 'PSE', meaning: t`point of subjective equality: the level at 50% yes`, value: curve.pse },
    { name: 'JND', meaning: ofJnd, value: curve.jnd },
    { name: 'Weibull α', meaning: t`the level 63.2% of the way from floor to ceiling`, value: curve.weibullAlpha },
    { name: 'Weibull β', meaning: t`the exponent in 1 − exp(−(x/α)^β)`, value: curve.weibullBeta },
  ];
  return [
    ...derived.flatMap((row) => (row.value ? [{ ...row, instead: inPlaceOfEstimate(row.name, row.value) }] : [])),
    ...curve.levelAt.map(({ performance, level, extrapolated, ...verdict }) => ({
      name: `level at ${Number((100 * performance).toPrecision(6))}%`,
      label: t`level at ${Number((100 * performance).toPrecision(6))}%`,
      meaning: !level
        ? t`the curve may never reach that height`
        : extrapolated
          ? t`its interval leaves the tested levels, so it rests on the sigmoid’s shape`
          : t`where the curve has that height`,
      value: level,
      instead: inPlaceOfEstimate('level', verdict),
    })),
  ];
}

function rocRows({ run, roc = run?.roc }: Fit): Row[] {
  if (!roc) return [];
  const meaning = roc.twoIntervals
    ? t`for telling a signal in the first interval from one in the second`
    : t`the proportion correct that 2AFC would give`;
  const area = { name: 'ROC area', meaning, value: roc.area };
  if (run || roc.criteria.length === 1) return [area];
  return [
    { name: 'd_a', meaning: t`d′ over the root mean square of the two SDs`, value: roc.da },
    area,
    ...roc.criteria.map((value, i) => ({
      name: `criterion ${i + 1}`,
      label: t`criterion ${i + 1}`,
      meaning: t`between ratings ${i + 1} and ${i + 2}`,
      value,
      isNumbered: true,
    })),
  ];
}

export function rowsOf(fit: Fit): Row[] {
  const parameters = Object.entries(fit.parameters).map(([name, estimate]) => ({
    ...parameterRow(name, estimate, meaningOf(name, fit)),
    ...(fit.run && EXPERIMENT_ROWS[name]),
    isNumbered: ratingOfGap(name) !== undefined,
  }));
  const unconverged = fit.converged ? undefined : t`not converged`;
  const undetermined = (doubt: boolean) => unconverged ?? (doubt ? t`not determined` : undefined);
  // What is worked out from a number that is no estimate is none either.
  const isInDoubt = parameters.some(({ instead }) => instead);
  const ofRoc = rocRows(fit).map((row) => ({ ...row, instead: undetermined(isInDoubt) }));
  const performances = fit.performanceAt.map(({ level, performance }) => ({
    name: `performance at ${level}`,
    label: t`performance at ${level}`,
    meaning: t`the height of the curve at that level`,
    value: performance,
    instead: undetermined(fit.caveats.includes('peaked')),
  }));
  return [...parameters, ...curveRows(fit), ...ofRoc, ...(fit.run ? splitRows(fit.run) : []), ...performances];
}

export function contrastRows({ parameter, difference, ratio, chanceGreater, trusted }: Contrast): Row[] {
  const instead = trusted ? undefined : t`not determined`;
  const chance = probability(chanceGreater);
  const ofDifference = {
    name: `${parameter} difference`,
    label: t`${term(parameter)} difference`,
    meaning: trusted ? t`first less second; above 0 with probability ${chance}` : t`first less second`,
  };
  const ofRatio = { name: `${parameter} ratio`, label: t`${term(parameter)} ratio`, meaning: t`first over second` };
  return [{ ...ofDifference, value: difference, instead }, ...(ratio ? [{ ...ofRatio, value: ratio, instead }] : [])];
}

/** A block for each pair of groups that was compared. */
export function contrastBlocks(contrasts: readonly Contrast[], titled = (pair: string) => pair): Block[] {
  const pairs = groupBy(contrasts, ({ first, second }) => t`${groupName(first)} against ${groupName(second)}`);
  return [...pairs].map(([pair, ofPair]) => ({ title: titled(pair), rows: ofPair.flatMap(contrastRows) }));
}
