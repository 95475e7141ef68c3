import { line } from '../../plot/index.ts';
import { plural, t } from '../../words/index.ts';
import { refined } from '../common/refined.ts';
import { figure } from '../figure.ts';
import { count } from '../../words/format.ts';
import { choice, seed } from '../parameters.ts';
import {
  BLOCK_LEVELS,
  blockDots,
  blockSlider,
  CURVE_LEVELS,
  curvePanel,
  curveRequest,
  estimateInDecibels,
  fittedMarks,
  inDecibels,
  OBSERVER,
  runStudy,
  STEADY,
  truthLine,
  WITH_CURVE,
} from './study.ts';

const PRIORS: Record<'default' | 'vague' | 'confident', Record<string, string>> = {
  default: {},
  vague: { threshold: 'normal(10, 100)', width: 'uniform(0, 200)' },
  confident: { threshold: 'normal(5, 0.5)' },
};

const PRIORS_IN_PROSE = { default: t`default`, vague: t`vague`, confident: t`confident` };

const drawnCurve = (y: ArrayLike<number>, i: number) =>
  line({ x: CURVE_LEVELS, y }, { role: 'prior', width: 1, opacity: 0.6, name: t`Draw ${i + 1}` });

export const priorCheck = figure({
  id: 'prior-check',
  title: t`What does the prior expect?`,
  parameters: {
    prior: choice(t`Prior`, { default: t`Default`, vague: t`Vague`, confident: t`Confident` }, { role: 'prior' }),
    trials: blockSlider(30),
    seed: seed(),
  },
  layout: { wide: { areas: ['before after'], heights: [290] }, stacked: [240, 240] },

  async *compute(engine, { prior, trials, seed }) {
    const { cells, truth } = await runStudy(engine, { observer: OBSERVER, levels: BLOCK_LEVELS, trials, seed });
    const priors = PRIORS[prior];
    const request = curveRequest(cells, { priors, ...STEADY, include: ['priorCurves'], seed, ...WITH_CURVE });
    for await (const [fit] of refined(engine, [request])) yield { cells, truth, fit };
  },

  draw: ({ cells, truth, fit }) => ({
    before: curvePanel(t`Observers drawn from the prior`, (fit.priorCurves ?? []).map(drawnCurve)),
    after: curvePanel(t`After the data`, [...fittedMarks(fit), truthLine(truth), blockDots(cells)]),
  }),

  describe: ({ fit }, { prior }, ifShown) =>
    plural(fit.data.trials)`With the ${ifShown('prior', PRIORS_IN_PROSE[prior])} prior and
      ${ifShown('trials', count(fit.data.trials))} [trial|trials], the threshold is
      ${estimateInDecibels(fit, 'threshold')}. The truth is ${inDecibels(OBSERVER.threshold)}.`,
});
