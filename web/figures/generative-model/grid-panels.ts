// The working of a grid approximation: the two factors, and the posterior that they make.
import type { ResultOf } from '../../engine/engine.ts';
import { type Axis, bars, line, panel, rug } from '../../plot/index.ts';
import { plural, t } from '../../words/index.ts';
import { marginalPanel, type ShownFit } from '../common/fit-panels.ts';
import { estimateDigits } from '../../analysis/reporting/estimates.ts';
import { count, span } from '../../words/format.ts';
import type { IfShown } from '../hiding.ts';

type VarianceGrid = ResultOf<'varianceGrid'>;

export const SCALE_SYMBOLS = { variance: 'σ²', sd: 'σ', log: t`log σ²` };

export interface Working {
  readonly fit: ShownFit;
  /** The reader's grid, which spans the plot. There is none where the posterior runs on beyond it. */
  readonly coarse?: VarianceGrid;
  readonly fine: VarianceGrid;
  /** As `fine`, but with a prior that is flat on another scale. */
  readonly rival?: VarianceGrid;
}

/** Whether only the prior's end stops the posterior. */
export const isOpenAbove = ({ parameters }: ShownFit) =>
  ['above', 'undetermined'].includes(parameters.variance?.status ?? '');

/** How far the variance's axis must reach. To show the whole of an open tail would squeeze the peak to a line. */
export const farEndOf = (fit: ShownFit) =>
  isOpenAbove(fit) ? 5 * (fit.parameters.variance?.limit ?? 0) : (fit.densities?.variance?.extent[1] ?? 0);

const RIVAL = { width: 1.5, dash: 'dashed' } as const;

export const factorsPanel = ({ coarse, fine, rival }: Working, x: Axis, rivalName: string) =>
  panel({
    title: t`Prior and likelihood`,
    x,
    y: { label: t`Relative height`, domain: [0, 1.7], ticks: [] },
    marks: [
      line(fine.prior, { role: 'prior', label: t`Prior` }),
      rival && line(rival.prior, { ...RIVAL, role: 'prior', label: rivalName }),
      line(fine.likelihood, { role: 'likelihood', label: t`Likelihood` }),
      coarse && rug(coarse.likelihood.x, { role: 'muted', radius: 2, name: t`Candidates` }),
    ],
  });

export function posteriorPanel({ fit, coarse, fine, rival }: Working, x: Axis, rivalName: string, variance?: number) {
  const exact = marginalPanel(fit, 'variance', { truth: { variance }, axis: x, labelled: true });
  if (!exact) return undefined;
  return panel({
    ...exact,
    y: { ...exact.y, domain: [0, 1.25 * Math.max(...fine.posterior.y, ...(rival?.posterior.y ?? []))] },
    marks: [
      coarse && bars(coarse.posterior, { role: 'posterior', opacity: 0.22, name: t`Grid approximation` }),
      ...exact.marks,
      rival && line(rival.posterior, { ...RIVAL, role: 'posterior', label: rivalName }),
    ],
  });
}

export function comparisonIn(
  { coarse, fine, rival }: Working,
  flat: keyof typeof SCALE_SYMBOLS,
  ifShown: IfShown<'flat' | 'candidates'>,
): string {
  const ends = ({ eti }: VarianceGrid) => span(eti, estimateDigits({ eti }));
  if (rival)
    return t`A prior flat on ${ifShown('flat', SCALE_SYMBOLS[flat])} makes the interval ${ends(rival)},
      in place of ${ends(fine)}.`;
  if (!coarse) return t`The posterior runs on past the edge of the plot, as far as the prior allows.`;
  return plural(coarse.posterior.x.length)`A grid of ${ifShown('candidates', count(coarse.posterior.x.length))}
    [candidate|candidates] makes the interval ${ends(coarse)}.`;
}
