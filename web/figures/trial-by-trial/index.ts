import { jointPosterior } from './joint-posterior.ts';
import { recovery } from './recovery.ts';
import { trialModel } from './trial-model.ts';

export const FIGURES = [trialModel, jointPosterior, recovery];
