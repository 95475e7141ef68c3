// A data set's groups in one model: parameters that they share, and observers pooled into a population.
import type { FitResult, JointReport, JointVariable } from '../engine/generated/core.js';
import { t } from '../words/index.ts';
import type { Analysis, GroupRequest } from './analysis.ts';
import { pairsOf } from './contrasts.ts';
import type { CallOptions, Engine } from '../engine/engine.ts';
import { groupingColumn, groupName, type Grouped, type Labels } from './groups.ts';
import { warningsOn } from './joint-verdicts.ts';
import type { Estimates, JointFit } from './report.ts';
import { convergenceWarnings, samplingOf } from './sampling.ts';

type Scope = JointVariable['scope'];
type Joining = Pick<Analysis, 'share' | 'pool' | 'contrast'>;

const MOST_CONDITIONS_TO_PAIR = 4;

/** The distinct items, and each item's place among them. */
function numbered<T>(items: T[]): { distinct: T[]; numbers: number[] } {
  const byKey = new Map(items.map((item) => [JSON.stringify(item), item]));
  const places = new Map([...byKey.keys()].map((key, i) => [key, i]));
  return { distinct: [...byKey.values()], numbers: items.map((item) => places.get(JSON.stringify(item)) ?? 0) };
}

/** The pairs asked for. A population's conditions are compared unasked: all with all, or if many, with the first. */
function comparisons(dataset: Grouped, conditions: Labels[], { pool, contrast }: Joining) {
  const groups = dataset.groups.map(({ group }) => group);
  const asked = [contrast ?? []].flat().flatMap((comparison) => {
    const ofGroups = pool !== undefined && groupingColumn(dataset, comparison.column) === pool;
    const among = ofGroups ? groups : conditions;
    return pairsOf(dataset, comparison, among).map(([first, second]) => ({
      first: among.indexOf(first),
      second: among.indexOf(second),
      ofGroups,
    }));
  });
  const unasked = (pool && asked.every(({ ofGroups }) => ofGroups) ? conditions : [])
    .flatMap((_, first) => conditions.slice(0, first).map((__, second) => ({ first, second, ofGroups: false })))
    .filter(({ second }) => second === 0 || conditions.length <= MOST_CONDITIONS_TO_PAIR);
  return numbered([...unasked, ...asked]).distinct;
}

/** The estimates or draws of one group, one condition or the whole, by parameter. */
export const inScope = <T>({ joint }: FitResult, values: Record<string, T> | undefined, scope: Scope, index = 0) =>
  Object.fromEntries(
    (joint?.variables ?? []).flatMap((one) => {
      const value = one.scope === scope && one.index === index && values?.[one.name];
      return value ? [[one.parameter, value] as const] : [];
    }),
  );

function drawsOf(result: FitResult, groups: Labels[], conditions: Labels[], pool = '') {
  const { chains, drawsPerChain } = result;
  const headers = Object.keys(groups[0] ?? {});
  const table = (scope: Scope, index: number, labels: Labels) => ({
    group: Object.fromEntries(headers.map((header) => [header, labels[header] ?? '(all)'])),
    draws: inScope(result, result.draws, scope, index),
    chains,
    drawsPerChain,
  });
  return [
    table('shared', 0, {}),
    ...conditions.flatMap((condition, i) => [
      table('population', i, { ...condition, [pool]: '(population)' }),
      table('spread', i, { ...condition, [pool]: '(SD)' }),
    ]),
    ...groups.map((group, i) => table('group', i, group)),
  ].filter(({ draws }) => Object.keys(draws).length > 0);
}

