// The core's verdicts on a joint fit, in plain words.
import { listed, plural, t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import { bracketedName, listedUpTo } from './groups.ts';
import type { Estimates, JointFit } from './report.ts';

type Judged = Omit<JointFit, 'warnings'>;

const FEW_OBSERVERS = 5;
const MOST_NAMED = 12;

export const estimatesIn = ({ shared, population, groups }: Judged) =>
  [
    shared,
    ...population.flatMap((one) => [one.parameters, one.spread]),
    ...groups.filter(({ apart }) => !apart).map((one) => one.parameters),
  ].flatMap((estimates) => Object.values(estimates));

const some = (names: string[]) => listedUpTo(MOST_NAMED, names);

/** The outliers that are in the population, and those that were set apart. Each is empty where there are none. */
export function outlierNames({ outliers, groups }: Judged) {
  const apart = groups.filter((one) => one.apart);
  const kept = outliers.filter(({ group }) => !apart.some((one) => one.group === group));
  return {
    kept: some(kept.map((one) => t`${bracketedName(one)} in ${listed(one.parameters.map(term))}`)),
    apart: some(apart.map(bracketedName)),
  };
}

/** What a joint fit assumed, and what it leaves to the separate fits. */
export function notesOn({ pool, population, cohorts, axis }: Judged): string[] {
  return [
    pool !== undefined &&
      cohorts < population.length &&
      t`Took a name under "${pool}" that occurs in several conditions to be one observer. If those are different people,
        give them different names.`,
    axis !== undefined &&
      t`The joint fit reports the curve's parameters. The slope, PSE, JND and levels at a performance come only from
        the separate fits.`,
  ].filter((note) => note !== false);
}

/** Those of the joint fit, or why there is none. */
export const jointWarnings = ({ together, notTogether }: { together?: JointFit; notTogether?: string }) =>
  notTogether
    ? [t`There is no joint fit, so every number here is from a separate one. ${notTogether}`]
    : (together?.warnings ?? []);

export function warningsOn(joint: Judged): string[] {
  const { converged, pool, observers, shared, population, groups } = joint;
  const { kept, apart } = outlierNames(joint);
  // Pooling shares the overdispersion unasked, and the user can't undo that.
  const disputed = joint.disputed.filter((name) => pool === undefined || name !== 'overdispersion');
  const unmeasured = ({ parameters: { threshold } }: { parameters: Estimates }) =>
    converged && threshold !== undefined && threshold.status !== 'estimate';
  const beyond = groups.filter((one) => !one.apart && unmeasured(one));
  return [
    [{ parameters: shared }, ...population].some(unmeasured) &&
      t`The interval of the groups' common threshold leaves the tested range. Test a wider range, or more observers.`,
    apart !== '' &&
      t`Set apart from the population: ${apart}. Those data are unlike any other observer's, as when someone guesses,
        never errs or swaps the keys, so check them. The numbers given for them are those of separate fits, and the
        population describes the others.`,
    disputed.length > 0 &&
      t`The groups' own data disagree on the ${listed(disputed.map(term))}, so one shared value misdescribes some of
        them, and bends their other parameters. Compare the separate fits.`,
    kept !== '' &&
      t`Far from the other observers: ${kept}. Outliers stay in the fit, and count for less in the
        population. Look at their data before you report it.`,
    beyond.length > 0 &&
      t`The joint fit can't place a threshold among the tested levels for ${some(beyond.map(bracketedName))}.`,
    pool !== undefined &&
      observers < FEW_OBSERVERS &&
      plural(observers)`With only ${observers} [observer|observers], the SD between them, and so the population's
        intervals, owe much to the prior.`,
  ].filter((warning) => warning !== false);
}
