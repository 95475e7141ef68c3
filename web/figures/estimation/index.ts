import { cueIntegration } from './cue-integration.ts';
import { explainingAway } from './explaining-away.ts';
import { responseDistribution } from './response-distribution.ts';
import { slant } from './slant.ts';

export const FIGURES = [slant, cueIntegration, responseDistribution, explainingAway];
