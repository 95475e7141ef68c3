import { idealTrial } from './ideal-trial.ts';
import { modelComparison } from './model-comparison.ts';
import { simulatedLikelihood } from './simulated-likelihood.ts';
import { uncertainSignal } from './uncertain-signal.ts';
import { wrongModel } from './wrong-model.ts';
import { wrongPrior } from './wrong-prior.ts';

export const FIGURES = [idealTrial, wrongPrior, wrongModel, uncertainSignal, simulatedLikelihood, modelComparison];
