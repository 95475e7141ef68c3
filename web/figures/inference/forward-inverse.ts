import type { ResultOf } from '../../engine/engine.ts';
import {
  area,
  arrow,
  box,
  dots,
  handle,
  hiddenAxes,
  line,
  node,
  panel,
  rug,
  type Series,
  text,
} from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { degrees } from '../../words/format.ts';
import { choice, seed, slider } from '../parameters.ts';
import { densityAxis, peakHandle } from '../common/density.ts';

const SOUNDS = 1000;
const DOMAIN = [-42, 42] as const;
const STATE_AXIS = { label: t`True direction s (°)`, domain: DOMAIN };
const OBSERVATION_AXIS = { label: t`Observation x (°)`, domain: DOMAIN };
/** Sounds this near to the known value count as having it. */
const NEAR = 1.5;
const OF_PRIOR = { step: 0.5, unit: '°', role: 'prior', folded: true } as const;

function near(known: number, along: ArrayLike<number>, values: ArrayLike<number>): number[] {
  return Array.from(values).filter((_, i) => Math.abs((along[i] ?? NaN) - known) <= NEAR);
}

/** The known variable is shaded. Whichever it is, the arrow points from cause to effect. */
function graphPanel(isForwards: boolean) {
  const state = node({ x: 0.3, y: 0.62 }, 's', { shaded: isForwards, radius: 17 });
  const observation = node({ x: 0.7, y: 0.62 }, 'x', { shaded: !isForwards, radius: 17 });
  return panel({
    ...hiddenAxes([0, 1], [0, 1]),
    marks: [
      arrow(state, observation),
      state,
      observation,
      text({ x: 0.5, y: 0.62 }, t`causes`, { role: 'muted', dy: -11 }),
      text(state, isForwards ? t`World: known` : t`World: inferred`, { dy: 28 }),
      text(observation, isForwards ? t`Senses: predicted` : t`Senses: known`, { dy: 28 }),
    ],
  });
}

function jointPanel(sounds: Series, inStrip: Series, known: number, isForwards: boolean) {
  const role = isForwards ? 'likelihood' : 'posterior';
  const at = (along: number, across: number) => (isForwards ? { x: along, y: across } : { x: across, y: along });
  const strip = [at(known - NEAR, DOMAIN[0]), at(known + NEAR, DOMAIN[1])] as const;
  return panel({
    title: t`1,000 sounds`,
    x: STATE_AXIS,
    y: OBSERVATION_AXIS,
    marks: [
      dots(sounds, { role: 'muted', radius: 1.5, opacity: 0.4, name: t`Sounds` }),
      box(...strip, { role, shaded: true, width: 0, opacity: 0.16, states: 'known' }),
      dots(inStrip, { role, radius: 2, name: t`Sounds in the strip` }),
      handle(at(known, 37), { [isForwards ? 'dragX' : 'dragY']: 'known', role }),
    ],
  });
}

function slicePanel({ prior, likelihood, posterior }: ResultOf<'listening'>, inStrip: Series, isForwards: boolean) {
  const unknowns = isForwards ? inStrip.y : inStrip.x;
  const role = isForwards ? 'likelihood' : 'posterior';
  const curves = isForwards
    ? [area(likelihood.curve, { role: 'likelihood', outline: true, label: 'p(x | s)' })]
    : [
        area(posterior.curve, { role: 'posterior', outline: true, label: t`Posterior` }),
        line(prior.curve, { role: 'prior', dash: 'dashed', label: t`Prior` }),
        line(likelihood.curve, { role: 'likelihood', label: t`Likelihood` }),
        peakHandle(prior, 'priorMean', 'priorSd', 'prior'),
      ];
  return panel({
    title: isForwards ? t`What might the ears report?` : t`Where might the sound be?`,
    x: isForwards ? OBSERVATION_AXIS : STATE_AXIS,
    y: densityAxis(0.145, -0.012),
    marks: [
      ...curves,
      rug(unknowns, { height: -0.006, role, radius: 2, opacity: 0.6, name: t`The strip` }),
      handle({ x: likelihood.mean, y: likelihood.peak }, { dragX: 'known', role: 'likelihood' }),
    ],
  });
}

/** Vincent (2015), Figure 2 and Equation 1. */
export const forwardInverse = figure({
  id: 'forward-inverse',
  title: t`One model, read in two directions`,
  parameters: {
    run: choice(t`Run the model`, { forwards: t`Forwards`, backwards: t`Backwards` }),
    known: slider(t`Known value, s or x`, { min: -30, max: 30, value: 10, step: 0.5, unit: '°', role: 'likelihood' }),
    noiseSd: slider(t`Noise SD σ`, { min: 4, max: 20, value: 6, step: 0.5, unit: '°', role: 'noise' }),
    priorMean: slider(t`Prior mean m`, { min: -20, max: 20, value: 0, ...OF_PRIOR }),
    priorSd: slider(t`Prior SD τ`, { min: 4, max: 20, value: 8, ...OF_PRIOR }),
    seed: { ...seed(), folded: true },
  },
  layout: {
    wide: { areas: ['joint graph', 'joint slice'], heights: [80, 260], widths: [4, 5] },
    narrow: { areas: ['graph', 'joint', 'slice'], heights: [80, 260, 220] },
  },

  async compute(engine, { run, known, noiseSd, priorMean, priorSd, seed }) {
    const listener = { priorMean, priorSd, noiseSd };
    const [beliefs, sounds] = await Promise.all([
      engine.listening({ listener, known }),
      engine.drawSounds({ listener, trials: SOUNDS, seed }),
    ]);
    const along = run === 'forwards' ? sounds.x : sounds.y;
    return { ...beliefs, sounds, inStrip: { x: near(known, along, sounds.x), y: near(known, along, sounds.y) } };
  },

  draw: (values, { run, known }) => ({
    graph: graphPanel(run === 'forwards'),
    joint: jointPanel(values.sounds, values.inStrip, known, run === 'forwards'),
    slice: slicePanel(values, values.inStrip, run === 'forwards'),
  }),

  describe({ posterior }, parameters, ifShown) {
    const stated = (name: 'known' | 'noiseSd' | 'priorMean') => ifShown(name, degrees(parameters[name]));
    return parameters.run === 'forwards'
      ? t`A sound from ${stated('known')} gives observations that centre on ${stated('known')}, with an SD of
        ${stated('noiseSd')}.`
      : t`The ears say ${stated('known')} and the prior says ${stated('priorMean')}. The posterior centres on
        ${degrees(posterior.mean)}, and with an SD of ${degrees(posterior.sd)} it is narrower than either.`;
  },
});
