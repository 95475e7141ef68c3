import { dot, dots, handle, line, panel } from '../../plot/index.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent } from '../../words/format.ts';
import { slider } from '../parameters.ts';

/** Observer S.S. in Table V of Hecht, Shlaer and Pirenne (1942). */
const HECHT_DATA = {
  photons: [24.1, 37.6, 58.6, 91.0, 141.9, 221.3],
  seen: [0, 0.04, 0.18, 0.54, 0.94, 1],
  flashes: 50,
};

/** The two strengths that lie on either side of the threshold, short of the curve's flat ends. */
const TWO_FLASHES = { dim: 58.6, bright: 141.9, seenDim: 0.18, seenBright: 0.94 };

export const quantumEfficiency = figure({
  id: 'quantum-efficiency',
  title: t`How few photons can be seen?`,
  parameters: {
    criterion: slider(t`Criterion K`, { min: 1, max: 30, value: 2, step: 1, role: 'series4' }),
    threshold: slider(t`Photons for 50% seen`, { min: 40, max: 200, value: 85, step: 1, role: 'signal' }),
    dark: slider(t`Dark events D`, { min: 0, max: 10, value: 0, step: 0.5, role: 'noise' }),
  },
  layout: { wide: { areas: ['seeing misfit'], heights: [310], widths: [5, 4] } },

  async compute(engine, parameters) {
    const [seeing, twoFlashes] = await Promise.all([
      engine.frequencyOfSeeing({ ...HECHT_DATA, ...parameters }),
      engine.twoFlashes(TWO_FLASHES),
    ]);
    return { ...seeing, twoFlashes };
  },

  draw: ({ curve, misfits, share, misfit }, { criterion, threshold }, ifShown) => ({
    seeing: panel({
      title: t`Frequency of seeing`,
      x: { label: t`Mean photons at the cornea`, domain: [15, 400], log: true, ticks: [20, 50, 100, 200, 400] },
      y: { label: t`Flashes seen`, domain: [0, 1.04], format: percent },
      marks: [
        line(curve, { role: 'series4', label: `K = ${ifShown('criterion', criterion)}` }),
        dots({ x: HECHT_DATA.photons, y: HECHT_DATA.seen }, { radius: 4, label: t`Observer S.S.` }),
        handle({ x: threshold, y: 0.5 }, { dragX: 'threshold', role: 'series4' }),
      ],
    }),
    misfit: panel({
      title: t`Each criterion from 1 to 30`,
      x: { label: t`Share of photons caught, q`, domain: [0, 0.4], format: percent },
      y: { label: t`Misfit (deviance)`, domain: [0.3, 500], log: true, ticks: [1, 10, 100] },
      marks: [
        dots(misfits, { role: 'muted', hollow: true, radius: 2.5, name: t`Each criterion` }),
        dot({ x: share, y: misfit }, { role: 'series4', radius: 5, label: `K = ${ifShown('criterion', criterion)}` }),
      ],
    }),
  }),

  describe: ({ share, misfit, bestCriterion, bestShare }, { criterion }, ifShown) =>
    sentences(
      share > 0
        ? plural(ifShown('criterion', criterion, 0))`A counter that needs ${ifShown('criterion', count(criterion))}
          [event|events] must catch ${percent(share, 1)} of the photons, and its misfit is ${fixed(misfit, 1)}.`
        : t`Dark events alone reach a criterion of ${ifShown('criterion', criterion)} on most trials.`,
      t`With this threshold and these dark events, the best fit needs ${bestCriterion} and catches
        ${percent(bestShare, 1)}.`,
    ),
});
