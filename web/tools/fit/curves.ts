// The fitted curve or ROC over the data, for one group or several.
import { groupName } from '../../analysis/groups.ts';
import type { GroupFit } from '../../analysis/report.ts';
import { band, dots, line, panel, segment, seriesRole } from '../../plot/index.ts';
import type { Axis, Mark, Panel, Role } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { whiskers } from '../../figures/common/whiskers.ts';
import type { Values } from './state.ts';

const SHAPES = ['circle', 'square', 'triangle'] as const;
export const HOLLOW_SQUARE = { shape: 'square', hollow: true } as const;
const [LEAST_RADIUS, GREATEST_RADIUS] = [1.5, 6];

export const shortName = ({ group }: Pick<GroupFit, 'group'>) => Object.values(group).join(', ');

interface Look {
  role?: Role;
  shape?: (typeof SHAPES)[number];
  hollow?: boolean;
  /** Names the curve, among others. */
  label?: string;
}

export function levelAxis({ columns, levelAxis, fits, detail }: Values): Axis {
  const hasZero = levelAxis?.log && [...fits, detail].some((fit) => fit?.observed?.x[0] === 0);
  const name = columns?.level ?? t`Level`;
  return { label: hasZero ? t`${name} (0 at far left)` : name, ...levelAxis };
}

/** A logarithmic axis has no place for a level of zero, so that stands at its left end. */
export const levelPosition =
  ({ levelAxis }: Values) =>
  (level: number) =>
    level === 0 && levelAxis?.log ? levelAxis.domain[0] : level;

export function performanceAxis({ task, fits, detail }: Values): Axis {
  if (task === 'yes-no') return { label: t`Proportion yes`, domain: [-0.02, 1.02] };
  const heights = [...fits, detail].flatMap((fit) => [
    ...(fit?.observed?.y ?? []),
    ...(fit?.prediction?.chance.low ?? []),
  ]);
  return { label: t`Proportion correct`, domain: [heights.some((height) => height < 0.32) ? -0.02 : 0.3, 1.02] };
}

/** A point's area follows its trials, on one scale for all the groups. */
export function dataMarks(values: Values, { observed }: GroupFit, { label, ...look }: Look = {}): Mark[] {
  if (!observed) return [];
  const most = Math.max(...observed.trials, ...values.fits.flatMap((fit) => [...(fit.observed?.trials ?? [])]));
  const radius = observed.trials.map((trials) => Math.max(LEAST_RADIUS, GREATEST_RADIUS * Math.sqrt(trials / most)));
  const named = label ? { name: t`Data: ${label}` } : { label: t`Data, sized by trials` };
  return [
    dots(observed, { nudge: levelPosition(values), radius, sizes: observed.trials, opacity: 0.85, ...look, ...named }),
  ];
}

function fittedMarks(values: Values, fit: GroupFit, look: Look = {}): Mark[] {
  const { role = 'posterior', label } = look;
  const { roc, prediction, curve, parameters, converged } = fit;
  const fitted = roc?.curve ?? prediction?.chance;
  const data = roc
    ? [dots(roc.observed, { ...look, label: label ? undefined : t`Data`, name: label })]
    : dataMarks(values, fit, look);
  if (!fitted || !converged || fit.caveats.includes('peaked')) return data;
  const { threshold } = parameters;
  const marks = [
    band(fitted, { role, ...(label ? { name: t`95% interval: ${label}` } : { label: t`95% interval` }) }),
    line({ x: fitted.x, y: fitted.median }, { role, label, name: t`Median curve` }),
    ...data,
  ];
  if (!curve || threshold?.status !== 'estimate') return marks;
  const at = { x: threshold.median, y: curve.atThreshold.median };
  const named = label ? { name: t`Threshold: ${label}` } : { label: t`Threshold` };
  return [
    ...marks,
    segment({ x: at.x, y: -0.02 }, at, { role, dash: 'dotted', width: 1.5 }),
    whiskers([{ ...threshold, at: at.y }], { horizontal: true, role, ...HOLLOW_SQUARE, radius: 3, ...named }),
  ];
}

function curvesPanel(values: Values, marks: Mark[], heading: { title?: string; key?: boolean }): Panel {
  if (!values.fits[0]?.roc) return panel({ ...heading, x: levelAxis(values), y: performanceAxis(values), marks });
  return panel({
    ...heading,
    aspect: 1,
    x: { label: t`False alarm rate`, domain: [0, 1] },
    y: { label: t`Hit rate`, domain: [0, 1] },
    marks: [segment({ x: 0, y: 0 }, { x: 1, y: 1 }, { role: 'muted', dash: 'dashed', width: 1 }), ...marks],
  });
}

export function curvePanel(values: Values, fit: GroupFit, { title = '', key = true } = {}): Panel {
  const marks = fittedMarks(values, fit);
  const unlabelled = (mark: Mark) => ({ ...mark, label: undefined, name: mark.label ?? mark.name });
  return curvesPanel(values, key ? marks : marks.map(unlabelled), { title: title || undefined, key });
}

export function overlaidPanel(values: Values): Panel {
  const marks = values.fits.flatMap((fit, i) =>
    fittedMarks(values, fit, {
      role: seriesRole(i),
      shape: SHAPES[i % SHAPES.length],
      hollow: i >= SHAPES.length,
      label: groupName(fit.group),
    }),
  );
  return curvesPanel(values, marks, { key: true });
}
