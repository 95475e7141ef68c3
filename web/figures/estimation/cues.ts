// What the figures about texture and stereo share.
import type { Axis } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { slider } from '../parameters.ts';

/** Both cues are likelihoods, so they share its colour and differ in their dashes. */
export const TEXTURE = { role: 'likelihood', label: t`Texture` } as const;
export const STEREO = { role: 'likelihood', dash: 'dashed', label: t`Stereo` } as const;

export const SLANT_AXIS: Axis = { label: t`Slant (°)`, domain: [10, 80] };

export const slantSlider = (label: string, value: number) =>
  slider(label, { min: 25, max: 65, value, step: 0.5, unit: '°' });

export const noiseSlider = (label: string, value: number) =>
  slider(label, { min: 3, max: 12, value, step: 0.1, unit: '°', role: 'noise' });

export const priorSdSlider = (value: number) =>
  slider(t`Prior SD`, { min: 4, max: 30, value, step: 0.5, unit: '°', role: 'prior' });
