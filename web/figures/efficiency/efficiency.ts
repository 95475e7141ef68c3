import type { ResultOf } from '../../engine/engine.ts';
import {
  dot,
  guide,
  handle,
  heatMap,
  hiddenAxes,
  line,
  type Mark,
  panel,
  rule,
  segment,
  toSeries,
  withData,
} from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { INTENSITY_LABEL } from '../common/vincent.ts';
import { noOwnRun, ownFit, ownMarks, ownToggle, watchChoice, type OwnFit } from '../experiment-runs/own.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent, significant } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';

type Contest = ResultOf<'wastedSamples'> & { mine?: OwnFit };

const SIDE = 10;
const PLACES = Array.from({ length: SIDE }, (_, i) => i + 1);
const TRIALS = 400;
/** The noise's standard deviations that the pictures' greys allow for. */
const NOISE_REACH = 2.5;
const FLOOR = 0.42;

const PLAYERS = [
  { player: 'ideal', label: t`Ideal`, role: 'posterior', shape: 'circle' },
  { player: 'observer', label: t`Wasteful`, role: 'series4', shape: 'triangle' },
] as const;

const picture = (title: string, values: ArrayLike<number>, reach: number, over: Mark[], isTabled = true) => {
  const map = heatMap({ x: PLACES, y: PLACES, values }, { range: [-reach, reach], cells: true, name: title });
  return panel({
    title,
    ...hiddenAxes([0.5, SIDE + 0.5], [SIDE + 0.5, 0.5]),
    aspect: 1,
    marks: [isTabled ? map : guide(map), ...over],
  });
};

/** Around the first `used` samples, in reading order. */
function outline(used: number): Mark {
  const [rows, rest] = [Math.floor(used / SIDE), used % SIDE];
  const [right, bottom] = [Math.min(used, SIDE), Math.ceil(used / SIDE)];
  const after = (...places: number[]) => places.map((place) => place + 0.5);
  const corners = { x: after(0, right, right, rest, rest, 0, 0), y: after(0, 0, rows, rows, bottom, bottom, 0) };
  return guide(line(corners, { role: 'series4', width: 4, states: 'used' }));
}

const scorePanel = (contest: Contest, intensity: number) =>
  panel({
    title: t`Two-alternative task`,
    x: { label: INTENSITY_LABEL, domain: [0.01, 3], log: true },
    y: { label: t`Proportion correct`, domain: [FLOOR, 1.06] },
    marks: [
      rule({ y: contest.scoreAtThreshold }, { role: 'muted', dash: 'dotted', label: 'd′ = 1' }),
      rule({ x: intensity }, { dash: 'dashed', name: t`Intensity`, states: 'intensity' }),
      // Scaled so that the two ideals' thresholds coincide.
      ...(contest.mine ? ownMarks(contest.mine, contest.ideal.threshold / contest.mine.run.idealThreshold) : []),
      ...PLAYERS.flatMap(({ player, label, role, shape }) => {
        const { psychometric, threshold, correct } = contest[player];
        const top = { x: threshold, y: contest.scoreAtThreshold };
        return [
          line(psychometric, { role, label }),
          withData(segment({ ...top, y: FLOOR }, top, { role, width: 1 }), toSeries([top]), t`${label}, threshold`),
          dot(
            { x: intensity, y: correct / TRIALS },
            { role, shape, radius: 4.5, name: t`${label}, simulated`, states: 'intensity' },
          ),
        ];
      }),
      handle({ x: intensity, y: 0.45 }, { dragX: 'intensity', role: 'signal' }),
    ],
  });

export const efficiency = figure({
  id: 'efficiency',
  title: t`An observer who wastes samples`,
  parameters: {
    used: slider(t`Samples used`, { min: 1, max: SIDE * SIDE, value: 25, step: 1, role: 'series4' }),
    intensity: slider(INTENSITY_LABEL, { min: 0.02, max: 2, value: 0.15, log: true, role: 'signal' }),
    seed: seed(),
    own: ownToggle(),
  },
  layout: {
    wide: { areas: ['signal score', 'stimulus score'], heights: [170, 170], widths: [1, 3] },
    narrow: { areas: ['signal stimulus', 'score score'], heights: [165, 270] },
  },

  async compute(engine, { own, ...parameters }) {
    const mine = own ? await ownFit(engine, ['2afc', 'two-noises', 'tone']) : undefined;
    return { ...(await engine.wastedSamples({ ...parameters, trials: TRIALS })), trials: TRIALS, mine };
  },

  watch: watchChoice,

  draw: (contest, { used, intensity }, ifShown) => ({
    // The table of numbers would reveal a hidden intensity, since every sample of the signal equals it.
    signal: picture(t`Signal`, contest.signal, intensity + NOISE_REACH, [], ifShown.all('intensity')),
    stimulus: picture(t`With noise`, contest.stimulus, intensity + NOISE_REACH, [outline(used)]),
    score: scorePanel(contest, intensity),
  }),

  describe: ({ ideal, observer, bySamples, bySensitivities, byThresholds, byScores, mine }, { used, own }, ifShown) =>
    sentences(
      // Of 100 samples, the efficiency in percent is the number used.
      ifShown(
        'used',
        t`Efficiency by samples is ${used}/${SIDE * SIDE} = ${percent(bySamples)}; by d′,
        (${significant(observer.sensitivity)}/${significant(ideal.sensitivity)})² = ${percent(bySensitivities)}; by
        thresholds, (${fixed(ideal.threshold, 3)}/${fixed(observer.threshold, 3)})² = ${percent(byThresholds)}.`,
        t`The ideal’s threshold is ${fixed(ideal.threshold, 3)}, and the wasteful observer’s is
          ${fixed(observer.threshold, 3)}.`,
      ),
      byScores === undefined
        ? t`The scores in ${count(TRIALS)} trials are too extreme to give an estimate.`
        : t`The scores in ${count(TRIALS)} trials give an estimate of ${percent(byScores)}.`,
      own &&
        (mine
          ? t`You did as well as an observer who uses about
            ${significant(SIDE * SIDE * (mine.parameters.efficiency?.median ?? NaN), 2)} of these samples.`
          : noOwnRun('2afc')),
      mine?.whose,
    ),
});
