import {
  bar,
  box,
  type DotOptions,
  dots,
  handle,
  hiddenAxes,
  type Mark,
  panel,
  type Role,
  text,
  toSeries,
  withData,
} from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, percent } from '../../words/format.ts';
import { slider } from '../parameters.ts';

/** Chances are whole tenths, so that every count in a square of 10 by 10 is exact. */
const SIDE = 10;
const OCCASIONS = SIDE * SIDE;

const tenths = (label: string, value: number, role: Role, max = SIDE) =>
  slider(label, { min: 1, max, value, step: 1, unit: t`in 10`, role });

function dotsIn(left: number, right: number, bottom: number, top: number) {
  const across = right - left;
  const placeOf = (i: number) => ({ x: left + (i % across) + 0.5, y: bottom + Math.floor(i / across) + 0.5 });
  return toSeries(Array.from({ length: across * (top - bottom) }, (_, i) => placeOf(i)));
}

/** The columns of one cause, with the occasions that were felt filled in from the bottom. */
function cause(name: string, [left, right]: [number, number], felt: number, role: Role): Mark[] {
  const symbol = { role, radius: 5.5, shape: role === 'signal' ? 'circle' : 'square' } as const;
  const states = ['buzzes', role === 'signal' ? 'feltIfBuzz' : 'feltIfStill'];
  const occasions = (bottom: number, top: number, look: DotOptions) =>
    withData(dots(dotsIn(left, right, bottom, top), { ...symbol, ...look }), {
      value: [(right - left) * (top - bottom)],
    });
  return [
    box({ x: left, y: 0 }, { x: right, y: felt }, { role, shaded: true, width: 0, opacity: 0.16, states }),
    occasions(0, felt, { name: t`${name}, felt` }),
    occasions(felt, SIDE, { hollow: true, opacity: 0.45, name: t`${name}, not felt` }),
  ];
}

/** Vincent (2015), Equation 1, for a world with two states. */
export const bayesByCounting = figure({
  id: 'bayes-by-counting',
  title: t`Did your phone really buzz?`,
  parameters: {
    buzzes: tenths(t`It really buzzes`, 2, 'prior', SIDE - 1),
    feltIfBuzz: tenths(t`Tingle, if it buzzes`, 8, 'likelihood'),
    feltIfStill: tenths(t`Tingle, if it is still`, 3, 'likelihood'),
  },
  layout: { wide: { areas: ['occasions belief'], heights: [300] }, stacked: [300, 170] },

  async compute(engine, { buzzes, feltIfBuzz, feltIfStill }) {
    const prior = buzzes / SIDE;
    const { jointWithFirst, jointWithSecond, evidence, posterior } = await engine.twoCauses({
      prior,
      likelihoodOfFirst: feltIfBuzz / SIDE,
      likelihoodOfSecond: feltIfStill / SIDE,
    });
    const occasions = (chance: number) => Math.round(chance * OCCASIONS);
    return {
      prior,
      posterior,
      real: occasions(jointWithFirst),
      phantom: occasions(jointWithSecond),
      felt: occasions(evidence),
    };
  },

  draw({ prior, posterior, real, phantom }, { buzzes, feltIfBuzz, feltIfStill }) {
    const belief = (x: number, chance: number, role: Role, states?: string) => [
      bar({ x, y: chance }, { role, width: 0.5, states }),
      text({ x, y: chance }, percent(chance), { role, bold: true, dy: -10, states }),
    ];
    return {
      occasions: panel({
        title: t`100 occasions; filled ones tingle`,
        ...hiddenAxes([0, SIDE], [-1.3, SIDE + 1.3]),
        aspect: 1.1,
        marks: [
          ...cause(t`Buzz`, [0, buzzes], feltIfBuzz, 'signal'),
          ...cause(t`Still`, [buzzes, SIDE], feltIfStill, 'noise'),
          text({ x: 0.2, y: SIDE + 0.6 }, t`Buzz`, { role: 'signal', align: 'start', bold: true }),
          text({ x: SIDE - 0.2, y: SIDE + 0.6 }, t`Still`, { role: 'noise', align: 'end', bold: true }),
          text({ x: 0.2, y: -0.7 }, t`${count(real)} real`, { role: 'signal', align: 'start' }),
          text({ x: SIDE - 0.2, y: -0.7 }, t`${count(phantom)} phantom`, { role: 'noise', align: 'end' }),
          handle({ x: buzzes, y: SIDE / 2 }, { dragX: 'buzzes', role: 'prior' }),
          handle({ x: 0, y: feltIfBuzz }, { dragY: 'feltIfBuzz', role: 'likelihood' }),
          handle({ x: SIDE, y: feltIfStill }, { dragY: 'feltIfStill', role: 'likelihood' }),
        ],
      }),
      belief: panel({
        title: t`Chance that it buzzed`,
        x: { categories: [t`Before a tingle`, t`After a tingle`] },
        y: { domain: [0, 1.15], ticks: [0, 0.5, 1], format: percent },
        marks: [...belief(0, prior, 'prior', 'buzzes'), ...belief(1, posterior, 'posterior')],
      }),
    };
  },

  describe: ({ real, felt, posterior }) =>
    t`You feel a tingle on ${count(felt)} of the 100 occasions, and the phone buzzed on ${count(real)} of those. So a
      tingle means a buzz ${percent(posterior)} of the time.`,
});
