// Panels for judging the model: what its priors expect, and how the data depart from it.
import type { GroupFit } from '../../analysis/report.ts';
import { type Axis, dots, guide, line, panel, type Panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { dataMarks, HOLLOW_SQUARE, levelAxis, performanceAxis, levelPosition } from './curves.ts';
import type { Values } from './state.ts';

export function priorPanel(values: Values, fit: GroupFit): Panel {
  const x = fit.prediction?.chance.x ?? [];
  const curves = (fit.priorCurves ?? []).map((y, i) => {
    const named = i === 0 ? { label: t`Curves drawn from the priors` } : { name: t`Curve ${i + 1}` };
    return line({ x, y }, { role: 'prior', width: 1, opacity: 0.6, ...named });
  });
  const marks = [...curves, ...dataMarks(values, fit)];
  return panel({ x: levelAxis(values), y: performanceAxis(values), key: true, marks });
}

type Residuals = NonNullable<GroupFit['check']>['residuals'];

/** The first half of a rating fit's residuals are from trials with the signal. */
function ofRatings({ x, y }: Residuals) {
  const ratings = x.length / 2;
  const half = (from: number) => ({ x: x.slice(from, from + ratings), y: y.slice(from, from + ratings) });
  return {
    title: t`Counts less the model’s`,
    x: { label: t`Rating, from surest no to surest yes`, whole: true, domain: [0.5, ratings + 0.5] } satisfies Axis,
    key: true,
    marks: [
      dots(half(0), { nudge: (rating) => rating + 0.08, role: 'signal', label: t`Signal` }),
      dots(half(ratings), { nudge: (rating) => rating - 0.08, role: 'noise', ...HOLLOW_SQUARE, label: t`No signal` }),
    ],
  };
}

const ofCurve = (values: Values, { x, y }: Residuals) => ({
  title: t`Data less the curve`,
  x: levelAxis(values),
  marks: [dots({ x, y }, { nudge: levelPosition(values), name: t`Residual` })],
});

export function checkPanels(values: Values, { check, roc }: GroupFit): Panel[] {
  if (!check) return [];
  const { residuals, discrepancies } = check;
  const reach = Math.max(3, ...residuals.y.map((residual) => 1.1 * Math.abs(residual)));
  const most = 1.05 * Math.max(...discrepancies.x, ...discrepancies.y);
  const { marks, ...heading } = roc ? ofRatings(residuals) : ofCurve(values, residuals);
  return [
    panel({
      ...heading,
      y: { label: t`Residual, in SDs`, domain: [-reach, reach] },
      marks: [
        guide(rule({ y: 0 }, { role: 'muted' })),
        ...[-2, 2].map((y) => guide(rule({ y }, { role: 'muted', dash: 'dotted' }))),
        ...marks,
      ],
    }),
    panel({
      title: t`Summed squared residuals`,
      x: { label: t`Of the data`, domain: [0, most] },
      y: { label: t`Of a simulated experiment`, domain: [0, most] },
      marks: [
        dots(discrepancies, { role: 'posterior', radius: 1.75, opacity: 0.5, name: t`Posterior draw` }),
        guide(line({ x: [0, most], y: [0, most] }, { role: 'muted', dash: 'dashed', width: 1, label: t`Equal` })),
      ],
    }),
  ];
}
