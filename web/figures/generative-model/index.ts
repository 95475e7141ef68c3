import { gridPosterior } from './grid-posterior.ts';
import { modelGraph } from './model-graph.ts';
import { simulate } from './simulate.ts';

export const FIGURES = [modelGraph, simulate, gridPosterior];
