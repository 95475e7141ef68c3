import type { ResultOf } from '../../engine/engine.ts';
import { area, bar, handle, line, panel, rug, rule, segment, text, withData } from '../../plot/index.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { biasSlider, DIFFERENCE_LABEL, INTENSITY_LABEL, lapseSlider, PARAMETER_LABELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent } from '../../words/format.ts';
import type { IfShown } from '../hiding.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';

type Trial = ResultOf<'followTrial'>;

const SHARES = { domain: [0, 1.25], ticks: [0, 0.5, 1], format: percent } as const;

/** Holds still, unless a rare draw falls outside it. */
const reaching = (low: number, high: number, ...values: number[]) =>
  [Math.min(low, Math.min(...values) - 0.5), Math.max(high, Math.max(...values) + 0.5)] as const;

function observationPanel({ location, observations, difference }: Trial) {
  const larger = difference.value > 0 ? 1 : 2;
  const marks = observations.flatMap(({ value, density }, i) => {
    const isSignal = i + 1 === location;
    const role = isSignal ? 'signal' : 'noise';
    const [symbol, shape] = i === 0 ? (['x₁', 'circle'] as const) : (['x₂', 'square'] as const);
    return [
      line(density, { role, label: isSignal ? t`Signal` : t`Noise`, ...(!isSignal && { dash: 'dashed' }) }),
      rug([value], { role, shape, radius: 6, name: symbol }),
      text({ x: value, y: 0 }, symbol, { role, dx: i + 1 === larger ? 8 : -8, dy: -16 }),
    ];
  });
  return panel({
    title: t`1. The signal is at location ${location}`,
    x: { label: t`Observation x`, domain: reaching(-4, 6, ...observations.map(({ value }) => value)) },
    y: densityAxis(0.65),
    marks,
  });
}

function decisionPanel({ difference: { value, density }, decision }: Trial, bias: number) {
  const [domain, top] = [reaching(-7, 7, value), 0.52];
  return panel({
    title: t`2. The decision is ${decision}`,
    x: { label: DIFFERENCE_LABEL, domain },
    y: densityAxis(top),
    marks: [
      area(density, { role: 'muted', from: bias, outline: true, name: t`Density of d` }),
      rule({ x: bias }, { dash: 'dashed', width: 1.5, name: t`Bias`, states: 'bias' }),
      text({ x: bias, y: 0.93 * top }, t`← Decide 2`, { align: 'end', dx: -8, states: 'bias' }),
      text({ x: bias, y: 0.93 * top }, t`Decide 1 →`, { align: 'start', dx: 8, states: 'bias' }),
      rug([value], { shape: 'triangle', radius: 6, label: 'd' }),
      handle({ x: bias, y: 0.7 * top }, { dragX: 'bias' }),
    ],
  });
}

const responsePanel = ({ responseChances, response, decision }: Trial) =>
  panel({
    title: response === decision ? t`3. The response is ${response}` : t`3. A lapse: the response is ${response}`,
    x: { label: t`Response R`, categories: ['1', '2'] },
    y: { label: t`Chance`, ...SHARES },
    marks: responseChances.flatMap((y, x) => {
      const drawn = x + 1 === response;
      return [
        bar({ x, y }, { width: 0.5, role: drawn ? 'data' : 'muted', name: t`Response ${x + 1}` }),
        text({ x, y }, drawn ? t`${percent(y, 1)}, drawn` : percent(y, 1), { dy: -11 }),
      ];
    }),
  });

const tallyPanel = ({ tallies }: Trial, trial: number, ifShown: IfShown<'trial'>) =>
  panel({
    title: plural(ifShown('trial', trial, 0))`After ${ifShown('trial', count(trial))} [trial|trials]`,
    x: { label: t`Signal’s location L`, categories: ['1', '2'] },
    y: { label: t`Share with R = 1`, ...SHARES },
    marks: tallies.flatMap(({ trials, saidFirst, chance }, x) => {
      const y = saidFirst / trials;
      const label = t`Exact: ${percent(chance)}`;
      return [
        bar({ x, y }, { width: 0.4, role: 'muted', name: t`Signal at ${x + 1}` }),
        withData(
          segment({ x: x - 0.3, y: chance }, { x: x + 0.3, y: chance }, { role: 'truth', dash: 'dashed', label }),
          { x: [x], y: [chance] },
          t`Signal at ${x + 1}, exact`,
        ),
        text({ x, y: 1.12 }, t`${count(saidFirst)} of ${count(trials)}`),
      ];
    }),
  });

/** The generative process of Vincent (2015), Figure 10. */
export const trialModel = figure({
  id: 'trial-model',
  title: t`One trial, from signal to response`,
  parameters: {
    trial: playhead(t`Trial`, { min: 1, max: 400, perSecond: 2 }),
    bias: biasSlider(),
    lapse: lapseSlider(0.1),
    intensity: slider(INTENSITY_LABEL, { min: 0, max: 3, value: 1.5, step: 0.1, role: 'signal', folded: true }),
    variance: slider(PARAMETER_LABELS.variance, { min: 0.5, max: 2, value: 1, step: 0.1, role: 'noise', folded: true }),
    // Its first few trials hold a mistake of each kind.
    seed: seed(832),
  },
  layout: {
    wide: { areas: ['observations decision', 'response tally'], heights: [200, 200] },
    stacked: [190, 190, 165, 200],
  },

  compute: (engine, { trial, intensity, seed, variance, bias, lapse }) =>
    engine.followTrial({ observer: { variance, bias, lapse }, intensity, trial, seed }),

  draw: (followed, { bias, trial }, ifShown) => ({
    observations: observationPanel(followed),
    decision: decisionPanel(followed, bias),
    response: responsePanel(followed),
    tally: tallyPanel(followed, trial, ifShown),
  }),

  describe({ location, difference, decision, response }, { bias, trial }, ifShown) {
    const criterion = ifShown('bias', fixed(bias));
    const said = response === decision ? t`and says so` : t`but lapses and says ${response}`;
    return sentences(
      t`On trial ${ifShown('trial', trial)} the signal is at location ${location}.`,
      decision === 1
        ? t`The difference, ${fixed(difference.value)}, is above the bias, ${criterion}, so the observer decides on 1
          ${said}.`
        : t`The difference, ${fixed(difference.value)}, is below the bias, ${criterion}, so the observer decides on 2
          ${said}.`,
      response === location ? t`That is correct.` : t`That is wrong.`,
    );
  },
});
