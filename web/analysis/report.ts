// The result of fitting a data set: the JSON of the command line, of `fitFile` and of the page.
import type { Dataset } from '../data/index.ts';
import type { Estimate, FitResult, JointReport, NoiseSplit, PersonReport } from '../engine/generated/core.js';
import type { ClassFit } from './classes.ts';
import type { Contrast } from './contrasts.ts';
import type { Labels } from './groups.ts';
import type { Ranking } from './ranking.ts';
import type { Sampling } from './sampling.ts';

export type Estimates = Record<string, Estimate>;

export type Fit = Omit<FitResult, 'run'> & { warnings: string[]; run?: ExperimentDetails };
export type GroupFit = Fit & { group: Labels; ranking?: Ranking };

export interface Report extends Pick<Dataset, 'skippedRows' | 'leftOut' | 'headers' | 'columns'> {
  model: string;
  /** For the psychometric model, and for detection or ratings with two intervals. */
  task?: string;
  /** How the file was read, and what the model assumes. */
  notes: string[];
  fits: GroupFit[];
  unfitted: { group: Labels; reason: string }[];
  contrasts?: Contrast[];
  /** Where parameters are shared or observers pooled. `fits` are still the separate ones, and contrasts are here. */
  together?: JointFit;
  /** In place of `together`, why the joint fit could not be made. */
  notTogether?: string;
  /** For runs of the experiment. */
  classes?: ClassFit[];
}

export interface JointFit extends Sampling, Omit<JointReport, 'variables' | 'contrasts' | 'apart'> {
  seconds: number;
  fixed: Fit['fixed'];
  /** The header of the column that names observers, where they are pooled. */
  pool?: string;
  /** How many were pooled, which leaves out any who were set apart in every condition. */
  observers: number;
  seed: number;
  /** For the psychometric model. */
  axis?: 'linear' | 'log';
  shared: Estimates;
  /** For each condition, the median observer, and the SD between observers: half the range of their middle 68%. */
  population: { condition: Labels; parameters: Estimates; spread: Estimates }[];
  /** Each group's parameters, but for the shared ones. A group that was set `apart` has those of its separate fit. */
  groups: { group: Labels; parameters: Estimates; apart: boolean }[];
  /** Pooled groups that lie far from their population, and in which parameters. */
  outliers: { group: Labels; parameters: string[] }[];
  /** Between conditions' populations where observers are pooled, and otherwise between groups. */
  contrasts: Contrast[];
  warnings: string[];
  /** As `drawsCsv` takes them. Draws with one chain and number belong together. */
  draws?: { group: Labels; draws: Record<string, Float64Array>; chains: number; drawsPerChain: number }[];
}

/** What a run's fit has beyond any other. */
export interface ExperimentDetails extends PersonReport {
  /** With the stronger of two noises. */
  split?: NoiseSplit & { noises: [number, number] };
  /** From the ratings at the held level, where enough of the scale was used. */
  roc?: Fit['roc'];
}