/** The core's request, and the labels that its numbers stand for. */
function planOf(dataset: Grouped, request: GroupRequest, { share, pool: column, contrast }: Joining) {
  const { model, draws, chains, seed = 1, fix, priors, curve, include = [] } = request;
  const pool = column === undefined ? undefined : groupingColumn(dataset, column);
  if (column !== undefined && !pool)
    throw new Error(t`To pool the observers in "${column}", group by that column too.`);
  const labels = dataset.groups.map(({ group }) => group);
  const conditions = numbered(
    labels.map((group) => Object.fromEntries(Object.entries(group).filter(([header]) => header !== pool))),
  );
  const observers = numbered(labels.map((group) => pool && group[pool]));
  const asked = {
    ...{ model, draws, chains, seed, fix, priors, curve, share },
    keepDraws: Array.from(include).includes('draws'),
    pool: pool !== undefined,
    compare: comparisons(dataset, conditions.distinct, { pool, contrast }),
    groups: dataset.groups.map(({ group, cells }, i) => ({
      name: groupName(group),
      cells,
      condition: conditions.numbers[i] ?? 0,
      observer: observers.numbers[i] ?? 0,
    })),
  };
  return { asked, pool, labels, conditions, observers };
}

/** Refuses, without fitting anything, the names and sizes that `fitJoint` would. Gives the groups that can join. */
export async function checkJoint(engine: Engine, dataset: Grouped, request: GroupRequest, joining: Joining) {
  const refused = new Set(await engine.checkJointFit(planOf(dataset, request, joining).asked));
  return { headers: dataset.headers, groups: dataset.groups.filter((_, index) => !refused.has(index)) };
}

/** `request` is as `settle` gives it, and `separate` are the groups' own fits. The method is always NUTS. */
export async function fitJoint(
  engine: Engine,
  dataset: Grouped,
  request: GroupRequest,
  { separate = [], ...joining }: Joining & { separate?: readonly { group: Labels; parameters: Estimates }[] },
  options?: CallOptions,
): Promise<JointFit> {
  const { asked, pool, labels, conditions, observers } = planOf(dataset, request, joining);
  const { seed, curve, keepDraws } = asked;
  const result = await engine.jointFit(asked, options);

  const { variables, contrasts, apart: setApart, ...design } = result.joint as JointReport;
  const apart = new Set(setApart);
  const pick = (scope: Scope, index = 0): Estimates => inScope(result, result.parameters, scope, index);
  const shared = pick('shared');
  function aloneOf(group: Labels): Estimates {
    const { parameters = {} } = separate.find((fit) => fit.group === group) ?? {};
    return Object.fromEntries(Object.entries(parameters).filter(([name]) => !(name in shared)));
  }
  const outlyingIn = (i: number) =>
    variables.flatMap(({ outlying, index, parameter }) => (outlying && index === i ? [parameter] : []));
  const leading = Object.keys(pick('population')).slice(0, 1);
  const joint = {
    ...samplingOf(result),
    ...design,
    seconds: result.seconds,
    fixed: result.fixed,
    pool,
    observers: pool ? new Set(observers.numbers.filter((_, i) => !apart.has(i))).size : 0,
    seed,
    axis: curve?.axis,
    shared,
    population: (pool ? conditions.distinct : []).map((condition, i) => ({
      condition,
      parameters: pick('population', i),
      spread: pick('spread', i),
    })),
    groups: labels.map((group, i) => ({
      group,
      parameters: apart.has(i) ? aloneOf(group) : pick('group', i),
      apart: apart.has(i),
    })),
    outliers: labels
      .map((group, i) => ({ group, parameters: apart.has(i) ? leading : outlyingIn(i) }))
      .filter(({ parameters }) => parameters.length > 0),
    contrasts: contrasts.map(({ parameter, pair: { first, second, ofGroups }, contrast: found }) => {
      const [scope, among] =
        pool && !ofGroups ? (['population', conditions.distinct] as const) : (['group', labels] as const);
      const trusted = [first, second].every((i) => pick(scope, i)[parameter]?.status === 'estimate');
      return { parameter, first: among[first] ?? {}, second: among[second] ?? {}, trusted, ...found };
    }),
  };
  return {
    ...joint,
    warnings: [...convergenceWarnings(result), ...warningsOn(joint)],
    ...(keepDraws && { draws: drawsOf(result, labels, conditions.distinct, pool) }),
  };
}
