import { dots, line, panel } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import {
  correctAxis,
  CURVE_LEVELS,
  INTENSITY_AXIS,
  trialsSlider,
  varianceSlider,
  VINCENT_LEVELS,
} from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { percent, significant } from '../../words/format.ts';
import { seed } from '../parameters.ts';
import { beliefSlider, chanceOfFirstSlider, odds } from './odds.ts';

/** Vincent (2015), Figure 13. */
export const wrongPrior = figure({
  id: 'wrong-prior',
  title: t`What a wrong belief costs`,
  parameters: {
    belief: beliefSlider(0.75),
    chanceOfFirst: chanceOfFirstSlider(0.5),
    variance: varianceSlider(),
    trials: trialsSlider({ value: 2000, folded: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['curve cost'], heights: [320], widths: [3, 2] } },

  async compute(engine, { belief, chanceOfFirst, variance, trials, seed }) {
    const request = (belief: number) => ({ model: 'ideal', parameters: { variance, belief }, chanceOfFirst });
    // One seed for both, so that the two observers answer the very same trials.
    const simulated = (belief: number) => engine.simulate({ ...request(belief), levels: VINCENT_LEVELS, trials, seed });
    const [exact, ideal, believer] = await Promise.all([
      engine.shortfall({ ...request(belief), levels: CURVE_LEVELS, benchmark: { variance, belief: chanceOfFirst } }),
      simulated(chanceOfFirst),
      simulated(belief),
    ]);
    return { ...exact, points: { ideal: ideal.observed, believer: believer.observed } };
  },

  draw: ({ benchmark, observer, cost, worst, points }, { belief, chanceOfFirst }, ifShown) => ({
    curve: panel({
      title: t`Exact curves, simulated points`,
      x: INTENSITY_AXIS,
      y: correctAxis(observer.y, points.ideal.y, points.believer.y),
      marks: [
        line(benchmark, {
          role: 'posterior',
          label: t`Ideal: believes ${ifShown('chanceOfFirst', odds(chanceOfFirst))}`,
        }),
        line(observer, { role: 'prior', dash: 'dashed', label: t`Believes ${ifShown('belief', odds(belief))}` }),
        dots(points.ideal, { role: 'posterior', name: t`Ideal, simulated` }),
        dots(points.believer, { role: 'prior', shape: 'square', hollow: true, name: t`Believer, simulated` }),
      ],
    }),
    cost: panel({
      title: t`The gap between them`,
      x: INTENSITY_AXIS,
      y: { label: t`Correct answers lost`, domain: [0, worst.cost > 0.39 ? 1 : 0.4], format: percent },
      marks: [line(cost, { role: 'prior', name: t`Cost` })],
    }),
  }),

  describe({ worst }, { belief, chanceOfFirst }, ifShown) {
    if (belief === chanceOfFirst)
      return ifShown(
        ['belief', 'chanceOfFirst'],
        t`This belief matches the world, so it costs nothing: the two observers are the same.`,
        t`This belief costs nothing.`,
      );
    const guessesWorse = chanceOfFirst !== 0.5 && (belief - 0.5) * (chanceOfFirst - 0.5) <= 0;
    const where = guessesWorse
      ? t`with the faintest signals, where only the prior can help`
      : t`near intensity ${significant(worst.level, 2)}`;
    return t`Believing ${ifShown('belief', odds(belief))} when the odds are
      ${ifShown('chanceOfFirst', odds(chanceOfFirst))} costs up to ${percent(worst.cost, 1)} of trials, ${where}. A
      strong signal overrides the belief.`;
  },
});
