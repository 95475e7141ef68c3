// The simulated study that this lesson's figures share: its observer, its levels, and how it is fitted and drawn.
import { evenlySpaced } from '../../analysis/design.ts';
import type { Engine, RequestOf, ResultOf } from '../../engine/engine.ts';
import { inPlaceOfEstimate } from '../../analysis/verdicts.ts';
import {
  type Axis,
  band,
  dots,
  line,
  type Mark,
  panel,
  type PanelOptions,
  rule,
  type Series,
  toSeries,
} from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { estimateDigits, estimateInWords } from '../../analysis/reporting/estimates.ts';
import { fixed, span } from '../../words/format.ts';
import { slider } from '../parameters.ts';
import { whiskers } from '../common/whiskers.ts';

export type Fit = ResultOf<'fit'>;
export type Cells = ResultOf<'runBlocks'>['cells'];

export const OBSERVER = { threshold: 10, width: 8, floor: 0.5, ceiling: 0.98 };
export const HIGHEST_LEVEL = 20;
export const BLOCK_LEVELS = evenlySpaced(1, 19, 7);
export const CURVE_LEVELS = evenlySpaced(0, HIGHEST_LEVEL, 61);

export const LEVEL_AXIS: Axis = { label: t`Level (dB)`, domain: [0, HIGHEST_LEVEL] };
const CORRECT_AXIS: Axis = { label: t`Proportion correct`, domain: [0, 1] };

const withDecibels = (amount: string) => t`${amount} dB`;
export const inDecibels = (level: number) => withDecibels(fixed(level, 1));
export const spanInDecibels = (ends: ArrayLike<number>) => withDecibels(span(ends, (level) => fixed(level, 1)));
export const estimateInDecibels = (fit: Fit, name: 'threshold' | 'width') => estimateInWords(fit, name, withDecibels);

export const blockSlider = (value: number) =>
  slider(t`Trials in a block`, { min: 5, max: 500, value, step: 1, log: true });

export const CURVE = { task: '2afc', axis: 'linear', direction: 'rising' } as const;

export const curveRequest = (cells: Cells, options: Partial<RequestOf<'fit'>> = {}, task = '2afc') => ({
  model: 'psychometric',
  cells,
  curve: { ...CURVE, task },
  ...options,
});

export const STEADY = { fix: { overdispersion: 0 } };
/** No band of predicted blocks is drawn, so they are the smallest, which cost least. */
export const WITH_CURVE = { predict: { levels: CURVE_LEVELS, trials: 1 } };

export const trueCurve = (engine: Engine, observer: RequestOf<'observerCurve'>['observer']) =>
  engine.observerCurve({ observer, levels: CURVE_LEVELS });

/** An observer's blocks, and the curve that they came from. */
export async function runStudy(engine: Engine, study: RequestOf<'runBlocks'>) {
  const [{ cells }, truth] = await Promise.all([engine.runBlocks(study), trueCurve(engine, study.observer)]);
  return { cells, truth };
}

export const curvePanel = (title: string, marks: PanelOptions['marks']) =>
  panel({ title, x: LEVEL_AXIS, y: CORRECT_AXIS, marks });

export const truthLine = (curve: Series) => line(curve, { role: 'truth', dash: 'dashed', label: t`Truth` });

export const blockDots = (cells: Cells) =>
  dots(toSeries(cells.map(({ level, correct, trials }) => ({ x: level, y: correct / trials }))), { name: t`Blocks` });

/** The median curve in its 95% band. A fit that failed to converge has neither. */
export function fittedMarks({ prediction, converged }: Fit): Mark[] {
  if (!prediction || !converged) return [];
  const { chance } = prediction;
  return [
    band(chance, { role: 'posterior', name: t`95% band` }),
    line({ x: chance.x, y: chance.median }, { role: 'posterior', label: t`Fit` }),
  ];
}

/** A row for each named fit, with its threshold's 95% interval, or with what the data allow in its place. */
export function thresholdsPanel(fits: Record<string, Fit>, truth: number, domain: Axis['domain']) {
  const rows = Object.values(fits).map(({ parameters: { threshold } }, y) => {
    if (!threshold) return undefined;
    const instead = inPlaceOfEstimate('threshold', threshold);
    return whiskers([{ ...threshold, at: y }], {
      horizontal: true,
      role: instead ? 'muted' : 'posterior',
      name: instead ?? t`95% interval`,
      label: instead ?? span(threshold.eti, estimateDigits(threshold)),
    });
  });
  return panel({
    title: t`95% intervals`,
    x: { label: t`Threshold (dB)`, domain },
    y: { categories: Object.keys(fits) },
    marks: [rule({ x: truth }, { role: 'truth', dash: 'dashed', label: t`Truth`, states: 'threshold' }), ...rows],
  });
}

export const CURVE_AND_ROWS = {
  wide: { areas: ['curve thresholds'], heights: [300], widths: [3, 2] },
  stacked: [270, 190],
};
