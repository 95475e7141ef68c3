import { evenlySpaced, logSpaced } from '../../analysis/design.ts';
import type { Engine } from '../../engine/engine.ts';
import { type Axis, clamp, dots, handle, panel } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { predictionMarks } from '../common/fit-panels.ts';
import {
  cellsOf,
  correctAxis,
  CURVE_LEVELS,
  INTENSITY_AXIS,
  PARAMETER_LABELS,
  varianceSlider,
  VINCENT_COUNTS,
  VINCENT_DESIGN,
  VINCENT_LEVELS,
  VINCENT_TRIALS,
} from '../common/vincent.ts';
import { estimateInWords } from '../../analysis/reporting/estimates.ts';
import { figure } from '../figure.ts';
import { significant } from '../../words/format.ts';
import { choice, numbers, playhead, seed, slider } from '../parameters.ts';
import { comparisonIn, factorsPanel, farEndOf, isOpenAbove, posteriorPanel, SCALE_SYMBOLS } from './grid-panels.ts';

const LEVELS = VINCENT_LEVELS.length;
const LEVEL_NAMES = VINCENT_LEVELS.map((level) => `Δμ = ${significant(level, 2)}`);

/** The paper's prior. A fit's own would narrow as levels are left out. */
const LARGEST_VARIANCE = 1000;
const FINE_EDGES = logSpaced(1e-4, LARGEST_VARIANCE, 801);

/** The defaults stand for the paper's own experiment. Any other variance or seed runs a new one. */
const isPublished = (variance: number, seed: number) => variance === 1 && seed === 0;

async function countsFor(engine: Engine, variance: number, seed: number): Promise<number[]> {
  if (isPublished(variance, seed)) return VINCENT_COUNTS;
  const { observed } = await engine.simulate({ model: 'sdt', parameters: { variance }, ...VINCENT_DESIGN, seed });
  return Array.from(observed.y, (proportion) => Math.round(proportion * VINCENT_TRIALS));
}

/** Vincent (2015), Figure 8. */
export const gridPosterior = figure({
  id: 'grid-posterior',
  title: t`From ten counts to a belief about the noise`,
  parameters: {
    variance: varianceSlider({ label: t`True noise variance σ²`, role: 'truth' }),
    candidates: slider(t`Candidates on the grid`, { min: 3, max: 200, value: 30, step: 1, log: true }),
    seed: seed(0),
    levels: playhead(t`Levels used, faintest first`, { min: 1, max: LEVELS, value: LEVELS, perSecond: 1 }),
    flat: choice(t`Prior flat on`, SCALE_SYMBOLS, { role: 'prior', folded: true }),
    shifts: numbers(t`Correct answers added at each intensity`, {
      value: VINCENT_LEVELS.map(() => 0),
      labels: LEVEL_NAMES,
      min: -VINCENT_TRIALS,
      max: VINCENT_TRIALS,
      step: 1,
      folded: true,
    }),
  },
  layout: { wide: { areas: ['curve factors', 'curve posterior'], heights: [170, 220] }, stacked: [280, 160, 210] },

  async compute(engine, { variance, candidates, levels, flat, seed, shifts }) {
    const unshifted = await countsFor(engine, variance, seed);
    const correct = unshifted.map((count, i) => clamp(count + (shifts[i] ?? 0), 0, VINCENT_TRIALS));
    const cells = cellsOf(correct).slice(0, levels);
    const fit = await engine.fit({
      model: 'sdt',
      method: 'grid',
      cells,
      priors: { variance: `uniform(0, ${LARGEST_VARIANCE})` },
      predict: { levels: CURVE_LEVELS },
      include: ['densities'],
    });
    const reach = Math.min(Math.max(3 * variance, farEndOf(fit)), LARGEST_VARIANCE);
    const [coarse, fine, rival] = await Promise.all([
      isOpenAbove(fit) ? undefined : engine.varianceGrid({ cells, edges: evenlySpaced(0, reach, candidates + 1) }),
      engine.varianceGrid({ cells, edges: FINE_EDGES }),
      flat === 'variance' ? undefined : engine.varianceGrid({ cells, edges: FINE_EDGES, flatOn: flat }),
    ]);
    return { unshifted, correct, fit, reach, coarse, fine, rival };
  },

  draw({ unshifted, correct, reach, ...working }, { variance, levels, flat }, ifShown) {
    const proportions = correct.map((count) => count / VINCENT_TRIALS);
    const unused = { x: VINCENT_LEVELS.slice(levels), y: proportions.slice(levels) };
    const axis: Axis = { label: PARAMETER_LABELS.variance, domain: [0, reach] };
    const rivalName = t`Flat on ${ifShown('flat', SCALE_SYMBOLS[flat])}`;
    const handles = proportions.slice(0, levels).map((y, index) => {
      const toValue = (to: number) => Math.min(to, 1) * VINCENT_TRIALS - (unshifted[index] ?? 0);
      return handle({ x: VINCENT_LEVELS[index], y }, { dragY: { parameter: 'shifts', index, toValue } });
    });
    return {
      curve: panel({
        title: t`Data and predictions`,
        x: INTENSITY_AXIS,
        y: correctAxis(proportions),
        marks: [
          ...predictionMarks(working.fit),
          unused.x.length > 0 && dots(unused, { role: 'muted', hollow: true, label: t`Not used` }),
          ...handles,
        ],
      }),
      factors: factorsPanel(working, axis, rivalName),
      posterior: posteriorPanel(working, axis, rivalName, ifShown('variance', variance, undefined)),
    };
  },

  describe(working, { variance, levels, flat, seed, shifts }, ifShown) {
    const source = isPublished(variance, seed) ? t`the counts published by Vincent (2015)` : t`these simulated counts`;
    const given = levels < LEVELS ? t`${ifShown('levels', levels)} of ${source}` : source;
    const estimate = estimateInWords(working.fit, 'variance');
    return sentences(
      shifts.some(Boolean)
        ? t`Given ${given}, as you have moved them, the noise variance is ${estimate}.`
        : t`Given ${given}, the noise variance is ${estimate}.`,
      comparisonIn(working, flat, ifShown),
    );
  },

  idle: [
    {
      controls: ['candidates'],
      when: (_, values) => values !== undefined && !values.coarse,
      why: t`No grid here can span this posterior.`,
    },
  ],
});
