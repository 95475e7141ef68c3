import type { Engine } from '../../engine/engine.ts';
import { exercise } from '../exercise.ts';

const integrate = (engine: Engine, texture: number, textureSd: number, stereo: number, stereoSd: number) =>
  engine.integrateCues({ texture: { mean: texture, sd: textureSd }, stereo: { mean: stereo, sd: stereoSd } });

export const slantForTheTask = exercise({
  id: 'slant-for-the-task',
  given: { imageHeight: [0.4, 0.45, 0.55], priorSlant: [40, 45, 50] },
  async solve(engine, { imageHeight, priorSlant }) {
    const { marginalMode, mode } = await engine.judgeDisc({
      observer: { priorMean: { slant: priorSlant, height: 1 }, priorSd: { slant: 25, height: 0.5 }, noiseSd: 0.06 },
      loss: { shape: 'window', tolerance: { slant: 0.1, height: 1.5 } },
      imageHeight,
      slant: 0,
      upTo: 'likelihood',
      mapSide: 2,
    });
    return {
      answer: marginalMode,
      unit: 'degrees',
      tolerance: 1.5,
      peak: mode.slant,
      mistakes: { 'joint-peak': mode.slant },
    };
  },
});

export const weighTwoCues = exercise({
  id: 'weigh-two-cues',
  given: { texture: [56, 60, 64], textureSd: [8, 9, 10], stereo: [36, 40], stereoSd: [3, 4, 5] },
  async solve(engine, { texture, textureSd, stereo, stereoSd }) {
    const [{ posterior, textureWeight }, swapped, unsquared] = await Promise.all([
      integrate(engine, texture, textureSd, stereo, stereoSd),
      integrate(engine, texture, stereoSd, stereo, textureSd),
      integrate(engine, texture, Math.sqrt(textureSd), stereo, Math.sqrt(stereoSd)),
    ]);
    return {
      answer: posterior.mean,
      unit: 'degrees',
      tolerance: 0.3,
      textureWeight,
      mistakes: { swapped: swapped.posterior.mean, unsquared: unsquared.posterior.mean },
    };
  },
});

export const predictTheJnd = exercise({
  id: 'predict-the-jnd',
  given: { textureJnd: [10, 12, 14], stereoJnd: [6, 7, 8] },
  async solve(engine, { textureJnd, stereoJnd }) {
    // Every JND is the same multiple of its SD, so JNDs combine as SDs do.
    const { posterior } = await integrate(engine, 0, textureJnd, 0, stereoJnd);
    return {
      answer: posterior.sd,
      unit: 'degrees',
      tolerance: 0.15,
      mistakes: { 'better-cue': stereoJnd, 'one-surface': posterior.sd / Math.SQRT2 },
    };
  },
});

export const shadowOrPaint = exercise({
  id: 'shadow-or-paint',
  given: { patch: [-1, -0.8, -0.6], surround: [-2, -1.8] },
  async solve(engine, { patch, surround }) {
    const request = { patch: { mean: patch, sd: 0.25 }, paintSd: 1, lightSd: 1 };
    const [alone, both] = await Promise.all([
      engine.judgeLightness(request),
      engine.judgeLightness({ ...request, surround: { mean: surround, sd: 0.3 } }),
    ]);
    const answer = both.paint.mean > 0 ? 'lighter' : 'darker';
    return { answer, alone: alone.paint.mean, paint: both.paint.mean, light: both.light.mean };
  },
});
