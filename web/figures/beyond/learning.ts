import { area, dot, handle, heatMap, line, panel, rug, text } from '../../plot/index.ts';
import { plural, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, degrees } from '../../words/format.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';
import { DIRECTION_AXIS } from './axes.ts';

const FIRST_GUESS = { mean: 0, spread: 10 };
const RUG = -0.006;
const OF_WORLD = { step: 0.5, unit: '°', role: 'truth', folded: true } as const;

/** Kersten and Mamassian (2009), Related Areas: optimal learning. */
export const learning = figure({
  id: 'learning',
  title: t`Learning a prior`,
  parameters: {
    birds: playhead(t`Birds seen`, { max: 60, perSecond: 4, value: 0 }),
    worth: slider(t`First guess’s worth, in birds`, { min: 1, max: 50, value: 2, step: 1, role: 'prior' }),
    worldMean: slider(t`True mean`, { min: -20, max: 20, value: 12, ...OF_WORLD }),
    worldSd: slider(t`True SD`, { min: 4, max: 15, value: 5, ...OF_WORLD }),
    seed: { ...seed(), folded: true },
  },
  layout: { wide: { areas: ['belief prior'], heights: [290] }, stacked: [230, 230] },

  compute: (engine, { birds, worth, worldMean, worldSd, seed }) =>
    engine.learnPrior({ learner: { ...FIRST_GUESS, experience: worth }, worldMean, worldSd, trials: birds, seed }),

  draw({ states, directions: x, world, predictive, sds, belief }, { worldMean, worldSd }) {
    const truth = { x: worldMean, y: worldSd };
    const stated = ['worldMean', 'worldSd'];
    return {
      belief: panel({
        title: t`What kind of wood is this?`,
        x: { ...DIRECTION_AXIS, label: t`Mean direction m (°)` },
        y: { label: t`SD of directions τ (°)`, domain: [0, 24] },
        marks: [
          heatMap({ x, y: sds, values: belief }, { role: 'posterior', name: t`Posterior` }),
          dot(truth, { role: 'truth', name: t`Truth`, states: stated }),
          text(truth, t`Truth`, { role: 'truth', align: 'start', dx: 16, states: stated }),
          handle(truth, { dragX: 'worldMean', dragY: 'worldSd', role: 'truth' }),
        ],
      }),
      prior: panel({
        title: t`Where will the next bird be?`,
        x: DIRECTION_AXIS,
        y: densityAxis(0.125, 2 * RUG),
        marks: [
          area({ x, y: predictive }, { role: 'prior', outline: true, label: t`Learnt prior` }),
          line({ x, y: world }, { role: 'truth', dash: 'dashed', label: t`Truth`, states: stated }),
          rug(states, { height: RUG, radius: 2.5, opacity: 0.5, name: t`Birds seen` }),
        ],
      }),
    };
  },

  describe({ learner }, { birds, worldMean, worldSd }, ifShown) {
    const seen = ifShown('birds', birds, 0);
    return plural(seen)`After ${ifShown('birds', count(birds))} [bird|birds], the listener puts the mean at
      ${degrees(learner.mean)} and the SD at ${degrees(learner.spread)}. The truth is
      ${ifShown('worldMean', degrees(worldMean))} and ${ifShown('worldSd', degrees(worldSd))}.`;
  },

  idle: [{ controls: ['seed'], when: ({ birds }) => birds === 0, why: t`No bird has been seen yet.` }],
});
