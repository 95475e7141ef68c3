import { logSpaced } from '../../analysis/design.ts';
import { band, bars, dot, dots, handle, line, panel, rule, target } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import {
  biasSlider,
  correctAxis,
  CURVE_LEVELS,
  INTENSITY_AXIS,
  lapseSlider,
  trialsSlider,
  varianceSlider,
} from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent, significant } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';

const MOST_LEVELS = 20;
const intensitySlider = (label: string, value: number) =>
  slider(label, { min: 0.01, max: 10, value, log: true, role: 'signal', folded: true });

/** Vincent (2015), Section 3.2. The defaults are the recipe of his Appendix A.2. */
export const simulate = figure({
  id: 'simulate',
  title: t`Running the model forwards`,
  parameters: {
    variance: varianceSlider(),
    trials: trialsSlider(),
    seed: seed(),
    levels: slider(t`Number of levels`, { min: 2, max: MOST_LEVELS, value: 10, step: 1, folded: true }),
    first: intensitySlider(t`First intensity`, 0.01),
    last: intensitySlider(t`Last intensity`, 10),
    examined: slider(t`Level examined`, { min: 1, max: MOST_LEVELS, value: 7, step: 1, folded: true }),
    lapse: { ...lapseSlider(), folded: true },
    bias: { ...biasSlider(), folded: true },
  },
  layout: { wide: { areas: ['curve counts'], heights: [320], widths: [3, 2] }, stacked: [310, 200] },

  async compute(engine, { variance, lapse, bias, trials, seed, levels, first, last, examined }) {
    const observer = { model: 'trial', parameters: { variance, lapse, bias } };
    // Levels that coincide are one level.
    const design = [...new Set(logSpaced(Math.min(first, last), Math.max(first, last), levels))];
    const [{ observed }, chances, curve, expected] = await Promise.all([
      engine.simulate({ ...observer, levels: design, trials, seed }),
      engine.performance({ ...observer, levels: design }),
      engine.performance({ ...observer, levels: CURVE_LEVELS }),
      engine.proportionBand({ ...observer, levels: CURVE_LEVELS, trials }),
    ]);
    const at = Math.min(examined, design.length) - 1;
    const [level, chance, proportion] = [design[at] ?? NaN, chances.y[at] ?? NaN, observed.y[at] ?? NaN];
    const spread = await engine.countSpread({ trials, chance });
    return { observed, curve, expected, level, chance, proportion, correct: Math.round(proportion * trials), spread };
  },

  draw({ observed, curve, expected, level, proportion, correct, spread }, { trials, first, last }) {
    const y = correctAxis(observed.y, expected.low);
    const floor = y.domain?.[0] as number;
    return {
      curve: panel({
        title: t`One experiment`,
        x: INTENSITY_AXIS,
        y,
        marks: [
          band(expected, { role: 'noise', opacity: 0.15, label: t`95% of experiments` }),
          line(curve, { role: 'noise', label: t`True PC` }),
          dot({ x: level, y: proportion }, { radius: 8, hollow: true, name: t`Level examined`, states: 'examined' }),
          dots(observed, { name: t`Simulated data` }),
          ...Array.from(observed.x, (x, i) =>
            target({ x, y: observed.y[i] ?? NaN }, { parameter: 'examined', value: i + 1, name: t`Level ${i + 1}` }),
          ),
          handle({ x: first, y: floor }, { dragX: 'first', role: 'signal' }),
          handle({ x: last, y: floor }, { dragX: 'last', role: 'signal' }),
        ],
      }),
      counts: panel({
        title: t`Every possible count at Δμ = ${significant(level, 2)}`,
        x: { label: t`Number correct k`, domain: [floor * trials - 0.5, 1.02 * trials + 0.5], whole: true },
        y: { label: t`Probability`, domain: [0, 1.25 * Math.max(...spread.masses.y)] },
        marks: [
          bars(spread.masses, { role: 'noise', name: t`Binomial distribution` }),
          rule({ x: correct }, { width: 1.5, label: t`This time` }),
        ],
      }),
    };
  },

  describe: ({ level, chance, correct, spread }, { trials }, ifShown) =>
    t`At intensity ${significant(level, 2)} each trial has a chance of ${percent(chance)}, so
      ${ifShown('trials', count(trials))} trials give ${fixed(spread.mean, 1)} correct on average, with an SD of
      ${fixed(spread.sd, 1)}. This experiment gave ${count(correct)}.`,

  idle: [
    {
      controls: ['levels', 'examined'],
      when: ({ first, last }) => first === last,
      why: t`Needs two different intensities.`,
    },
  ],
});
