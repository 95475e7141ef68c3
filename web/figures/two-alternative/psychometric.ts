import type { ExperimentFit } from '../../analysis/experiment-runs.ts';
import { dots, guide, handle, line, panel, rule } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import {
  correctAxis,
  CURVE_LEVELS,
  INTENSITY_AXIS,
  trialsSlider,
  varianceSlider,
  VINCENT_LEVELS,
} from '../common/vincent.ts';
import { noOwnRun, OWN_INSTEAD, ownFit, ownMarks, ownToggle, watchChoice } from '../experiment-runs/own.ts';
import { figure } from '../figure.ts';
import { count, percent, significant } from '../../words/format.ts';
import { seed } from '../parameters.ts';

const COMPARED_VARIANCES = [0.25, 4];

/** The level in the lab that is an intensity of 1 here. */
const unitOf = ({ run }: ExperimentFit) => (run.task === 'tone' ? 0.01 : 0.1);

function ofOwn(mine?: ExperimentFit): string {
  if (!mine) return noOwnRun('2afc');
  const variance = ((mine.parameters.threshold?.median ?? NaN) / unitOf(mine)) ** 2;
  return t`The points are your own answers, with a level of ${percent(unitOf(mine))} as intensity 1. A variance near
    ${significant(variance, 2)} puts the curve through your threshold: the stimulus’s noise and yours together.`;
}

/** Vincent (2015), Figure 4. */
export const psychometric = figure({
  id: 'psychometric',
  title: t`More noise needs more signal`,
  parameters: { variance: varianceSlider(), trials: trialsSlider(), seed: seed(4), own: ownToggle() },
  layout: { wide: { areas: ['curve'], heights: [320] } },

  async compute(engine, { variance, trials, seed, own }) {
    const curveAt = (variance: number, levels = CURVE_LEVELS) =>
      engine.performance({ model: 'sdt', parameters: { variance }, levels });
    // The curve is gripped where the intensity is one standard deviation of the decision variable.
    const gripLevel = Math.sqrt(2 * variance);
    const [{ observed }, marked, curve, ...compared] = await Promise.all([
      engine.simulate({ model: 'sdt', parameters: { variance }, levels: VINCENT_LEVELS, trials, seed }),
      curveAt(variance, [1, gripLevel]),
      curveAt(variance),
      ...COMPARED_VARIANCES.map((other) => curveAt(other)),
    ]);
    const mine = own ? await ownFit(engine, ['2afc', 'two-noises', 'tone']) : undefined;
    const [correctAtOne = NaN, atGrip] = marked.y;
    return { curve, compared, observed, correctAtOne, grip: { x: gripLevel, y: atGrip }, mine };
  },

  watch: watchChoice,

  draw: ({ curve, compared, observed, grip, mine }, { variance }, ifShown) => ({
    curve: panel({
      x: INTENSITY_AXIS,
      y: correctAxis(observed.y, mine?.observed?.y ?? []),
      marks: [
        guide(rule({ y: 0.5 }, { role: 'muted', dash: 'dotted', label: t`Chance` })),
        ...compared.map(
          (other, i) =>
            COMPARED_VARIANCES[i] !== variance &&
            line(other, { role: 'muted', width: 1, label: `σ² = ${COMPARED_VARIANCES[i] ?? ''}` }),
        ),
        line(curve, { role: 'noise', width: 2.5, label: `σ² = ${ifShown('variance', variance)}` }),
        ...(mine ? ownMarks(mine, 1 / unitOf(mine)) : [dots(observed, { label: t`Simulated data` })]),
        handle(grip, { dragX: { parameter: 'variance', toValue: (level) => level ** 2 / 2 }, role: 'noise' }),
      ],
    }),
  }),

  describe: ({ correctAtOne, mine }, { variance, trials, own }, ifShown) =>
    sentences(
      t`With noise of variance ${ifShown('variance', significant(variance, 2))}, a signal of intensity 1 is found
        ${percent(correctAtOne)} of the time.`,
      own ? ofOwn(mine) : t`Each point is ${ifShown('trials', count(trials))} simulated trials.`,
      mine?.whose,
    ),

  idle: [{ controls: ['trials', 'seed'], when: ({ own }, values) => own && Boolean(values?.mine), why: OWN_INSTEAD }],
});
