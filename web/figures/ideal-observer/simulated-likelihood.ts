import { area, dots, line, panel } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { cellsOf, correctAxis, INTENSITY_AXIS, PARAMETER_LABELS, VINCENT_COUNTS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';

const RANGE: [number, number] = [0.4, 2.35];
const POINTS = 40;
const TOP = 3.2;

/** Vincent (2015), Section 5 and Supplementary Figure 7. */
export const simulatedLikelihood = figure({
  id: 'simulated-likelihood',
  title: t`A likelihood with no formula`,
  parameters: {
    trials: slider(t`Trials for each variance`, { min: 1000, max: 1e7, value: 1e6, step: 1, log: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['curve posterior'], heights: [320], widths: [2, 3] } },

  compute: (engine, { trials, seed }) =>
    engine.stream.simulatedLikelihood({ cells: cellsOf(VINCENT_COUNTS), range: RANGE, points: POINTS, trials, seed }),

  draw: ({ simulated, exact, counted, observed, simulatedMode }) => ({
    curve: panel({
      title: simulated.x.length > 0 ? t`Best so far: σ² = ${fixed(simulatedMode)}` : t`Simulating…`,
      x: INTENSITY_AXIS,
      y: correctAxis(counted.y),
      marks: [line(counted, { role: 'likelihood', label: t`Simulated` }), dots(observed, { label: t`Data` })],
    }),
    posterior: panel({
      title: t`The posterior, by two routes`,
      x: { label: PARAMETER_LABELS.variance, domain: [0.35, 2.4] },
      y: { label: t`Posterior density`, domain: [0, 1.04 * TOP], ticks: [] },
      key: true,
      marks: [
        area(exact, { role: 'posterior', outline: true, label: t`Formula` }),
        dots(simulated, { role: 'likelihood', label: t`Simulated` }),
      ],
    }),
  }),

  describe: ({ trialsSimulated, simulatedMode, exactMode, largestGap }) =>
    trialsSimulated === 0
      ? t`The first variance is being simulated. By the formula the best is ${fixed(exactMode)}.`
      : t`After ${count(trialsSimulated)} simulated trials the best variance is ${fixed(simulatedMode)}; by the formula it
      is ${fixed(exactMode)}. The worst point misses the curve by ${percent(largestGap)} of its height.`,
});
