import type { ResultOf } from '../../engine/engine.ts';
import { dots, guide, handle, interval, line, panel, rule } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { noOwnRun, OWN_INSTEAD, OWN_STYLE, ownFit, ownToggle, watchChoice } from '../experiment-runs/own.ts';
import { energyIntervals } from '../experiment-runs/panels.ts';
import { figure } from '../figure.ts';
import { fixed, percent } from '../../words/format.ts';
import { choice, seed, slider } from '../parameters.ts';

type Split = ResultOf<'addedNoise'> & { mine?: ReturnType<typeof energyIntervals>; whose?: string };

const MOST_NOISE = 10;
const NOISE_LABEL = t`Added noise variance σ²`;

/** B and C have the same threshold with no added noise, for different reasons. */
const TESTED = {
  a: { calculation: 0.5, equivalentNoise: 2 },
  b: { calculation: 0.5, equivalentNoise: 4 },
  c: { calculation: 0.25, equivalentNoise: 2 },
};

function thresholdPanel({ thresholds, idealThresholds, measuredThresholds, mine }: Split, equivalentNoise: number) {
  const top = Math.max(58, ...(mine?.high ?? []).map((energy) => 1.1 * energy));
  const byIntercept = { parameter: 'equivalentNoise', toValue: (x: number) => -x };
  const bySlope = { parameter: 'calculation', toValue: (y: number) => (MOST_NOISE + equivalentNoise) / Math.max(y, 1) };
  return panel({
    title: t`Thresholds`,
    x: { label: NOISE_LABEL, domain: [-7, MOST_NOISE + 1] },
    y: { label: t`Signal energy for d′ = 1`, domain: [0, top] },
    marks: [
      guide(rule({ x: 0 }, { role: 'muted' })),
      line(idealThresholds, { role: 'posterior', label: t`Ideal` }),
      line(thresholds, { role: 'series4', label: t`Your line` }),
      mine ? interval(mine, OWN_STYLE) : dots(measuredThresholds, { label: t`Measured` }),
      handle({ x: -equivalentNoise, y: 0 }, { dragX: byIntercept, role: 'noise' }),
      handle({ x: MOST_NOISE, y: Math.min(thresholds.y[1] ?? NaN, top) }, { dragY: bySlope, role: 'series4' }),
    ],
  });
}

const splitPanel = ({ transductions, efficiencies, efficiency }: Split, calculation: number, variance: number) =>
  panel({
    title: t`What your line implies`,
    x: { label: NOISE_LABEL, domain: [0, MOST_NOISE] },
    y: { label: t`Efficiency`, domain: [0, 1.05], format: percent },
    marks: [
      rule(
        { y: calculation },
        { role: 'series4', dash: 'dashed', width: 2, label: t`Calculation`, states: 'calculation' },
      ),
      line(transductions, { role: 'noise', label: t`Transduction` }),
      line(efficiencies, { width: 2.5, label: t`Overall` }),
      handle({ x: variance, y: efficiency }, { dragX: 'variance' }),
    ],
  });

export const equivalentNoise = figure({
  id: 'equivalent-noise',
  title: t`Noisy, or wasteful?`,
  parameters: {
    observer: choice(t`Observer`, { a: 'A', b: 'B', c: 'C' }),
    equivalentNoise: slider(t`Equivalent noise`, { min: 0, max: 6, value: 2, step: 0.1, role: 'noise' }),
    calculation: slider(t`Calculation efficiency`, { min: 0.01, max: 1, value: 0.5, step: 0.01, role: 'series4' }),
    variance: slider(NOISE_LABEL, { min: 0.1, max: MOST_NOISE, value: 2, step: 0.1 }),
    seed: { ...seed(), folded: true },
    own: ownToggle(),
  },
  layout: { wide: { areas: ['thresholds split'], heights: [320], widths: [5, 4] } },

  async compute(engine, { observer, calculation, equivalentNoise, variance, seed, own }): Promise<Split> {
    const fit = own ? await ownFit(engine, ['two-noises'], ({ run }) => run.split) : undefined;
    const split = fit?.run.split;
    const variances = split?.noises.map((sd) => sd ** 2) ?? [];
    const mine = split && energyIntervals(variances, split.energies, MOST_NOISE / Math.max(...variances));
    const model = { calculation, equivalentNoise };
    const implied = await engine.addedNoise({ model, tested: TESTED[observer], variance, seed });
    return { ...implied, mine, whose: fit?.whose };
  },

  watch: watchChoice,

  draw: (split, { calculation, equivalentNoise, variance }) => ({
    thresholds: thresholdPanel(split, equivalentNoise),
    split: splitPanel(split, calculation, variance),
  }),

  describe: ({ transduction, efficiency, mine, whose }, { calculation, variance, own }, ifShown) =>
    sentences(
      t`In added noise of variance ${ifShown('variance', fixed(variance, 1))}, your line has a calculation efficiency of
      ${ifShown('calculation', percent(calculation))} and a transduction efficiency of ${percent(transduction)}. Their
      product is the overall efficiency, ${percent(efficiency, efficiency < 0.1 ? 1 : 0)}.`,
      own &&
        (mine
          ? t`The two points are yours, scaled so that the lab’s strong noise has a variance of ${MOST_NOISE}.`
          : noOwnRun('two-noises')),
      whose,
    ),

  idle: [{ controls: ['observer', 'seed'], when: ({ own }, values) => own && Boolean(values?.mine), why: OWN_INSTEAD }],
});
