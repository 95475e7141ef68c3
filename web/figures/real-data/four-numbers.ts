import { handle } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { refined } from '../common/refined.ts';
import { figure } from '../figure.ts';
import { percent } from '../../words/format.ts';
import { choice, seed, slider } from '../parameters.ts';
import {
  BLOCK_LEVELS,
  blockDots,
  blockSlider,
  CURVE_AND_ROWS,
  curvePanel,
  curveRequest,
  estimateInDecibels,
  fittedMarks,
  inDecibels,
  OBSERVER,
  runStudy,
  STEADY,
  thresholdsPanel,
  truthLine,
  WITH_CURVE,
} from './study.ts';

const FLOORS = { '2afc': 1 / 2, '4afc': 1 / 4 };

export const fourNumbers = figure({
  id: 'four-numbers',
  title: t`A curve in four numbers`,
  parameters: {
    threshold: slider(t`Threshold`, { min: 5, max: 15, value: 10, step: 0.1, unit: t`dB`, role: 'truth' }),
    width: slider(t`Width`, { min: 2, max: 16, value: 8, step: 0.1, unit: t`dB`, role: 'truth' }),
    task: choice(t`Floor`, { '2afc': t`1 in 2`, '4afc': t`1 in 4` }, { role: 'truth' }),
    ceiling: slider(t`Ceiling`, { min: 0.8, max: 1, value: OBSERVER.ceiling, step: 0.01, role: 'truth' }),
    trials: { ...blockSlider(100), folded: true },
    seed: seed(),
  },
  layout: CURVE_AND_ROWS,

  async *compute(engine, { threshold, width, task, ceiling, trials, seed }) {
    const observer = { threshold, width, floor: FLOORS[task], ceiling };
    const [{ cells, truth }, grips] = await Promise.all([
      runStudy(engine, { observer, levels: BLOCK_LEVELS, trials, seed }),
      engine.observerCurve({ observer, levels: [threshold, threshold - width / 2] }),
    ]);
    const [atThreshold = NaN, atFoot = NaN] = grips.y;
    const fits = refined(engine, [
      curveRequest(cells, { ...STEADY, ...WITH_CURVE }, task),
      curveRequest(cells, { fix: { ...STEADY.fix, ceiling: 1 } }, task),
    ]);
    for await (const [free, perfect] of fits) yield { cells, truth, atThreshold, atFoot, free, perfect };
  },

  draw: ({ cells, truth, atThreshold, atFoot, free, perfect }, { threshold, width, ceiling }) => ({
    curve: curvePanel(t`The observer, their data and the fit`, [
      ...fittedMarks(free),
      { ...truthLine(truth), states: ['threshold', 'width', 'ceiling'] },
      blockDots(cells),
      handle({ x: threshold, y: atThreshold }, { dragX: 'threshold', role: 'truth' }),
      handle(
        { x: threshold - width / 2, y: atFoot },
        { dragX: { parameter: 'width', toValue: (foot) => 2 * (threshold - foot) }, role: 'truth' },
      ),
      handle({ y: ceiling }, { dragY: 'ceiling', role: 'truth' }),
    ]),
    thresholds: thresholdsPanel({ [t`Ceiling free`]: free, [t`Held at 1`]: perfect }, threshold, [2, 18]),
  }),

  describe: ({ atThreshold, free, perfect }, { threshold }, ifShown) =>
    t`At the threshold, ${ifShown('threshold', inDecibels(threshold))}, this observer is ${percent(atThreshold)}
      correct. The fitted threshold is ${estimateInDecibels(free, 'threshold')}. With the ceiling held at 1, it is
      ${estimateInDecibels(perfect, 'threshold')}.`,
});
