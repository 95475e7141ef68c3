import type { ResultOf } from '../../engine/engine.ts';
import { line, panel } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { predictionMarks } from '../common/fit-panels.ts';
import { refined } from '../common/refined.ts';
import { correctAxis, CURVE_LEVELS, INTENSITY_AXIS } from '../common/vincent.ts';
import { estimateInWords } from '../../analysis/reporting/estimates.ts';
import { figure } from '../figure.ts';
import { seed } from '../parameters.ts';
import { CELLS } from './shared.ts';

const REQUEST = { model: 'sdt', cells: CELLS, predict: { levels: CURVE_LEVELS } };
/** No control changes it. */
let byGrid: ResultOf<'fit'> | undefined;

/** Vincent (2015), Section 3.4: the analysis of Figure 8, by sampling. */
export const sampledPredictions = figure({
  id: 'sampled-predictions',
  title: t`The same predictions by either route`,
  parameters: { seed: seed() },
  layout: { wide: { areas: ['curve'], heights: [300] } },

  async *compute(engine, { seed }) {
    const grid = (byGrid ??= await engine.fit({ ...REQUEST, method: 'grid' }));
    for await (const [sampled] of refined(engine, [{ ...REQUEST, method: 'metropolis', draws: 2500, seed }]))
      yield { grid, sampled };
  },

  draw({ grid, sampled }) {
    const { x = [], low = [], high = [] } = grid.prediction?.proportion ?? {};
    return {
      curve: panel({
        key: true,
        x: INTENSITY_AXIS,
        y: correctAxis(),
        marks: [
          ...predictionMarks(sampled, t`By sampling`),
          line({ x, y: low }, { role: 'truth', dash: 'dashed', width: 1.25, label: t`By the grid` }),
          line({ x, y: high }, { role: 'truth', dash: 'dashed', width: 1.25, name: t`By the grid, upper edge` }),
        ],
      }),
    };
  },

  describe: ({ grid, sampled }) =>
    t`The noise variance is ${estimateInWords(sampled, 'variance')} by sampling, and
      ${estimateInWords(grid, 'variance')} by the grid.`,
});
