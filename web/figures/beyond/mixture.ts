import type { ResultOf } from '../../engine/engine.ts';
import { bars, dots, guide, handle, line, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { degrees, percent } from '../../words/format.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { DIRECTION_AXIS, numbered } from './axes.ts';

type Unmixing = ResultOf<'unmixCalls'>;

const STEPS = 60;
/** Of log likelihood, kept between the trace and the ends of its axis. */
const MARGIN = 10;
const GUESS = { min: -20, max: 20, step: 0.5, unit: '°', folded: true };

const callsPanel = ({ histogram, first, second }: Unmixing, guessA: number, guessB: number) =>
  panel({
    title: t`100 calls, and two bells`,
    key: true,
    x: DIRECTION_AXIS,
    y: {
      label: t`Probability density`,
      domain: [0, Math.max(0.085, ...histogram.y, ...first.y, ...second.y)],
      ticks: [],
    },
    marks: [
      bars(histogram, { role: 'muted', opacity: 0.25, name: t`Calls` }),
      line(first, { role: 'series1', label: t`Bird A` }),
      line(second, { role: 'series2', dash: 'dashed', label: t`Bird B` }),
      rule({ x: guessA }, { role: 'series1', dash: 'dotted', name: t`First guess at A`, states: 'guessA' }),
      rule({ x: guessB }, { role: 'series2', dash: 'dotted', name: t`First guess at B`, states: 'guessB' }),
      handle({ x: guessA, y: 0.079 }, { dragX: 'guessA', role: 'series1' }),
      handle({ x: guessB, y: 0.068 }, { dragX: 'guessB', role: 'series2' }),
    ],
  });

const responsibilityPanel = ({ calls, responsibilities }: Unmixing) =>
  panel({
    title: t`Whose call was it?`,
    x: DIRECTION_AXIS,
    y: { label: t`Chance of B`, domain: [0, 1], ticks: [0, 0.5, 1], format: (chance) => percent(chance) },
    marks: [
      guide(rule({ y: 0.5 }, { role: 'muted', dash: 'dotted' })),
      dots({ x: calls, y: responsibilities }, { role: 'posterior', radius: 2.5, opacity: 0.6, name: t`Calls` }),
    ],
  });

const climbPanel = ({ logLikelihoods }: Unmixing) =>
  panel({
    title: t`How good is the fit?`,
    x: { label: t`Rounds of E and M`, domain: [0, STEPS / 2], whole: true },
    // Stretches only for a very poor start or a lucky draw, so that other fits can be compared.
    y: {
      label: t`Log likelihood`,
      domain: [
        Math.min(-440, Math.min(...logLikelihoods) - MARGIN),
        Math.max(-310, Math.max(...logLikelihoods) + MARGIN),
      ],
    },
    marks: [
      line(numbered(logLikelihoods, 0), { role: 'likelihood', name: t`Log likelihood` }),
      dots(numbered(logLikelihoods.slice(-1), logLikelihoods.length - 1), { role: 'likelihood', name: t`Now` }),
    ],
  });

function lastMove(step: number): string {
  if (step === 0) return t`These are first guesses.`;
  return step % 2 === 1
    ? t`E step: the calls are shared out by the bells’ heights.`
    : t`M step: each bell is refitted to its share of the calls.`;
}

/** Kersten and Mamassian (2009), Related Areas: expectation-maximisation. */
export const mixture = figure({
  id: 'mixture',
  title: t`Finding two causes without labels`,
  parameters: {
    step: playhead(t`Step`, { max: STEPS, perSecond: 3 }),
    separation: slider(t`True separation`, { min: 10, max: 30, value: 24, step: 1, unit: '°', role: 'truth' }),
    guessA: slider(t`First guess at A`, { ...GUESS, value: -4, role: 'series1' }),
    guessB: slider(t`First guess at B`, { ...GUESS, value: 4, role: 'series2' }),
    seed: { ...seed(), folded: true },
  },
  layout: {
    wide: { areas: ['calls climb', 'whose climb'], heights: [250, 160], widths: [2, 1] },
    narrow: { areas: ['calls', 'whose', 'climb'], heights: [240, 160, 170] },
  },

  compute: (engine, { step, separation, guessA, guessB, seed }) =>
    engine.unmixCalls({ separation, firstGuess: guessA, secondGuess: guessB, steps: step, seed }),

  draw: (values, { guessA, guessB }) => ({
    calls: callsPanel(values, guessA, guessB),
    whose: responsibilityPanel(values),
    climb: climbPanel(values),
  }),

  describe({ fit, truth }, { step }, ifShown) {
    // Until the first M step, each bell is where it was guessed to be.
    const put = (guess: 'guessA' | 'guessB', mean: number) => ifShown(step < 2 ? guess : [], degrees(mean));
    const really = (mean: number) => ifShown('separation', degrees(mean));
    return t`${lastMove(step)} A is put at ${put('guessA', fit.first.mean)} and B at ${put('guessB', fit.second.mean)}.
      The birds are really at ${really(truth.first.mean)} and ${really(truth.second.mean)}.`;
  },
});
