import type { ResultOf } from '../../engine/engine.ts';
import { area, dot, handle, line, panel, rug, rule, type Series, text } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { degrees, fixed } from '../../words/format.ts';
import { choice, numbers, type Settings, slider } from '../parameters.ts';
import { peakHandle } from '../common/density.ts';

type Values = ResultOf<'bestEstimate'>;

const DOMAIN = [-40, 40] as const;
/** Where a drawn loss has its points. */
const ERRORS = [-40, -30, -20, -10, 0, 10, 20, 30, 40];
const LOSSES = {
  point: t`All or nothing`,
  absolute: t`Absolute error`,
  squared: t`Squared error`,
  drawn: t`Draw your own`,
};
const LARGEST_LOSS = { point: 1, absolute: 40, squared: 1600, drawn: 12 };
const SUMMARIES = ['mode', 'median', 'mean'] as const;
const SUMMARY_NAMES = { mode: t`mode`, median: t`median`, mean: t`mean` };
const VERDICTS = {
  point: t`With this loss, the estimate of least risk is the mode.`,
  absolute: t`With this loss, the estimate of least risk is the median.`,
  squared: t`With this loss, the estimate of least risk is the mean.`,
};
/** Of density: the summaries have a row each under the curve, so that they stay apart when they agree. */
const ROW = 0.016;

const OF_POSTERIOR = { unit: '°', step: 0.5, role: 'posterior', folded: true } as const;
const position = (label: string, value: number) => slider(label, { min: -20, max: 20, value, ...OF_POSTERIOR });
const width = (label: string, value: number) => slider(label, { min: 3, max: 8, value, ...OF_POSTERIOR });

const PARAMETERS = {
  loss: choice(t`Loss`, LOSSES, { role: 'loss' }),
  secondShare: slider(t`Second bush’s share`, { min: 0.1, max: 0.9, value: 0.4, step: 0.01, role: 'posterior' }),
  firstMean: position(t`First bush’s direction`, -12),
  firstSd: width(t`First bush’s SD`, 4),
  secondMean: position(t`Second bush’s direction`, 14),
  secondSd: width(t`Second bush’s SD`, 6),
  points: numbers(t`Your own loss, at each error`, {
    min: 0,
    max: LARGEST_LOSS.drawn,
    step: 0.5,
    value: [12, 9, 6, 3, 0, 1, 2, 3, 4],
    labels: ERRORS.map((error) => `${fixed(error, 0)}°`),
    role: 'loss',
    folded: true,
  }),
};

const estimateRule = (x: number) => rule({ x }, { dash: 'dashed', name: t`Best estimate` });

function posteriorPanel(values: Values, parameters: Settings<typeof PARAMETERS>) {
  const bush = (which: 'first' | 'second') => {
    const [mean, sd, peak] = [parameters[`${which}Mean`], parameters[`${which}Sd`], values[`${which}Peak`]];
    const name = which === 'first' ? t`The first bush` : t`The second bush`;
    return [
      line(values[which], { role: 'posterior', dash: 'dotted', width: 1.5, name }),
      peakHandle({ mean, sd, peak }, `${which}Mean`, `${which}Sd`, 'posterior'),
    ];
  };
  const summary = (name: (typeof SUMMARIES)[number], row: number) => {
    const at = { x: values[name], y: -ROW * (row + 0.8) };
    const side =
      values.estimate > at.x + 0.1 ? ({ align: 'end', dx: -8 } as const) : ({ align: 'start', dx: 8 } as const);
    return [
      rug([at.x], { height: at.y, role: 'posterior', name: SUMMARY_NAMES[name] }),
      text(at, SUMMARY_NAMES[name], { role: 'posterior', ...side }),
    ];
  };
  return panel({
    title: t`Posterior: where is the bird?`,
    x: { label: t`True direction s (°)`, domain: DOMAIN },
    y: { label: t`Posterior density`, domain: [-3.6 * ROW, 0.138], ticks: [] },
    marks: [
      area(values.posterior, { role: 'posterior', outline: true, name: t`Posterior` }),
      estimateRule(values.estimate),
      ...bush('first'),
      ...bush('second'),
      ...SUMMARIES.flatMap(summary),
    ],
  });
}

function lossPanel(curve: Series, { loss, points }: Settings<typeof PARAMETERS>) {
  const largest = LARGEST_LOSS[loss];
  const isDrawn = loss === 'drawn';
  const grips = points.map((y, index) =>
    handle({ x: ERRORS[index], y }, { dragY: { parameter: 'points', index }, role: 'loss' }),
  );
  return panel({
    title: isDrawn ? t`Loss: drag the rings` : t`Loss: what does a miss cost?`,
    x: { label: t`Error a − s (°)`, domain: [-44, 44] },
    y: { label: t`Loss ℓ`, domain: [0, 1.08 * largest], ticks: [0, largest / 2, largest] },
    marks: [line(curve, { role: 'loss', name: t`Loss`, states: isDrawn ? 'points' : [] }), isDrawn && grips],
  });
}

function riskPanel({ risk, estimate, leastRisk, greatestRisk }: Values) {
  // Only the order of the risks matters, so the curve always fills the panel.
  const spread = greatestRisk - leastRisk || 1;
  return panel({
    title: t`Risk: where should you point?`,
    x: { label: t`Estimate a (°)`, domain: DOMAIN },
    y: { label: t`Risk`, domain: [leastRisk - 0.3 * spread, leastRisk + 1.08 * spread], ticks: [] },
    marks: [
      line(risk, { role: 'loss', name: t`Risk` }),
      estimateRule(estimate),
      dot({ x: estimate, y: leastRisk }, { role: 'loss', radius: 4.5, name: t`Least risk` }),
      text({ x: estimate, y: leastRisk }, t`Least at ${degrees(estimate)}`, { role: 'loss', bold: true, dy: 15 }),
    ],
  });
}

/** Kersten and Mamassian (2009), the optimal action rule for estimation. */
export const loss = figure({
  id: 'loss',
  title: t`One belief, several best estimates`,
  parameters: PARAMETERS,
  layout: {
    wide: { areas: ['posterior loss', 'risk loss'], heights: [250, 180], widths: [6, 5] },
    narrow: { areas: ['loss', 'posterior', 'risk'], heights: [190, 250, 180] },
  },

  compute: (engine, parameters) => engine.bestEstimate(parameters),

  draw: (values, parameters) => ({
    posterior: posteriorPanel(values, parameters),
    loss: lossPanel(values.loss, parameters),
    risk: riskPanel(values),
  }),

  describe(values, { loss }) {
    if (values.leastRisk === values.greatestRisk) return t`Every error costs the same, so any estimate will do.`;
    const verdict =
      loss === 'drawn'
        ? t`With your own loss, no estimate has less risk than ${degrees(values.estimate)}.`
        : VERDICTS[loss];
    return sentences(
      verdict,
      t`For this posterior the mode is ${degrees(values.mode)}, the median is ${degrees(values.median)} and the mean is
        ${degrees(values.mean)}.`,
    );
  },

  idle: [{ controls: ['points'], when: ({ loss }) => loss !== 'drawn', why: t`Needs the loss “Draw your own”.` }],
});
