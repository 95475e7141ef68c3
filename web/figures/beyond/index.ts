import { beliefPropagation } from './belief-propagation.ts';
import { control } from './control.ts';
import { learning } from './learning.ts';
import { mixture } from './mixture.ts';
import { populationCode } from './population-code.ts';

export const FIGURES = [learning, control, mixture, beliefPropagation, populationCode];
