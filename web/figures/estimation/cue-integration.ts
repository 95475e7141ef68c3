import type { ResultOf } from '../../engine/engine.ts';
import { area, bar, bars, dot, line, panel, text } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { degrees, percent } from '../../words/format.ts';
import { toggle } from '../parameters.ts';
import { densityAxis, peakHandle } from '../common/density.ts';
import { noiseSlider, priorSdSlider, SLANT_AXIS, slantSlider, STEREO, TEXTURE } from './cues.ts';

type Integration = ResultOf<'integrateCues'>;

const curvesPanel = ({ texture, stereo, prior, posterior }: Integration) =>
  panel({
    x: SLANT_AXIS,
    y: densityAxis(0.22),
    marks: [
      area(posterior.curve, { role: 'posterior', outline: true, label: t`Posterior` }),
      prior && line(prior.curve, { role: 'prior', dash: 'dotted', label: t`Prior` }),
      line(texture.curve, TEXTURE),
      line(stereo.curve, STEREO),
      peakHandle(texture, 'texture', 'textureSd', 'likelihood'),
      peakHandle(stereo, 'stereo', 'stereoSd', 'likelihood'),
      prior && peakHandle(prior, 'priorMean', 'priorSd', 'prior'),
    ],
  });

function weightsPanel({ textureWeight, stereoWeight, priorWeight }: Integration) {
  const weights = [textureWeight, stereoWeight, priorWeight];
  const style = { horizontal: true, width: 0.6 };
  return panel({
    title: t`Who gets the say?`,
    x: { label: t`Weight`, domain: [0, 1.15], ticks: [0, 0.5, 1], format: percent },
    y: { categories: [t`Texture`, t`Stereo`, t`Prior`] },
    marks: [
      bars({ x: [textureWeight, stereoWeight], y: [0, 1] }, { ...style, role: 'likelihood', name: t`Cues’ weights` }),
      bar({ x: priorWeight, y: 2 }, { ...style, role: 'prior', name: t`Prior’s weight` }),
      ...weights.map((x, y) => text({ x, y }, percent(x), { align: 'start', dx: 5 })),
    ],
  });
}

const blendsPanel = ({ blends, bestBlendWeight, bestBlendSd }: Integration) =>
  panel({
    title: t`An average of the two cues`,
    x: { label: t`Weight on texture`, domain: [0, 1], format: percent },
    y: { label: t`Its SD (°)`, domain: [0, 13] },
    marks: [
      line(blends, { role: 'muted', name: t`Averages` }),
      dot({ x: bestBlendWeight, y: bestBlendSd }, { role: 'posterior', radius: 4.5, label: t`Best` }),
    ],
  });

/** Kersten and Mamassian (2009), the optimal weighting of cues. */
export const cueIntegration = figure({
  id: 'cue-integration',
  title: t`Weighing two cues`,
  parameters: {
    textureSd: noiseSlider(t`Texture noise SD`, 8),
    stereoSd: noiseSlider(t`Stereo noise SD`, 4),
    withPrior: toggle(t`Add a prior`, { role: 'prior' }),
    texture: { ...slantSlider(t`Texture says`, 55), role: 'likelihood', folded: true },
    stereo: { ...slantSlider(t`Stereo says`, 40), role: 'likelihood', folded: true },
    priorMean: { ...slantSlider(t`Prior mean`, 30), role: 'prior', folded: true },
    priorSd: { ...priorSdSlider(8), folded: true },
  },
  layout: { wide: { areas: ['curves curves', 'weights blends'], heights: [250, 200] }, stacked: [230, 150, 200] },

  compute: (engine, { texture, textureSd, stereo, stereoSd, withPrior, priorMean, priorSd }) =>
    engine.integrateCues({
      texture: { mean: texture, sd: textureSd },
      stereo: { mean: stereo, sd: stereoSd },
      prior: withPrior ? { mean: priorMean, sd: priorSd } : undefined,
    }),

  draw: (values) => ({ curves: curvesPanel(values), weights: weightsPanel(values), blends: blendsPanel(values) }),

  describe: ({ texture, stereo, prior, posterior }, _, ifShown) =>
    sentences(
      t`Texture says ${ifShown('texture', degrees(texture.mean))} and stereo
        ${ifShown('stereo', degrees(stereo.mean))}.`,
      prior
        ? t`With the prior they give ${degrees(posterior.mean)}, with an SD of ${degrees(posterior.sd)}: narrower than
          either cue alone.`
        : t`Together they give ${degrees(posterior.mean)}, with an SD of ${degrees(posterior.sd)}: narrower than either
          cue alone.`,
    ),

  idle: [{ controls: ['priorMean', 'priorSd'], when: ({ withPrior }) => !withPrior, why: t`Needs “Add a prior”.` }],
});
