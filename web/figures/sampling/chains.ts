import { band, dot, guide, handle, line, numbered, panel, rule, seriesRole, text, withData } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { PARAMETER_LABELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, fixed } from '../../words/format.ts';
import { numbers, playhead, seed, slider } from '../parameters.ts';
import { CELLS, stepSizeSlider } from './shared.ts';

const MOST_STEPS = 1000;
const CHECKPOINTS = [40, 60, 80, 100, 150, 200, 300, 400, 500, 600, 700, 800, 900];
/** Recommended by Vehtari et al. (2021). */
const RHAT_LIMIT = 1.01;
const [LOWEST, HIGHEST] = [0.04, 30];
const BURN_IN = { role: 'muted', states: 'burnIn' } as const;
const STEP_AXIS = { label: t`Step`, domain: [-30, MOST_STEPS] } as const;

export const chains = figure({
  id: 'chains',
  title: t`Do four chains agree?`,
  parameters: {
    steps: playhead(t`Steps`, { min: 40, max: MOST_STEPS, value: MOST_STEPS, perSecond: 100 }),
    burnIn: slider(t`Burn-in`, { min: 0, max: 80, value: 0, step: 1, unit: '%' }),
    stepSize: stepSizeSlider(0.35),
    starts: numbers(t`Starts`, {
      value: [0.2, 2, 7, 20],
      labels: [t`Chain 1`, t`Chain 2`, t`Chain 3`, t`Chain 4`],
      min: 0.15,
      max: 20,
      log: true,
      folded: true,
    }),
    seed: { ...seed(), folded: true },
  },
  layout: { wide: { areas: ['traces', 'rhat'], heights: [260, 210] } },

  async compute(engine, { steps, burnIn, ...settings }) {
    const lengths = [...CHECKPOINTS.filter((length) => length < steps), steps];
    const found = await engine.chainAgreement({ cells: CELLS, lengths, burnIn: burnIn / 100, ...settings });
    return { ...found, lengths, now: { original: found.original.at(-1) ?? NaN, modern: found.modern.at(-1) ?? NaN } };
  },

  draw({ paths, lengths, original, modern, now }, { steps, burnIn, starts }) {
    const dropped = (steps * burnIn) / 100;
    const early = { x: [0, dropped], low: [LOWEST, LOWEST], high: [HIGHEST, HIGHEST] };
    const cut = { x: dropped, y: LOWEST };
    return {
      traces: panel({
        title: t`Traces`,
        x: STEP_AXIS,
        y: { label: PARAMETER_LABELS.variance, log: true, domain: [LOWEST, HIGHEST], ticks: [0.1, 1, 10] },
        marks: [
          burnIn > 0 && [
            withData(band(early, { ...BURN_IN, name: t`Burn-in` }), { xLow: [0], xHigh: [dropped] }),
            text(cut, t`Burn-in ends`, { ...BURN_IN, align: 'start', dx: 6, dy: -22 }),
          ],
          ...paths.map((path, i) => line(numbered(path), { role: seriesRole(i), width: 1, name: t`Chain ${i + 1}` })),
          ...starts.map((y, index) =>
            handle({ x: 0, y }, { role: seriesRole(index), dragY: { parameter: 'starts', index } }),
          ),
          handle(cut, { role: 'muted', dragX: { parameter: 'burnIn', toValue: (step) => (100 * step) / steps } }),
        ],
      }),
      rhat: panel({
        title: t`R-hat, had the chains stopped here`,
        key: true,
        x: STEP_AXIS,
        y: { label: t`R-hat`, log: true, domain: [0.92, 5], ticks: [1, 1.5, 2, 3, 5], format: String },
        marks: [
          guide(rule({ y: 1 }, { role: 'muted' })),
          line({ x: lengths, y: original }, { dash: 'dashed', label: t`Original (1992)` }),
          line({ x: lengths, y: modern }, { role: 'posterior', label: t`Modern (2021)` }),
          dot({ x: steps, y: now.original }, { hollow: true, name: t`Original now`, states: 'steps' }),
          dot({ x: steps, y: now.modern }, { role: 'posterior', name: t`Modern now`, states: 'steps' }),
        ],
      }),
    };
  },

  describe({ now }, { steps }, ifShown) {
    const modern = fixed(now.modern, 3);
    return sentences(
      t`After ${ifShown('steps', count(steps))} steps the original R-hat is ${fixed(now.original, 3)}.`,
      now.modern <= RHAT_LIMIT
        ? t`The modern one is ${modern}, within the limit of ${RHAT_LIMIT}.`
        : t`The modern one is ${modern}, over the limit of ${RHAT_LIMIT}.`,
    );
  },
});
