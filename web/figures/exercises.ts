// Apart from the figures, so that the embed script doesn't carry them.
import type { Exercise } from './exercise.ts';
import * as action from './action/exercises.ts';
import * as beyond from './beyond/exercises.ts';
import * as detection from './detection/exercises.ts';
import * as efficiency from './efficiency/exercises.ts';
import * as estimation from './estimation/exercises.ts';
import * as generativeModel from './generative-model/exercises.ts';
import * as idealObserver from './ideal-observer/exercises.ts';
import * as inference from './inference/exercises.ts';
import * as realData from './real-data/exercises.ts';
import * as sampling from './sampling/exercises.ts';
import * as trialByTrial from './trial-by-trial/exercises.ts';
import * as twoAlternative from './two-alternative/exercises.ts';

/** All that each lesson's file exports. A lesson's text, and not this list, decides their order. */
export const EXERCISES = [
  inference,
  twoAlternative,
  generativeModel,
  sampling,
  trialByTrial,
  idealObserver,
  action,
  detection,
  efficiency,
  estimation,
  beyond,
  realData,
].flatMap((lesson) => Object.values<Exercise>(lesson));
