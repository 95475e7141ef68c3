// A joint fit's leading parameters: how each group's estimate moved, the population, and the contrasts.
import { groupName, type Labels } from '../../analysis/groups.ts';
import type { GroupFit, JointFit } from '../../analysis/report.ts';
import { type Axis, dots, guide, panel, rule, segment, toSeries, withData } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { whiskers } from '../../figures/common/whiskers.ts';
import type { Picture } from '../../figures/common/tiled.ts';
import type { Quantity } from '../../analysis/reporting/rows.ts';
import { MOST_NAMED } from './forest.ts';

type Separate = readonly Pick<GroupFit, 'group' | 'parameters'>[];

const MOST_PARAMETERS = 2;
const NAMES: Record<string, string> = { dprime: 'd′', sdRatio: t`SD ratio` };

const shownIn = ({ population, groups }: JointFit) =>
  Object.keys((population[0] ?? groups[0])?.parameters ?? {}).slice(0, MOST_PARAMETERS);
const shortName = (labels: Labels) => Object.values(labels).join(', ') || t`All`;
const heightFor = (rows: number, each: number) => 84 + each * rows;

const axisOf = ({ axis }: JointFit, name: string) => ({
  label: NAMES[name] ?? term(name),
  log: name === 'variance' || (name === 'threshold' && axis === 'log'),
});

const endsOf = (values: (Quantity | undefined)[]) => values.flatMap((value) => value?.eti ?? []);
const POSTERIOR = { horizontal: true, role: 'posterior' } as const;

const ifEstimate = (estimate?: GroupFit['parameters'][string]) =>
  estimate?.status === 'estimate' ? estimate : undefined;

/** Leaves room past the outermost values, so that no interval looks cut off. */
function padded(axis: Axis, values: number[]): Axis {
  const places = values.filter(Number.isFinite).map((value) => (axis.log ? Math.log(value) : value));
  if (places.length === 0) return axis;
  const [lowest, highest] = [Math.min(...places), Math.max(...places)];
  const beyond = (end: number, other: number) => (axis.log ? Math.exp : Number)(end + 0.06 * (end - other));
  return { ...axis, domain: [beyond(lowest, highest), beyond(highest, lowest)] };
}

function shrinkagePanel(joint: JointFit, name: string, fits: Separate) {
  const { pool, population } = joint;
  const separate = new Map(fits.map(({ group, parameters }) => [groupName(group), ifEstimate(parameters[name])]));
  const conditionOf = (group: Labels) =>
    population.findIndex(({ condition }) =>
      Object.entries(condition).every(([header, value]) => group[header] === value),
    );
  const groups = joint.groups.toSorted((a, b) => conditionOf(a.group) - conditionOf(b.group));
  const own = groups.map(({ parameters, apart }) => (apart ? undefined : ifEstimate(parameters[name])));
  const outlying = new Set(joint.outliers.map(({ group }) => groupName(group)));
  const labelOf = ({ group, apart }: JointFit['groups'][number]) => {
    if (apart) return t`${shortName(group)} (set apart)`;
    return outlying.has(groupName(group)) ? t`${shortName(group)} (outlier)` : shortName(group);
  };
  const alone = toSeries(groups.map(({ group }, y) => ({ x: separate.get(groupName(group))?.median ?? NaN, y })));
  const named = groups.length <= MOST_NAMED;
  const radius = named ? 3.5 : 2;
  const populations = population.map(({ parameters }, condition) => {
    const rows = groups.flatMap(({ group }, row) => (conditionOf(group) === condition ? [row] : []));
    const x = ifEstimate(parameters[name])?.median;
    if (x === undefined) return undefined;
    const [top, bottom] = [(rows[0] ?? 0) - 0.45, (rows.at(-1) ?? 0) + 0.45];
    const label = condition === 0 ? t`Population` : undefined;
    return withData(segment({ x, y: top }, { x, y: bottom }, { role: 'prior', label }), { x: [x] }, t`Population`);
  });
  return panel({
    title: t`Each group`,
    x: padded(axisOf(joint, name), [...endsOf(own), ...alone.x]),
    y: named
      ? { categories: groups.map(labelOf) }
      : {
          label: population.length > 1 ? t`Groups, by condition` : t`Groups`,
          names: groups.map(labelOf),
          domain: [groups.length, -1],
          ticks: [],
        },
    key: true,
    marks: [
      ...populations,
      whiskers(own, { ...POSTERIOR, radius, label: pool ? t`Pooled` : t`Together` }),
      dots(alone, { role: 'data', hollow: true, radius, label: t`Alone` }),
    ],
  });
}

function populationPanel(joint: JointFit, name: string) {
  const { population } = joint;
  const shown = population.map(({ parameters }) => ifEstimate(parameters[name]));
  return panel({
    title: t`Population, with 95% intervals`,
    x: padded(axisOf(joint, name), endsOf(shown)),
    y: { categories: population.map(({ condition }) => shortName(condition)) },
    marks: [whiskers(shown, POSTERIOR)],
  });
}

const contrastsIn = ({ contrasts }: JointFit, name?: string) => contrasts.filter(({ parameter }) => parameter === name);

function contrastPanel(joint: JointFit, name: string) {
  const contrasts = contrastsIn(joint, name);
  const shown = contrasts.map(({ difference, trusted }) => (trusted ? difference : undefined));
  return panel({
    title: t`Difference, with 95% intervals`,
    x: padded({ label: t`${NAMES[name] ?? term(name)} difference` }, [0, ...endsOf(shown)]),
    y: { categories: contrasts.map(({ first, second }) => `${shortName(first)} − ${shortName(second)}`) },
    marks: [guide(rule({ x: 0 }, { role: 'data' })), whiskers(shown, POSTERIOR)],
  });
}

/** The rows of panels that there is something to put in. Numbers that have not converged are not drawn. */
export function jointRows(joint: JointFit) {
  const [first] = shownIn(joint);
  if (!joint.converged || !first) return [];
  const [conditions, groups] = [joint.population.length, joint.groups.length];
  const contrasts = contrastsIn(joint, first).length;
  const groupsHeight = groups > MOST_NAMED ? 460 : heightFor(groups, 18) + 30;
  return [
    { kind: 'population', panelFor: populationPanel, count: conditions, height: heightFor(conditions, 26) },
    { kind: 'contrast', panelFor: contrastPanel, count: contrasts, height: heightFor(contrasts, 26) },
    { kind: 'shrinkage', panelFor: shrinkagePanel, count: groups, height: groupsHeight },
  ].filter(({ count }) => count > 0);
}

/** A column for each of the first two parameters that are not shared. `fits` are the groups' separate fits. */
export function jointPicture(joint: JointFit, fits: Separate): Picture {
  const [rows, names] = [jointRows(joint), shownIn(joint)];
  const tiles = rows.flatMap(({ kind, height, panelFor }) =>
    names.map((name, i) => ({ area: `${kind}${i}`, height, panel: panelFor(joint, name, fits) })),
  );
  const areas = rows.map(({ kind }) => names.map((_, i) => `${kind}${i}`).join(' '));
  const wide = { areas, heights: rows.map(({ height }) => height) };
  const narrow = { areas: tiles.map(({ area }) => area), heights: tiles.map(({ height }) => height) };
  return { layout: { wide, narrow }, panels: Object.fromEntries(tiles.map(({ area, panel }) => [area, panel])) };
}
