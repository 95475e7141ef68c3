// The panels that show a fit: its predictions, each parameter's posterior, and each pair's.
import type { ResultOf } from '../../engine/engine.ts';
import { inPlaceOfEstimate } from '../../analysis/verdicts.ts';
import { area, band, contours, dot, dots, heatMap, line, panel, rule } from '../../plot/index.ts';
import type { Axis, Layout, Mark, Panel, Panels } from '../../plot/index.ts';
import { capitalised, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { estimateDigits } from '../../analysis/reporting/estimates.ts';
import { span } from '../../words/format.ts';
import { PARAMETER_LABELS } from './vincent.ts';
import { whiskerAt } from './whiskers.ts';

/** `progress` is under 1 while the chains are still running. */
export type ShownFit = ResultOf<'fit'> & { progress?: number };
type Truth = Readonly<Partial<Record<string, number>>>;

const LABELS: Readonly<Partial<Record<string, string>>> = PARAMETER_LABELS;
const labelOf = (name: string) => LABELS[name] ?? term(name);

export const isRunning = ({ progress = 1 }: ShownFit) => progress < 1;

/** The predictive band, the median curve and the data. A fit that failed to converge predicts nothing. */
export function predictionMarks(fit: ShownFit, bandLabel = t`95% of predicted results`): Mark[] {
  const { prediction, observed } = fit;
  if (!prediction || !observed) return [];
  const points = dots(observed, { label: t`Data` });
  if (!fit.converged && !isRunning(fit)) return [points];
  const { chance, proportion } = prediction;
  return [
    band(proportion, { role: 'posterior', label: bandLabel }),
    line({ x: chance.x, y: chance.median }, { role: 'posterior', name: t`Median curve` }),
    points,
  ];
}

function axisOf(fit: ShownFit, name: string, truth: Truth): Axis {
  const [low = 0, high = 1] = fit.densities?.[name]?.extent ?? [];
  const value = truth[name] ?? low;
  const margin = 0.05 * (high - low);
  return {
    label: labelOf(name),
    domain: [value < low ? value - margin : low, value > high ? value + margin : high],
  };
}

interface MarginalOptions {
  truth?: Truth;
  axis?: Axis;
  /** Whether to name the marks; one panel of several is enough. */
  labelled?: boolean;
}

/** Where the data give no estimate, the curve is greyed and the title says what they do give. */
export function marginalPanel(fit: ShownFit, name: string, options: MarginalOptions = {}): Panel | undefined {
  const { truth = {}, axis = axisOf(fit, name, truth), labelled = false } = options;
  const estimate = fit.parameters[name];
  const curve = fit.densities?.[name]?.curve;
  if (!estimate || !curve) return undefined;
  const { median, eti, limit } = estimate;
  const instead = inPlaceOfEstimate(name, estimate);
  const write = estimateDigits(estimate);
  const numbers = `${write(median)} (${span(eti, write)})`;
  const settled = instead ? capitalised(instead) : labelled ? t`Median ${numbers}` : numbers;
  const role = instead && !isRunning(fit) ? 'muted' : 'posterior';
  const peak = Math.max(...curve.y.filter((_, i) => (curve.x[i] ?? NaN) <= eti[1]));
  const named = (words: string) => (labelled ? { label: words } : { name: words });
  const trueValue = truth[name];
  return panel({
    title: instead && isRunning(fit) ? t`Sampling…` : settled,
    x: axis,
    y: { label: labelled ? t`Posterior density` : t`Density`, domain: [0, 1.2 * peak], ticks: [] },
    marks: [
      area(curve, { role, outline: true, name: t`Posterior`, ...(!instead && { from: eti[0], to: eti[1] }) }),
      trueValue !== undefined && rule({ x: trueValue }, { role: 'truth', dash: 'dashed', ...named(t`Truth`) }),
      limit !== undefined && !isRunning(fit) && rule({ x: limit }, { label: t`Limit` }),
      !instead && whiskerAt(0.07 * peak, estimate, named(t`95% interval`)),
    ],
  });
}

export function pairPanels(fit: ShownFit, truth: Truth): Panel[] {
  const role = fit.converged || isRunning(fit) ? 'posterior' : 'muted';
  return (fit.pairs ?? []).map(({ x, y, map }) => {
    const [trueX, trueY] = [truth[x], truth[y]];
    return panel({
      x: axisOf(fit, x, truth),
      y: axisOf(fit, y, truth),
      marks: [
        heatMap(map, { role, opacity: 0.75, name: t`Relative density` }),
        contours(map, { levels: map.contours, role, width: 1 }),
        trueX !== undefined &&
          trueY !== undefined &&
          dot({ x: trueX, y: trueY }, { role: 'truth', shape: 'triangle', name: t`Truth` }),
      ],
    });
  });
}

/** Panels for the areas of `fitLayout`, other than `curve`. */
export function posteriorPanels(fit: ShownFit, truth: Truth = {}): Panels {
  const marginals = Object.keys(fit.parameters).map((name) => marginalPanel(fit, name, { truth }));
  const inAreas = (prefix: string, panels: (Panel | undefined)[]) =>
    panels.map((one, i) => [`${prefix}${i}`, one] as const);
  return Object.fromEntries([...inAreas('marginal', marginals), ...inAreas('pair', pairPanels(fit, truth))]);
}

export function fitLayout(freeParameters: number): Layout {
  if (freeParameters <= 1) return { wide: { areas: ['curve marginal0'], heights: [320], widths: [3, 2] } };
  if (freeParameters === 2) {
    return {
      wide: { areas: ['curve curve curve', 'marginal0 marginal1 pair0'], heights: [290, 200] },
      narrow: { areas: ['curve curve', 'marginal0 marginal1', 'pair0 .'], heights: [300, 170, 170] },
    };
  }
  return {
    wide: {
      areas: ['curve curve curve', 'marginal0 marginal1 marginal2', 'pair0 pair1 pair2'],
      heights: [270, 160, 190],
    },
    narrow: {
      areas: ['curve curve', 'marginal0 pair0', 'marginal1 pair1', 'marginal2 pair2'],
      heights: [310, 160, 160, 160],
    },
  };
}
