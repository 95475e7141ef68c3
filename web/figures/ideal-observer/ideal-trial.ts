import type { ResultOf } from '../../engine/engine.ts';
import { area, bar, dot, guide, handle, line, panel, rule, text } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { INTENSITY_LABEL, OBSERVATION_LABELS, PARAMETER_LABELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { percent } from '../../words/format.ts';
import { slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';
import { beliefSlider } from './odds.ts';

type Trial = ResultOf<'idealTrial'>;

export const TRIAL_WINDOW: [number, number] = [-3, 5];
/** Clears the tallest density, which is that of the smallest variance. */
const TOP = 0.62;

const observationSlider = (label: string, value: number) => slider(label, { min: -2.5, max: 4.5, step: 0.05, value });

function locationPanel(trial: Trial, place: 'first' | 'second', x: number) {
  const { signal, noise } = trial[place];
  const named = (words: string) => (place === 'first' ? { label: words } : { name: words });
  return panel({
    title: place === 'first' ? t`Location 1` : t`Location 2`,
    x: { label: OBSERVATION_LABELS[place], domain: TRIAL_WINDOW },
    y: densityAxis(TOP),
    marks: [
      area(trial.signal, { role: 'signal', outline: true, ...named(t`If signal`) }),
      line(trial.noise, { role: 'noise', dash: 'dashed', ...named(t`If noise`) }),
      rule({ x }, { name: OBSERVATION_LABELS[place], states: place }),
      dot({ x, y: signal }, { role: 'signal', radius: 4.5, name: t`Density if signal`, states: place }),
      dot({ x, y: noise }, { role: 'noise', shape: 'square', radius: 4.5, name: t`Density if noise`, states: place }),
      handle({ x }, { dragX: place }),
    ],
  });
}

/** A percentage that doesn't round to certainty. */
const short = (chance: number) => (chance > 0.995 ? '>99%' : chance < 0.005 ? '<1%' : percent(chance));

/** Vincent (2015), Equation 6. */
export const idealTrial = figure({
  id: 'ideal-trial',
  title: t`One trial, from inside the observer`,
  parameters: {
    first: observationSlider(OBSERVATION_LABELS.first, 1.2),
    second: observationSlider(OBSERVATION_LABELS.second, 0.4),
    belief: beliefSlider(0.5),
    intensity: slider(INTENSITY_LABEL, { min: 0.1, max: 3, step: 0.1, value: 1.5, role: 'signal', folded: true }),
    variance: slider(PARAMETER_LABELS.variance, { min: 0.5, max: 4, step: 0.1, value: 1, role: 'noise', folded: true }),
  },
  layout: { wide: { areas: ['first second', 'belief belief'], heights: [210, 170] }, stacked: [190, 190, 170] },

  compute: (engine, { first, second, ...known }) =>
    engine.idealTrial({ observation: { first, second }, ...known, window: TRIAL_WINDOW }),

  draw(trial, { first, second, belief }, ifShown) {
    const steps = [
      { role: 'prior', name: t`Prior`, share: belief, states: ['belief'] },
      { role: 'likelihood', name: t`Likelihood`, share: trial.likelihood, states: [] },
      { role: 'posterior', name: t`Posterior`, share: trial.posterior, states: [] },
    ] as const;
    return {
      first: locationPanel(trial, 'first', first),
      second: locationPanel(trial, 'second', second),
      belief: panel({
        title: t`The observer answers “${trial.response}”`,
        x: { label: t`Share for location 1`, domain: [0, 1.18], ticks: [0, 0.5, 1], format: percent },
        y: { categories: steps.map(({ name }) => name) },
        marks: [
          ...steps.flatMap(({ role, name, share, states }, y) => [
            bar({ x: share, y }, { horizontal: true, width: 0.6, role, name, states }),
            text({ x: 1.18, y }, ifShown(states, short(share)), { role, align: 'end' }),
          ]),
          guide(rule({ x: 0.5 }, { dash: 'dashed' })),
          handle({ x: belief, y: 0 }, { dragX: 'belief', role: 'prior' }),
        ],
      }),
    };
  },

  describe({ posterior, response }, { first, second }) {
    const overruled = response === 1 ? second > first : first > second;
    return overruled
      ? t`The posterior probability of location 1 is ${short(posterior)}, and the observer answers “${response}”,
        although the other observation is larger: the prior has overruled it.`
      : t`The posterior probability of location 1 is ${short(posterior)}, and the observer answers “${response}”.`;
  },
});
