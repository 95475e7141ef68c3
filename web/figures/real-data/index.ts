import { failedFit } from './failed-fit.ts';
import { fourNumbers } from './four-numbers.ts';
import { overdispersion } from './overdispersion.ts';
import { planner } from './planner.ts';
import { priorCheck } from './prior-check.ts';
import { shrinkage } from './shrinkage.ts';
import { staircase } from './staircase.ts';

export const FIGURES = [fourNumbers, priorCheck, overdispersion, staircase, failedFit, shrinkage, planner];
