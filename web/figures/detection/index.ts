import { detection } from './detection.ts';
import { photons } from './photons.ts';
import { roc } from './roc.ts';

export const FIGURES = [detection, roc, photons];
