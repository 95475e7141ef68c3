import { band } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { refined } from '../common/refined.ts';
import { figure } from '../figure.ts';
import { seed, slider } from '../parameters.ts';
import {
  BLOCK_LEVELS,
  blockDots,
  blockSlider,
  CURVE_AND_ROWS,
  CURVE_LEVELS,
  curvePanel,
  curveRequest,
  estimateInDecibels,
  OBSERVER,
  runStudy,
  STEADY,
  thresholdsPanel,
  truthLine,
} from './study.ts';

const LEVELS = BLOCK_LEVELS.flatMap((level) => [level, level, level, level]);

export const overdispersion = figure({
  id: 'overdispersion',
  title: t`Good days and bad days`,
  parameters: {
    overdispersion: slider(t`Overdispersion η`, { min: 0, max: 0.5, value: 0.25, step: 0.01, role: 'truth' }),
    trials: blockSlider(100),
    seed: seed(),
  },
  layout: CURVE_AND_ROWS,

  async *compute(engine, { overdispersion, trials, seed }) {
    const observer = { ...OBSERVER, overdispersion };
    const { cells, truth } = await runStudy(engine, { observer, levels: LEVELS, trials, seed });
    const fits = refined(engine, [
      curveRequest(cells),
      curveRequest(cells, { ...STEADY, predict: { levels: CURVE_LEVELS, trials } }),
    ]);
    for await (const [varying, steady] of fits) yield { cells, truth, steady, varying };
  },

  draw: ({ cells, truth, steady, varying }) => ({
    curve: curvePanel(t`Four blocks at each level`, [
      steady.prediction && band(steady.prediction.proportion, { role: 'posterior', label: t`95% of blocks, if η = 0` }),
      truthLine(truth),
      blockDots(cells),
    ]),
    thresholds: thresholdsPanel({ [t`η free`]: varying, 'η = 0': steady }, OBSERVER.threshold, [6, 14]),
  }),

  describe: ({ steady, varying }) =>
    t`Allowing for changes between blocks, the threshold is ${estimateInDecibels(varying, 'threshold')}. A fit that assumes
      a steady observer claims ${estimateInDecibels(steady, 'threshold')}.`,
});
