import type { ResultOf } from '../../engine/engine.ts';
import { area, dots, handle, line, type Mark, panel, rug, rule, text } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import {
  biasSlider,
  DIFFERENCE_LABEL,
  INTENSITY_LABEL,
  OBSERVATION_LABELS,
  PARAMETER_LABELS,
  SIGNAL_AT,
} from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, percent } from '../../words/format.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';

type Space = ResultOf<'decisionSpace'>;
type Trials = Space['latest'];
type Look = Parameters<typeof rug>[1];

const [LOW, HIGH] = [-4.5, 6.5];
const REACH = 8;
const TOP = 0.46;
/** The height in the plane at which the boundary is gripped. */
const GRIP = -2;
const BOUNDARY = { dash: 'dashed', width: 1.5, states: 'bias' } as const;

const SIDES = [
  { side: 'signalFirst', ...SIGNAL_AT.first, row: -0.02, wrongSide: 'to' },
  { side: 'signalSecond', ...SIGNAL_AT.second, row: -0.05, wrongSide: 'from' },
] as const;

function trialMarks(space: Space, markOf: (trials: Trials, look: Look) => Mark) {
  return SIDES.flatMap(({ side, name, role, shape, row }) => [
    markOf(space[side].correct, { height: row, role, shape, radius: 2.5, opacity: 0.5, name: t`${name}, correct` }),
    markOf(space[side].wrong, { height: row, role, shape, radius: 3, hollow: true, name: t`${name}, wrong` }),
  ]);
}

function planePanel(space: Space, bias: number) {
  const inPlane = ({ first, second }: Trials, look: Look) => dots({ x: first, y: second }, look);
  return panel({
    title: t`Two observations`,
    x: { label: OBSERVATION_LABELS.first, domain: [LOW, HIGH] },
    y: { label: OBSERVATION_LABELS.second, domain: [LOW, HIGH] },
    aspect: 1,
    marks: [
      ...trialMarks(space, inPlane),
      inPlane(space.latest, { radius: 4, name: t`Latest trial` }),
      line({ x: [LOW + bias, HIGH + bias], y: [LOW, HIGH] }, { ...BOUNDARY, name: t`Boundary` }),
      text({ x: HIGH, y: LOW }, t`Answers 1`, { align: 'end', dy: -12 }),
      text({ x: LOW, y: HIGH }, t`Answers 2`, { align: 'start', dx: 8 }),
      handle({ x: GRIP + bias, y: GRIP }, { dragX: { parameter: 'bias', toValue: (x) => x - GRIP } }),
    ],
  });
}

function differencePanel(space: Space, bias: number) {
  const inRow = ({ difference }: Trials, look: Look) => rug(difference, look);
  return panel({
    title: t`One decision variable`,
    x: { label: DIFFERENCE_LABEL, domain: [-REACH, REACH] },
    y: densityAxis(TOP, -0.07),
    marks: [
      ...SIDES.flatMap(({ side, name, role, wrongSide }) => [
        area(space[side].difference.curve, { role, [wrongSide]: bias, opacity: 0.35, name: t`${name}, errors` }),
        line(space[side].difference.curve, { role, label: name }),
      ]),
      ...trialMarks(space, inRow),
      inRow(space.latest, { height: -0.035, radius: 4, name: t`Latest trial` }),
      rule({ x: bias }, { ...BOUNDARY, name: t`Criterion` }),
      text({ x: REACH, y: TOP }, t`Answers 1`, { align: 'end' }),
      text({ x: -REACH, y: TOP }, t`Answers 2`, { align: 'start', dx: 8 }),
      handle({ x: bias }, { dragX: 'bias' }),
    ],
  });
}

/** Vincent (2015), Figure 5. */
export const decisionSpace = figure({
  id: 'decision-space',
  title: t`Where mistakes come from`,
  parameters: {
    intensity: slider(INTENSITY_LABEL, { min: 0, max: 4, value: 2, step: 0.1, role: 'signal' }),
    variance: slider(PARAMETER_LABELS.variance, { min: 0.5, max: 3, value: 1, step: 0.1, role: 'noise' }),
    bias: biasSlider(),
    trials: playhead(t`Trials`, { min: 1, max: 200, value: 200, perSecond: 3 }),
    seed: { ...seed(), folded: true },
  },
  layout: { wide: { areas: ['plane difference'], heights: [340], widths: [4, 5] }, stacked: [310, 250] },

  compute: (engine, parameters) => engine.decisionSpace(parameters),

  draw: (space, { bias }) => ({ plane: planePanel(space, bias), difference: differencePanel(space, bias) }),

  describe: ({ signalFirst, signalSecond, chanceCorrect }, { trials }, ifShown) =>
    t`${count(signalFirst.correct.first.length + signalSecond.correct.first.length)} of
      ${ifShown('trials', count(trials))} correct so far.
      In the long run the observer finds ${percent(signalFirst.chanceCorrect, 1)} of signals at location 1 and
      ${percent(signalSecond.chanceCorrect, 1)} at location 2: ${percent(chanceCorrect, 1)} in all.`,
});
