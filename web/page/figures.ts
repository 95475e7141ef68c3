import { FIGURES as action } from '../figures/action/index.ts';
import { FIGURES as beyond } from '../figures/beyond/index.ts';
import { FIGURES as detection } from '../figures/detection/index.ts';
import { FIGURES as efficiency } from '../figures/efficiency/index.ts';
import { FIGURES as estimation } from '../figures/estimation/index.ts';
import { experiment } from '../tools/lab/index.ts';
import { fit } from '../tools/fit/index.ts';
import { FIGURES as generativeModel } from '../figures/generative-model/index.ts';
import { FIGURES as idealObserver } from '../figures/ideal-observer/index.ts';
import { FIGURES as inference } from '../figures/inference/index.ts';
import { FIGURES as realData } from '../figures/real-data/index.ts';
import { FIGURES as sampling } from '../figures/sampling/index.ts';
import { FIGURES as trialByTrial } from '../figures/trial-by-trial/index.ts';
import { FIGURES as twoAlternative } from '../figures/two-alternative/index.ts';

export const FIGURES = [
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
  experiment,
  fit,
].flat();
