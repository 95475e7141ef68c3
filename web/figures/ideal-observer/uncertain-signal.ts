import { t } from '../../words/index.ts';
import { VINCENT_LEVELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { CONTEST_LAYOUT, contestOf, contestPanels, intensitySlider, scores, withClouds } from './contest.ts';
import { chanceOfFirstSlider } from './odds.ts';

/** The observer of Vincent's (2015) Figure 12, no longer told each trial's intensity. */
export const uncertainSignal = figure({
  id: 'uncertain-signal',
  title: t`Not knowing the intensity`,
  parameters: {
    chanceOfFirst: chanceOfFirstSlider(0.75),
    intensity: intensitySlider(1.5),
  },
  layout: CONTEST_LAYOUT,

  compute: (engine, task) =>
    withClouds(engine, task, engine.uncertainSignal({ contest: contestOf(task), interleaved: VINCENT_LEVELS })),

  draw: (shown, { intensity }) => contestPanels(shown, intensity, { ideal: t`Told Δμ`, observer: t`Not told` }),

  describe: (shown, { chanceOfFirst }, ifShown) =>
    ifShown.all('chanceOfFirst') && chanceOfFirst === 0.5
      ? t`With even odds, not knowing the intensity costs nothing: both observers pick the larger observation.`
      : t`One line must serve every intensity. Untold, the observer is right on ${scores(shown).own} of trials at this
        intensity, against ${scores(shown).ideal} if told.`,
});
