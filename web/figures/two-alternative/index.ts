import { decisionSpace } from './decision-space.ts';
import { psychometric } from './psychometric.ts';
import { task } from './task/index.ts';

export const FIGURES = [task, decisionSpace, psychometric];
