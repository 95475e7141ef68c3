import { correctAxis, CURVE_LEVELS, INTENSITY_AXIS } from '../../web/figures/common/vincent.ts';
import { figure } from '../../web/figures/figure.ts';
import { percent } from '../../web/words/format.ts';
import { slider } from '../../web/figures/parameters.ts';
import { handle, line, panel } from '../../web/plot/index.ts';

export const lapses = figure({
  id: 'lapses',
  title: 'Lapses lower the ceiling',
  parameters: { lapse: slider('Lapse rate λ', { min: 0, max: 0.5, value: 0.1, step: 0.01 }) },
  layout: { wide: { areas: ['curve'], heights: [300] } },

  async compute(engine, { lapse }) {
    const curve = await engine.performance({ model: 'trial', parameters: { lapse }, levels: CURVE_LEVELS });
    return { curve, ceiling: curve.y.at(-1) ?? NaN };
  },

  draw: ({ curve, ceiling }) => ({
    curve: panel({
      x: INTENSITY_AXIS,
      y: correctAxis(),
      marks: [
        line(curve, { label: 'Observer' }),
        handle({ x: 10, y: ceiling }, { dragY: { parameter: 'lapse', toValue: (y) => 2 * (1 - y) } }),
      ],
    }),
  }),

  describe: ({ ceiling }) => `Even the strongest signal is found only ${percent(ceiling)} of the time.`,
});
