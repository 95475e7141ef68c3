import { inScope } from '../../analysis/joint.ts';
import type { RequestOf } from '../../engine/engine.ts';
import type { Estimate } from '../../analysis/verdicts.ts';
import { dots, numbered, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { seed, slider } from '../parameters.ts';
import { whiskers } from '../common/whiskers.ts';
import { BLOCK_LEVELS, blockSlider, CURVE, curveRequest, OBSERVER, spanInDecibels } from './study.ts';

/** Each observer's trials in a block, as a multiple of the first's. */
const PATIENCE = [1, 1, 1, 1, 8, 8, 8, 8];
/** With the rest of the curve known, any difference between the two fits comes from pooling thresholds. */
const KNOWN = { width: OBSERVER.width, ceiling: OBSERVER.ceiling, overdispersion: 0 };

/** How far to each side of an observer's truth their two estimates stand. */
const DODGE = 0.22;

export const shrinkage = figure({
  id: 'shrinkage',
  title: t`Borrowing from the other observers`,
  parameters: {
    spread: slider(t`SD between observers`, { min: 0, max: 4, value: 1, step: 0.25, unit: t`dB`, role: 'truth' }),
    trials: { ...blockSlider(6), label: t`Trials in a short block` },
    seed: seed(),
  },
  layout: { wide: { areas: ['observers'], heights: [330] } },

  async *compute(engine, { spread, trials, seed }) {
    const study = { observer: OBSERVER, levels: BLOCK_LEVELS, thresholdSd: spread, seed };
    const people = await Promise.all(
      PATIENCE.map((times, person) => engine.runBlocks({ ...study, trials: times * trials, person })),
    );
    const aloneWith = async (options: Partial<RequestOf<'fit'>>) => {
      const fits = people.map(({ cells }) => engine.fit(curveRequest(cells, { fix: KNOWN, ...options })));
      return (await Promise.all(fits)).flatMap(({ parameters }) => parameters.threshold ?? []);
    };
    const truths = people.map(({ threshold }) => threshold);
    const none: Estimate[] = [];
    // The joint fit takes many frames, so short separate fits are shown meanwhile.
    const alone = await aloneWith({ draws: 250 });
    yield { truths, alone, together: none, population: none[0], between: none[0], isPooling: true };

    const groups = people.map(({ cells }, observer) => ({ name: String(observer + 1), cells, condition: 0, observer }));
    const [joint, fits] = await Promise.all([
      engine.jointFit({ model: 'psychometric', groups, pool: true, fix: KNOWN, curve: CURVE }),
      aloneWith({}),
    ]);
    const pooled = (scope: 'population' | 'spread' | 'group', index = 0) =>
      joint.converged ? inScope(joint, joint.parameters, scope, index).threshold : undefined;
    const [population, between] = [pooled('population'), pooled('spread')];
    // Someone who is set apart from the population keeps their own estimate.
    const together = (joint.converged ? fits : []).map((own, person) => pooled('group', person) ?? own);
    yield { truths, alone: fits, together, population, between, isPooling: false };
  },

  draw: ({ truths, alone, together, population, isPooling }, { trials }, ifShown) => ({
    observers: panel({
      key: true,
      x: {
        label: t`Trials in each observer’s blocks`,
        categories: PATIENCE.map((times) => ifShown('trials', String(times * trials), `${times}n`)),
      },
      y: { label: t`Threshold (dB)`, domain: [0, 20] },
      marks: [
        // In the key from the start, so that the plot doesn't move when it comes.
        (population ?? isPooling) &&
          rule({ y: population?.median ?? NaN }, { role: 'posterior', dash: 'dotted', label: t`Population’s mean` }),
        whiskers(alone, { nudge: (x) => x - DODGE, role: 'muted', hollow: true, label: t`Alone` }),
        whiskers(together, { nudge: (x) => x + DODGE, role: 'posterior', shape: 'square', label: t`Together` }),
        dots(numbered(truths), { role: 'truth', shape: 'triangle', label: t`Truth` }),
      ],
    }),
  }),

  describe: ({ population, between, isPooling }) =>
    population && between
      ? t`Fitted together, the observers put the population’s mean at ${spanInDecibels(population.eti)}, and the
        SD between people at ${spanInDecibels(between.eti)} (95% intervals).`
      : isPooling
        ? t`These are rough fits of each observer alone. The joint fit is still running.`
        : t`The joint fit has not converged, so only the separate fits are shown. Try a new random draw.`,
});
