import { identification } from './identification.ts';
import { loss } from './loss.ts';
import { taskGraph } from './task-graph.ts';

export const FIGURES = [taskGraph, loss, identification];
