// The core's verdicts on a joint fit, in plain words.
import { listed, plural, t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import { groupName, type Labels } from './groups.ts';
import type { Together } from './together.ts';

type Judged = Omit<Together, 'warnings'>;

const FEW_OBSERVERS = 5;
const MOST_NAMED = 12;

const estimatesIn = ({ shared, population, groups }: Judged) =>
  [
    shared,
    ...population.flatMap((one) => [one.parameters, one.spread]),
    ...groups.map((one) => one.parameters),
  ].flatMap((estimates) => Object.values(estimates));

/** The largest R̂ and the least effective sample size of anything reported. */
export function worstOf(together: Judged) {
  const estimates = estimatesIn(together);
  return {
    rhat: Math.max(...estimates.map(({ rhat = NaN }) => rhat)),
    ess: Math.min(...estimates.flatMap(({ essBulk = NaN, essTail = NaN }) => [essBulk, essTail])),
  };
}

const some = (names: string[]) =>
  listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), t`${names.length - MOST_NAMED} more`] : names);

const bracketed = ({ group }: { group: Labels }) => `(${groupName(group)})`;

export const outlierNames = ({ outliers }: Judged) =>
  some(outliers.map((one) => t`${bracketed(one)} in ${listed(one.parameters.map(term))}`));

/** Those of the joint fit, or why there is none. */
export const jointWarnings = ({ together, notTogether }: { together?: Together; notTogether?: string }) =>
  notTogether
    ? [t`There is no joint fit, so every number here is from a separate one. ${notTogether}`]
    : (together?.warnings ?? []);

export function warningsOn(together: Judged): string[] {
  const { converged, divergences, pool, observers, shared, population, groups, outliers } = together;
  const { rhat, ess } = worstOf(together);
  const unmeasured = ({ parameters: { threshold } }: Pick<Judged['groups'][number], 'parameters'>) =>
    converged && threshold !== undefined && threshold.status !== 'estimate';
  const beyond = groups.filter(unmeasured);
  return [
    !converged &&
      t`The joint fit's chains have not converged (largest R̂ ${rhat.toFixed(3)}; ${Math.round(ess)} effective draws at
        least; ${divergences} divergent steps), so its numbers are not estimates. Take more draws, or share or fix a
        parameter that the data say little about.`,
    [{ parameters: shared }, ...population].some(unmeasured) &&
      t`The interval of the groups' common threshold leaves the tested range. Test a wider range, or more observers.`,
    outliers.length > 0 &&
      t`Far from the other observers: ${outlierNames(together)}. Outliers stay in the fit, and count for less in the
        population. Look at their data before you report it.`,
    beyond.length > 0 &&
      t`The joint fit can't place a threshold among the tested levels for ${some(beyond.map(bracketed))}.`,
    pool !== undefined &&
      observers < FEW_OBSERVERS &&
      plural(observers)`With only ${observers} [observer|observers], the SD between them, and so the population's
        intervals, owe much to the prior.`,
  ].filter((warning) => warning !== false);
}
