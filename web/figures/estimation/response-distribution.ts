import type { ResultOf } from '../../engine/engine.ts';
import { bars, dots, handle, line, panel, rug, rule, segment, withData } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { degrees } from '../../words/format.ts';
import { choice, playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';
import { noiseSlider, priorSdSlider, SLANT_AXIS, slantSlider, STEREO, TEXTURE } from './cues.ts';

const TRIALS = 500;
const PRIOR_MEAN = 30;
/** Φ(1): the level at which the just-noticeable difference is read. */
const NOTICEABLE = 0.8413;

function reportPanels(reports: ResultOf<'reportSlants'>, slant: number) {
  const { measurements, estimates, measurementHistogram, estimateHistogram, measurement, posterior } = reports;
  const thisTrial = (x: number) => rug([x], { radius: 5, label: t`This trial` });
  return {
    measurements: panel({
      title: t`From stimulus to observation`,
      x: { ...SLANT_AXIS, label: t`Observation x (°)` },
      y: densityAxis(0.22),
      marks: [
        bars(measurementHistogram, { role: 'likelihood', opacity: 0.35, name: t`Observations so far` }),
        line(measurements.curve, { role: 'likelihood', label: t`Observations` }),
        rule({ x: slant }, { role: 'truth', dash: 'dashed', label: t`Stimulus`, states: 'slant' }),
        thisTrial(measurement),
        handle({ x: slant }, { dragX: 'slant', role: 'truth' }),
      ],
    }),
    estimates: panel({
      title: t`From observation to response`,
      x: { ...SLANT_AXIS, label: t`Response R (°)` },
      y: densityAxis(0.3),
      marks: [
        bars(estimateHistogram, { role: 'muted', opacity: 0.35, name: t`Responses so far` }),
        rule({ x: slant }, { role: 'truth', dash: 'dashed', name: t`Stimulus`, states: 'slant' }),
        rule({ x: PRIOR_MEAN }, { role: 'prior', dash: 'dotted', label: t`Prior\nmean` }),
        line(estimates.curve, { label: t`Responses` }),
        line(posterior.curve, { role: 'posterior', dash: 'dashed', label: t`This trial’s\nposterior` }),
        rug([posterior.mean], { role: 'posterior', radius: 5, name: t`This trial’s response` }),
      ],
    }),
  };
}

function comparisonPanel({ predicted, both, textureAlone, stereoAlone, simulated }: ResultOf<'compareSlants'>) {
  const { pse, jnd } = predicted;
  const corner = { x: pse, y: NOTICEABLE };
  return panel({
    x: { ...SLANT_AXIS, label: t`Slant of the comparison (°)` },
    y: { label: t`Proportion judged more slanted`, domain: [0, 1], ticks: [0, 0.5, 0.84, 1], grid: true },
    marks: [
      line(textureAlone, { ...TEXTURE, width: 1.25 }),
      line(stereoAlone, { ...STEREO, width: 1.25 }),
      line(both, { role: 'posterior', width: 2.5, label: t`Both` }),
      withData(segment({ x: pse, y: 0 }, corner, { dash: 'dotted', label: t`PSE` }), { x: [pse] }),
      withData(segment(corner, { ...corner, x: pse + jnd }, { width: 3, label: t`JND` }), { value: [jnd] }),
      dots(simulated, { name: t`Simulated` }),
    ],
  });
}

export const responseDistribution = figure({
  id: 'response-distribution',
  title: t`What an experimenter gets to see`,
  parameters: {
    task: choice(t`Task`, { report: t`Report the slant`, compare: t`Compare two` }),
    priorSd: priorSdSlider(4),
    conflict: slider(t`Conflict: texture − stereo`, { min: -16, max: 16, value: 0, step: 1, unit: '°' }),
    textureSd: { ...noiseSlider(t`Texture noise SD`, 8), folded: true },
    stereoSd: { ...noiseSlider(t`Stereo noise SD`, 6), folded: true },
    trials: playhead(t`Trials`, { min: 1, max: TRIALS, value: TRIALS, perSecond: 25 }),
    slant: { ...slantSlider(t`Slant of the stimulus`, 45), role: 'truth', folded: true },
    seed: { ...seed(), folded: true },
  },
  layout: ({ task }) => ({
    wide:
      task === 'report'
        ? { areas: ['measurements', 'estimates'], heights: [190, 230] }
        : { areas: ['comparison'], heights: [340] },
  }),

  async compute(engine, { task, trials, priorSd, conflict, textureSd, stereoSd, slant, seed }) {
    const request = {
      observer: { textureSd, stereoSd, prior: { mean: PRIOR_MEAN, sd: priorSd } },
      shown: { texture: slant + conflict / 2, stereo: slant - conflict / 2 },
      trials,
      plannedTrials: TRIALS,
      seed,
    };
    const result = await (task === 'report' ? engine.reportSlants(request) : engine.compareSlants(request));
    return { ...result, shown: request.shown };
  },

  draw: (values, { slant }) =>
    'predicted' in values ? { comparison: comparisonPanel(values) } : reportPanels(values, slant),

  describe: (values, _, ifShown) =>
    'predicted' in values
      ? t`The standard’s texture shows ${ifShown(['slant', 'conflict'], degrees(values.shown.texture))} and its
        stereo ${ifShown(['slant', 'conflict'], degrees(values.shown.stereo))}.
        The ideal observer’s PSE is ${degrees(values.predicted.pse)} and its JND ${degrees(values.predicted.jnd)},
        smaller than with either cue alone.`
      : t`In the long run, responses centre on ${degrees(values.estimates.mean)} with an SD of
        ${degrees(values.estimates.sd)}. Each trial’s posterior has an SD of ${degrees(values.posterior.sd)}.`,

  idle: [
    { controls: ['priorSd'], when: ({ task }) => task === 'compare', why: t`The prior pulls on both surfaces alike.` },
    {
      controls: ['conflict'],
      when: ({ task, textureSd, stereoSd }) => task === 'report' && textureSd === stereoSd,
      why: t`Equal weights cancel the conflict.`,
    },
  ],
});
