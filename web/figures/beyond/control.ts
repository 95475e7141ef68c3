import { band, box, dot, dots, handle, line, numbered, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { fixed } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';
import { centimetres } from './axes.ts';

const STEPS = 20;
const [BOTTOM, TOP] = [-5, 30];
const DARKNESS = { role: 'muted', shaded: true, width: 0, states: 'litSteps' } as const;

/** Kersten and Mamassian (2009), Related Areas: optimal control. */
export const control = figure({
  id: 'control',
  title: t`Steering a noisy reach`,
  parameters: {
    price: slider(t`Price of effort κ`, { min: 0.1, max: 20, value: 0.5, log: true, role: 'loss' }),
    visualSd: slider(t`Visual noise SD`, { min: 0.2, max: 5, value: 2, step: 0.1, unit: t`cm`, role: 'noise' }),
    litSteps: slider(t`Steps before the lights go out`, { min: 0, max: STEPS, value: STEPS, step: 1 }),
    motorSd: slider(t`Motor noise SD`, { min: 0, max: 1, value: 0.6, unit: t`cm`, role: 'noise', folded: true }),
    target: slider(t`Target`, { min: 10, max: 25, value: 20, step: 0.5, unit: t`cm`, folded: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['reach tradeOff'], heights: [320], widths: [3, 2] }, stacked: [300, 210] },

  compute: (engine, parameters) => engine.steerReach({ steps: STEPS, ...parameters }),

  draw: ({ hand, estimate, low, high, observations, tradeOff, effort, miss }, { target, litSteps: lit }) => ({
    reach: panel({
      title: t`One reach`,
      key: true,
      x: { label: t`Time step`, domain: [0, STEPS], whole: true },
      y: { label: t`Position (cm)`, domain: [BOTTOM, TOP] },
      marks: [
        lit < STEPS && box({ x: lit, y: BOTTOM }, { x: STEPS, y: TOP }, DARKNESS),
        rule({ y: target }, { role: 'muted', dash: 'dotted', width: 2, label: t`Target`, states: 'target' }),
        band({ x: numbered(hand).x, low, high }, { role: 'posterior', name: t`95% of belief` }),
        dots(numbered(observations, 1), { role: 'likelihood', radius: 2.5, label: t`Glimpses` }),
        line(numbered(estimate), { role: 'posterior', dash: 'dashed', label: t`Estimate` }),
        line(numbered(hand), { role: 'truth', label: t`Hand` }),
        handle({ x: 2, y: target }, { dragY: 'target' }),
        handle({ x: lit, y: -1 }, { dragX: 'litSteps', role: 'muted' }),
      ],
    }),
    tradeOff: panel({
      title: t`Over many reaches`,
      x: { label: t`Effort (cm²)`, domain: [0, 36] },
      y: { label: t`Typical miss (cm)`, domain: [0, 14] },
      marks: [
        line(tradeOff, { role: 'loss', label: t`Best possible` }),
        dot({ x: effort, y: miss }, { role: 'loss', radius: 5, label: t`At this price` }),
      ],
    }),
  }),

  describe: ({ hand, effort, miss }, { target }, ifShown) =>
    t`This reach ends at ${centimetres(hand[STEPS] ?? NaN)}, with the target at
      ${ifShown('target', centimetres(target))}. Over many reaches, the typical miss is ${centimetres(miss)}, for an
      effort of ${fixed(effort, 1)} cm².`,

  idle: [
    { controls: ['visualSd'], when: ({ litSteps }) => litSteps === 0, why: t`Nothing is seen in the dark.` },
    {
      controls: ['seed'],
      when: ({ litSteps, motorSd }) => litSteps === 0 && motorSd === 0,
      why: t`No noise is left to draw.`,
    },
  ],
});
