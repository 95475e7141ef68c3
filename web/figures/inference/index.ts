import { bayesByCounting } from './bayes-by-counting.ts';
import { forwardInverse } from './forward-inverse.ts';
import { threeUses } from './three-uses.ts';

export const FIGURES = [bayesByCounting, forwardInverse, threeUses];
