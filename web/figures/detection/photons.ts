import type { ResultOf } from '../../engine/engine.ts';
import { bars, dot, dots, guide, handle, line, panel, rule } from '../../plot/index.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { CRITERION_STYLE, rocPanel, rocPoint } from '../common/detection.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent } from '../../words/format.ts';
import { choice, slider } from '../parameters.ts';

const READINGS = {
  photons: { axis: t`Photons caught`, low: t`Low`, high: t`High` },
  spikes: { axis: t`Spikes fired`, low: t`At rest`, high: t`Stimulated` },
} as const;

/** The axis of counts keeps to one of these ends for as long as the counts fit, so that it seldom moves. */
const REACHES = [10, 25, 60, 100, 200];

function countPanel(values: ResultOf<'photonCounts'>, words: (typeof READINGS)[keyof typeof READINGS]) {
  const { massesOfLow, massesOfHigh, normalOfLow, normalOfHigh, criterion, idealCriterion } = values;
  const reach = REACHES.find((end) => 1.25 * end >= massesOfHigh.x.length) ?? massesOfHigh.x.length;
  // The line stands between the last count that gets "no" and the first that gets "yes".
  const edge = criterion - 0.5;
  return panel({
    title: t`Counts, and normal curves`,
    x: { label: words.axis, domain: [reach <= 25 ? -3 : 0, reach], whole: true },
    y: { label: t`Probability`, domain: [0, 'auto'] },
    key: true,
    marks: [
      bars(massesOfLow, { role: 'noise', opacity: 0.35, label: words.low }),
      dots(massesOfHigh, { role: 'signal', radius: reach <= 25 ? 3 : 1.5, label: words.high }),
      guide(bars(massesOfHigh, { role: 'signal', width: 0.3, opacity: 0.8 })),
      line(normalOfLow, { role: 'noise', width: 1.25, name: t`${words.low}, normal` }),
      line(normalOfHigh, { role: 'signal', width: 1.25, name: t`${words.high}, normal` }),
      rule({ x: criterion }, { ...CRITERION_STYLE, nudge: () => edge, states: 'caution' }),
      handle({ x: edge }, { dragX: { parameter: 'caution', toValue: (x) => x + 0.5 - idealCriterion } }),
    ],
  });
}

export const photons = figure({
  id: 'photons',
  title: t`Light comes in lumps`,
  parameters: {
    low: slider(t`Lower mean count`, { min: 0.3, max: 50, value: 40, log: true, role: 'noise' }),
    increase: slider(t`Increase`, { min: 10, max: 200, value: 30, step: 5, unit: '%', role: 'signal' }),
    caution: slider(t`Criterion, from the ideal’s`, { min: -20, max: 20, value: 0, step: 1 }),
    reading: choice(t`Counting`, { photons: t`Photons`, spikes: t`Spikes` }),
  },
  layout: { wide: { areas: ['counts roc'], heights: [310], widths: [3, 2] }, stacked: [250, 280] },

  compute: (engine, { low, increase, caution }) =>
    engine.photonCounts({ low, high: low * (1 + increase / 100), caution }),

  draw: (values, { reading }) => ({
    counts: countPanel(values, READINGS[reading]),
    roc: {
      ...rocPanel([
        line(values.normalRoc, { role: 'muted', width: 1.25, label: t`Normal` }),
        dots(values.roc, { hollow: true, radius: 3, label: t`Poisson` }),
        dot(rocPoint(values.rates), { radius: 5, name: t`This criterion` }),
      ]),
      key: true,
    },
  }),

  describe: ({ criterion, rates, sensitivity }, { reading }) =>
    sentences(
      reading === 'photons'
        ? plural(criterion)`Saying “yes” to ${count(criterion)} [photon|photons] or more gives ${percent(rates.hits)}
          hits and ${percent(rates.falseAlarms)} false alarms.`
        : plural(criterion)`Saying “yes” to ${count(criterion)} [spike|spikes] or more gives ${percent(rates.hits)} hits
          and ${percent(rates.falseAlarms)} false alarms.`,
      t`The normal curves have a d′ of ${fixed(sensitivity)}.`,
    ),
});
