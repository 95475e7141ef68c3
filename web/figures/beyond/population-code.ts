import { area, bars, handle, line, panel, rule, type Series, text } from '../../plot/index.ts';
import { plural, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, degrees } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';
import { DIRECTION_AXIS } from './axes.ts';

const HIGHEST_GAIN = 20;
const DOMAIN = [-47.5, 47.5] as const;

const shifted = ({ x, y }: Series, by: number): Series => ({ x: Array.from(x, (at) => at + by), y });

/** Kersten and Mamassian (2009), Related Areas: how neurons might represent uncertainty. */
export const populationCode = figure({
  id: 'population-code',
  title: t`A likelihood carried by spikes`,
  parameters: {
    gain: slider(t`Gain`, { min: 0.2, max: HIGHEST_GAIN, value: 8, step: 0.2, role: 'signal' }),
    direction: slider(t`True direction s`, { min: -20, max: 20, value: 5, step: 0.5, unit: '°', role: 'truth' }),
    tuningWidth: slider(t`Tuning width ω`, { min: 6, max: 12, value: 10, step: 0.5, unit: '°', folded: true }),
    seed: seed(2),
  },
  layout: {
    wide: { areas: ['tuning likelihood', 'volley likelihood'], heights: [180, 200], widths: [3, 2] },
    narrow: { areas: ['tuning', 'volley', 'likelihood'], heights: [170, 190, 190] },
  },

  compute: (engine, { gain, direction, tuningWidth, seed }) =>
    engine.fireVolley({ state: direction, gain, width: tuningWidth, seed }),

  draw: ({ preferred, tuning, counts, meanCounts, likelihood }, { direction, gain }) => ({
    tuning: panel({
      title: t`Tuning curves (every third neuron)`,
      x: { ...DIRECTION_AXIS, domain: DOMAIN },
      y: { label: t`Mean count`, domain: [0, 1.15 * HIGHEST_GAIN] },
      marks: [
        ...Array.from(preferred)
          .filter((_, i) => i % 3 === 0)
          .map((at) => line(shifted(tuning, at), { role: 'muted', width: 1.25, name: t`Prefers ${degrees(at)}` })),
        rule({ x: direction }, { role: 'truth', dash: 'dashed', name: t`Truth`, states: 'direction' }),
        handle({ x: direction, y: gain }, { dragX: 'direction', dragY: 'gain', role: 'truth' }),
      ],
    }),
    volley: panel({
      title: t`One volley`,
      x: { label: t`Neuron’s preferred direction (°)`, domain: DOMAIN },
      y: { label: t`Spikes`, domain: [0, 1.7 * HIGHEST_GAIN] },
      marks: [
        bars({ x: preferred, y: counts }, { name: t`Spikes` }),
        line(
          { x: preferred, y: meanCounts },
          { role: 'truth', dash: 'dotted', label: t`Average`, states: ['direction', 'gain'] },
        ),
      ],
    }),
    likelihood: panel({
      title: t`What the volley says`,
      x: { ...DIRECTION_AXIS, domain: [-30, 30] },
      y: { label: t`Likelihood`, domain: [0, 0.62], ticks: [] },
      marks: [
        likelihood
          ? area(likelihood.curve, { role: 'likelihood', outline: true, label: t`Likelihood` })
          : text({ x: 0, y: 0.3 }, t`No spikes, no news`, { role: 'muted' }),
        rule({ x: direction }, { role: 'truth', dash: 'dashed', label: t`Truth`, states: 'direction' }),
      ],
    }),
  }),

  describe: ({ spikes, likelihood }) =>
    likelihood
      ? plural(spikes)`With ${count(spikes)} [spike|spikes] in all, the likelihood centres on
        ${degrees(likelihood.mean)} and has an SD of ${degrees(likelihood.sd)}.`
      : t`No neuron fired, so the likelihood is flat: the volley says nothing about the direction.`,
});
