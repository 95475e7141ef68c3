import { arrow, box, dots, guide, hiddenAxes, line, type Mark, panel, text } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { fixed } from '../../words/format.ts';
import { choice, seed } from '../parameters.ts';

const LISTENER = { priorMean: 0, priorSd: 8, noiseSd: 6 };
const TRIALS = 80;
const REACH = 25;

const USES = {
  data: { label: t`1. To describe data`, listener: t`No claim about\nwhat happens here`, scientist: t`a line’s slope` },
  model: {
    label: t`2. To fit a model`,
    listener: t`Measures with noise, then\nturns a fixed share of the way`,
    scientist: t`the fixed share`,
  },
  brain: {
    label: t`3. As the model itself`,
    listener: t`Uses Bayes’ rule to infer\nthe sound’s direction`,
    scientist: t`the listener’s weight`,
  },
};
type Use = keyof typeof USES;

/** Someone in the diagram, shaded if they use Bayes' rule. */
function person(y: number, name: string, does: string, isBayesian: boolean): Mark[] {
  const role = isBayesian ? 'posterior' : 'muted';
  return [
    box({ x: 0.08, y: y - 1.4 }, { x: 0.92, y: y + 1.4 }, { role, shaded: isBayesian, width: isBayesian ? 2 : 1 }),
    text({ x: 0.5, y }, name, { bold: true, dy: -19 }),
    text({ x: 0.5, y }, does, { role, dy: 9 }),
  ];
}

const diagramPanel = (use: Use) =>
  panel({
    title: t`Who uses Bayes’ rule?`,
    ...hiddenAxes([0, 1], [0, 10]),
    marks: [
      text({ x: 0.5, y: 9.4 }, t`A sound`, { bold: true }),
      arrow({ x: 0.5, y: 8.9 }, { x: 0.5, y: 7.7 }),
      ...person(6.2, t`The listener`, USES[use].listener, use === 'brain'),
      arrow({ x: 0.5, y: 4.7 }, { x: 0.5, y: 3.1 }),
      text({ x: 0.5, y: 3.95 }, t`responses`, { align: 'start', dx: 8, role: 'muted' }),
      ...person(1.6, t`The scientist`, t`Uses Bayes’ rule to infer\n${USES[use].scientist}`, true),
    ],
  });

const sloping = (slope: number) => ({ x: [-REACH, REACH], y: [-REACH * slope, REACH * slope] });

/** Vincent (2015), Figure 1, with one set of data that all three uses fit equally well. */
export const threeUses = figure({
  id: 'three-uses',
  title: t`Same data, three claims`,
  parameters: {
    use: choice(t`Use Bayes’ rule`, { data: USES.data.label, model: USES.model.label, brain: USES.brain.label }),
    seed: seed(),
  },
  layout: { wide: { areas: ['diagram responses'], heights: [320], widths: [4, 5] }, stacked: [290, 300] },

  async compute(engine, { use, seed }) {
    const experiment = await engine.pointingExperiment({ listener: LISTENER, trials: TRIALS, seed });
    const { responses, slope, slopeInDoubleNoise } = experiment;
    return { responses, slope, predicted: { data: undefined, model: slope, brain: slopeInDoubleNoise }[use] };
  },

  draw: ({ responses, slope, predicted }, { use }) => ({
    diagram: diagramPanel(use),
    responses: panel({
      title: t`Where the listener pointed`,
      x: { label: t`True direction s (°)`, domain: [-REACH, REACH] },
      y: { label: t`Response R (°)`, domain: [-REACH, REACH] },
      marks: [
        guide(line(sloping(1), { role: 'muted', dash: 'dotted', label: 'R = s' })),
        dots(responses, { radius: 2.5, opacity: 0.55, name: t`Responses` }),
        line(sloping(slope), { role: 'posterior', label: t`Fit` }),
        predicted !== undefined &&
          line(sloping(predicted), { role: 'noise', dash: 'dashed', width: 3, label: t`Predicted in\nmore noise` }),
      ],
    }),
  }),

  describe: ({ slope, predicted = slope }, { use }) =>
    ({
      data: t`The slope is about ${fixed(slope)}. That describes these data, and says nothing of what more noise would
        do.`,
      model: t`The listener turns about ${fixed(slope)} of the way, by habit. With double the noise SD, the slope should
        stay the same.`,
      brain: t`The listener gives the ears a weight of about ${fixed(slope)}. With double the noise SD, the slope should
        fall to ${fixed(predicted)}.`,
    })[use],
});
