import type { Layout } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { fixed } from '../../words/format.ts';
import { choice, slider } from '../parameters.ts';
import {
  likelihoodPanel,
  lossPanel,
  marginalPanel,
  posteriorPanel,
  priorPanel,
  riskPanel,
  shapesPanel,
  sidePanel,
} from './slant-panels.ts';

/** The core works on 256 cells a side. Sending and painting them all would nearly double the time to redraw. */
const MAP_SIDE = 128;

const LAYOUTS = {
  likelihood: {
    wide: { areas: ['side shapes likelihood'], heights: [260], widths: [4, 3, 4] },
    narrow: { areas: ['side side', 'shapes likelihood'], heights: [170, 220], widths: [2, 3] },
  },
  posterior: {
    wide: { areas: ['likelihood prior posterior'], heights: [260] },
    narrow: { areas: ['likelihood prior', 'posterior posterior'], heights: [190, 240] },
  },
  risk: {
    wide: { areas: ['likelihood prior posterior', 'loss risk marginal'], heights: [220, 220] },
    narrow: { areas: ['likelihood prior', 'posterior loss', 'risk marginal'], heights: [180, 180, 180] },
  },
} satisfies Record<string, Layout>;

const OF_PRIOR = { role: 'prior', folded: true } as const;
const OF_LOSS = { role: 'loss', folded: true } as const;

const inWords = ({ slant, height }: { slant: number; height: number }, angle = fixed(slant, 0)) =>
  t`a slant of ${angle}° and a height of ${fixed(height)}`;

/** Kersten and Mamassian (2009), Figure 3. */
export const slant = figure({
  id: 'slant',
  title: t`One image, many discs`,
  parameters: {
    upTo: choice(t`Go as far as the`, { likelihood: t`Likelihood`, posterior: t`Posterior`, risk: t`Risk` }),
    imageHeight: slider(t`Image height x`, { min: 0.2, max: 1, value: 0.5, step: 0.01, role: 'likelihood' }),
    noiseSd: slider(t`Noise SD σ`, { min: 0.03, max: 0.4, value: 0.06, step: 0.01, role: 'noise' }),
    slant: slider(t`Turn the disc`, { min: 0, max: 80, value: 60, step: 1, unit: '°', role: 'truth', folded: true }),
    priorSlant: slider(t`Prior mean of slant`, { min: 0, max: 90, value: 45, step: 1, unit: '°', ...OF_PRIOR }),
    priorHeight: slider(t`Prior mean of height`, { min: 0.2, max: 2.8, value: 1, step: 0.01, ...OF_PRIOR }),
    priorSlantSd: slider(t`Prior SD of slant`, { min: 5, max: 40, value: 25, step: 1, unit: '°', ...OF_PRIOR }),
    priorHeightSd: slider(t`Prior SD of height`, { min: 0.1, max: 1, value: 0.5, step: 0.01, ...OF_PRIOR }),
    loss: choice(t`Loss`, { window: t`Window`, squared: t`Squared error` }, OF_LOSS),
    slantTolerance: slider(t`Tolerance in slant`, { min: 0.1, max: 40, value: 10, step: 0.1, unit: '°', ...OF_LOSS }),
    heightTolerance: slider(t`Tolerance in height`, { min: 0.005, max: 1.5, value: 0.2, step: 0.005, ...OF_LOSS }),
  },
  layout: ({ upTo }) => LAYOUTS[upTo],

  compute: (engine, { upTo, imageHeight, noiseSd, slant, loss, slantTolerance, heightTolerance, ...prior }) =>
    engine.judgeDisc({
      observer: {
        priorMean: { slant: prior.priorSlant, height: prior.priorHeight },
        priorSd: { slant: prior.priorSlantSd, height: prior.priorHeightSd },
        noiseSd,
      },
      loss: { shape: loss, tolerance: { slant: slantTolerance, height: heightTolerance } },
      imageHeight,
      slant,
      upTo,
      mapSide: MAP_SIDE,
    }),

  draw(judged, { upTo, imageHeight, priorSlant, priorHeight, loss, slantTolerance, heightTolerance }) {
    const likelihood = likelihoodPanel(judged, upTo === 'likelihood');
    if (upTo === 'likelihood') {
      const { candidate } = judged;
      return { side: sidePanel(candidate, imageHeight), shapes: shapesPanel(candidate, imageHeight), likelihood };
    }
    const prior = priorPanel(judged, { slant: priorSlant, height: priorHeight });
    if (upTo === 'posterior') return { likelihood, prior, posterior: posteriorPanel(judged) };
    const tolerance = { slant: slantTolerance, height: heightTolerance };
    const isWindow = loss === 'window';
    return {
      likelihood,
      prior,
      posterior: posteriorPanel(judged, isWindow ? tolerance : undefined),
      loss: lossPanel(judged, tolerance, isWindow),
      risk: riskPanel(judged, isWindow),
      marginal: marginalPanel(judged),
    };
  },

  describe: ({ candidate, mode, estimate, marginalMode }, { upTo, imageHeight }, ifShown) =>
    ({
      likelihood: t`A disc with ${inWords(candidate, ifShown('slant', fixed(candidate.slant, 0)))} casts an image
        ${ifShown('imageHeight', fixed(imageHeight))} high. So does every other disc along the ridge.`,
      posterior: t`The image alone can’t choose among the discs on the ridge. With the prior, the most probable has
        ${inWords(mode)}.`,
      risk: t`The risk is least at ${inWords(estimate)}. The joint posterior peaks at ${fixed(mode.slant, 0)}°, and the
        posterior for slant alone at ${fixed(marginalMode, 0)}°.`,
    })[upTo],

  idle: [
    { controls: ['slant'], when: ({ upTo }) => upTo !== 'likelihood', why: t`Only for “Likelihood”.` },
    {
      controls: ['priorSlant', 'priorHeight', 'priorSlantSd', 'priorHeightSd'],
      when: ({ upTo }) => upTo === 'likelihood',
      why: t`Needs “Posterior” or “Risk”.`,
    },
    {
      controls: ['loss', 'slantTolerance', 'heightTolerance'],
      when: ({ upTo }) => upTo !== 'risk',
      why: t`Needs “Risk”.`,
    },
  ],
});
