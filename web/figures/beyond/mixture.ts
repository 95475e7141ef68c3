import { bars, dots, guide, handle, line, numbered, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { degrees, percent } from '../../words/format.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';
import { DIRECTION_AXIS } from './axes.ts';

const STEPS = 60;
/** Of log likelihood, kept between the trace and the ends of its axis. */
const MARGIN = 10;
const GUESS = { min: -20, max: 20, step: 0.5, unit: '°', folded: true };

/** Stretches only for a very poor start or a lucky draw, so that other fits can be compared. */
const climbDomain = (trace: Float64Array) =>
  [Math.min(-440, Math.min(...trace) - MARGIN), Math.max(-310, Math.max(...trace) + MARGIN)] as const;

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

  draw: ({ histogram, first, second, calls, responsibilities, logLikelihoods }, { guessA, guessB }) => ({
    calls: panel({
      title: t`100 calls, and two bells`,
      key: true,
      x: DIRECTION_AXIS,
      y: densityAxis(Math.max(0.085, ...histogram.y, ...first.y, ...second.y)),
      marks: [
        bars(histogram, { role: 'muted', opacity: 0.25, name: t`Calls` }),
        line(first, { role: 'series1', label: t`Bird A` }),
        line(second, { role: 'series2', dash: 'dashed', label: t`Bird B` }),
        rule({ x: guessA }, { role: 'series1', dash: 'dotted', name: t`First guess at A`, states: 'guessA' }),
        rule({ x: guessB }, { role: 'series2', dash: 'dotted', name: t`First guess at B`, states: 'guessB' }),
        handle({ x: guessA, y: 0.079 }, { dragX: 'guessA', role: 'series1' }),
        handle({ x: guessB, y: 0.068 }, { dragX: 'guessB', role: 'series2' }),
      ],
    }),
    whose: panel({
      title: t`Whose call was it?`,
      x: DIRECTION_AXIS,
      y: { label: t`Chance of B`, domain: [0, 1], ticks: [0, 0.5, 1], format: percent },
      marks: [
        guide(rule({ y: 0.5 }, { role: 'muted', dash: 'dotted' })),
        dots({ x: calls, y: responsibilities }, { role: 'posterior', radius: 2.5, opacity: 0.6, name: t`Calls` }),
      ],
    }),
    climb: panel({
      title: t`How good is the fit?`,
      x: { label: t`Rounds of E and M`, domain: [0, STEPS / 2], whole: true },
      y: { label: t`Log likelihood`, domain: climbDomain(logLikelihoods) },
      marks: [
        line(numbered(logLikelihoods), { role: 'likelihood', name: t`Log likelihood` }),
        dots(numbered(logLikelihoods.slice(-1), logLikelihoods.length - 1), { role: 'likelihood', name: t`Now` }),
      ],
    }),
  }),

  describe({ fit, truth }, { step }, ifShown) {
    // Until the first M step, each bell is where it was guessed to be.
    const put = (guess: 'guessA' | 'guessB', mean: number) => ifShown(step < 2 ? guess : [], degrees(mean));
    const really = (mean: number) => ifShown('separation', degrees(mean));
    return t`${lastMove(step)} A is put at ${put('guessA', fit.first.mean)} and B at ${put('guessB', fit.second.mean)}.
      The birds are really at ${really(truth.first.mean)} and ${really(truth.second.mean)}.`;
  },
});
