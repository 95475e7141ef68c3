import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { slider } from '../parameters.ts';
import { CONTEST_LAYOUT, contestOf, contestPanels, intensitySlider, scores, withClouds } from './contest.ts';
import { chanceOfFirstSlider } from './odds.ts';

const believedSlider = (location: number, value: number) =>
  slider(t`Believed variance at ${location}`, { min: 0.1, max: 10, value, log: true, role: 'noise' });

/** Vincent (2015), Section 1.2: faultless inference from a faulty generative model. */
export const wrongModel = figure({
  id: 'wrong-model',
  title: t`A wrong model of your own noise`,
  parameters: {
    believedFirst: believedSlider(1, 1),
    believedSecond: believedSlider(2, 5),
    chanceOfFirst: chanceOfFirstSlider(0.5),
    intensity: intensitySlider(2),
  },
  layout: CONTEST_LAYOUT,

  compute: (engine, { believedFirst, believedSecond, ...task }) =>
    withClouds(engine, task, engine.wrongModel({ contest: contestOf(task), believedFirst, believedSecond })),

  draw: (shown, { intensity }) => contestPanels(shown, intensity, { ideal: t`Ideal`, observer: t`Mistaken` }),

  describe(shown, { believedFirst, believedSecond, chanceOfFirst }, ifShown) {
    const { own, ideal } = scores(shown);
    // Each of the explanations below says something of these values.
    if (!ifShown.all('believedFirst', 'believedSecond', 'chanceOfFirst'))
      return t`This observer is right on ${own} of trials at this intensity, against ${ideal} for the ideal.`;
    if (believedFirst !== believedSecond)
      return t`Trusting one location more tilts the line: the mistaken observer is right on ${own} of trials at this
        intensity, against ${ideal} for the ideal.`;
    if (believedFirst === 1) return t`The true variance is 1 at both locations, so this observer is the ideal one.`;
    return chanceOfFirst === 0.5
      ? t`This model is wrong, yet costs nothing: with even odds, the larger observation wins whatever the variance.`
      : t`Misjudging the noise gives the prior the wrong weight and shifts the line: the mistaken observer is right on
        ${own} of trials at this intensity, against ${ideal} for the ideal.`;
  },
});
