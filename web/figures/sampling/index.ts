import { autocorrelation } from './autocorrelation.ts';
import { chains } from './chains.ts';
import { gridVsMcmc } from './grid-vs-mcmc.ts';
import { mcError } from './mc-error.ts';
import { metropolis } from './metropolis.ts';
import { priorRange } from './prior-range.ts';
import { sampledPredictions } from './sampled-predictions.ts';
import { samplerRace } from './sampler-race.ts';

export const FIGURES = [
  gridVsMcmc,
  metropolis,
  chains,
  autocorrelation,
  samplerRace,
  mcError,
  sampledPredictions,
  priorRange,
];
