// What a run consists of.
import { PAYOFFS, type Answer, type RunTask, type Trial } from '../../data/index.ts';
import { t } from '../../words/index.ts';

export const TASKS = {
  '2afc': t`Left or right?`,
  'yes-no': t`There or not?`,
  tone: t`By ear: first or second?`,
  'two-noises': t`Left or right, in two noises`,
};
export const METHODS = { adaptive: t`Adaptive`, constant: t`Fixed` };

export interface Design {
  task: keyof typeof TASKS;
  method: keyof typeof METHODS;
  /** The number of trials in each noise or, in the yes/no task, at the level that is held constant. */
  trials: number;
}

/** As it is stored: see docs/experiment.md. */
export interface ExperimentRun {
  version: 1;
  id: string;
  observer: string;
  design: Design;
  seed: number;
  started: string;
  /** How many stimuli have been begun. None is shown twice, so this also numbers the next one's noise sample. */
  shown: number;
  /** The practice trials are included. */
  trials: Trial[];
}

export type Block = Pick<Answer, 'method' | 'noise' | 'payoff'> & { trials: number };

/** Standard deviations: RMS contrasts, and a share of the sound's full scale. */
export const NOISES = { strong: 0.15, weak: 0.02, sound: 0.1 };

/** The points won or lost on a trial with the signal, and on one without. */
export const STAKES = { even: [1, 1], 'favour-yes': [3, 1], 'favour-no': [1, 3] } as const;

export const MOST_TRIALS = 600;
const PRACTICE_TRIALS = 10;
const SEARCH_TRIALS = 60;
const LONGEST_BLOCK = 50;

export const taskOf = ({ task }: Design): RunTask => (task === 'two-noises' ? '2afc' : task);

export const runName = ({ observer, design, started }: Pick<ExperimentRun, 'observer' | 'design' | 'started'>) =>
  [
    observer || t`No name`,
    TASKS[design.task],
    new Date(started).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' }),
  ].join(' · ');

function inBlocks(trials: number): number[] {
  const count = Math.ceil(trials / LONGEST_BLOCK);
  return Array.from({ length: count }, (_, i) => Math.floor((trials + i) / count));
}

export function blocksOf({ design: { task, method, trials }, seed }: ExperimentRun): Block[] {
  const noise = task === 'tone' ? NOISES.sound : NOISES.strong;
  const practice = { method: 'practice', noise, trials: PRACTICE_TRIALS } as const;
  if (task === 'yes-no') {
    // An ROC needs one level, so a search for it comes first. The seed decides which bias is invited first.
    const [even, ...biased] = PAYOFFS;
    const held = [even, ...(seed % 2 ? biased : biased.reverse())].flatMap((payoff) =>
      inBlocks(Math.round(trials / PAYOFFS.length)).map((trials): Block => ({ method: 'held', noise, payoff, trials })),
    );
    return [{ ...practice, payoff: even }, { method, noise, payoff: even, trials: SEARCH_TRIALS }, ...held];
  }
  // Strong, weak, weak, strong and so on, so that learning and tiredness fall on both alike.
  const noisesAt = (i: number) =>
    task !== 'two-noises' ? [noise] : i % 2 ? [NOISES.weak, noise] : [noise, NOISES.weak];
  return [
    practice,
    ...inBlocks(trials).flatMap((trials, i) => noisesAt(i).map((noise) => ({ method, noise, trials }))),
  ];
}

/** The block that the next trial is in, and how many of its trials are done. Nothing once the run is over. */
export function positionIn(run: ExperimentRun) {
  let done = run.trials.length;
  for (const [index, block] of blocksOf(run).entries()) {
    if (done < block.trials) return { block, index, done };
    done -= block.trials;
  }
  return undefined;
}

export const isCorrect = ({ location, response }: Answer) => location === response;

export const isIdealCorrect = ({ location, idealResponse }: Trial) => location === idealResponse;

export const scoredTrials = ({ trials }: ExperimentRun) => trials.filter(({ method }) => method !== 'practice');

export const lengthOf = (run: ExperimentRun) =>
  blocksOf(run).reduce((sum, { trials }) => sum + trials, -PRACTICE_TRIALS);

export const pointsFor = (answer: Answer) =>
  (isCorrect(answer) ? 1 : -1) * STAKES[answer.payoff ?? 'even'][answer.location === 1 ? 0 : 1];

/** All that the core needs to make a trial's stimulus, the first time and in a replay. */
export function stimulusRequest(run: ExperimentRun, trial: Pick<Trial, 'noise' | 'level' | 'sample' | 'payoff'>) {
  const { noise, level, sample, payoff = 'even' } = trial;
  const [withSignal, without] = STAKES[payoff];
  return { task: taskOf(run.design), noise, level, sample, seed: run.seed, stakes: withSignal / without };
}

export function newRun(design: Design, seed: number, observer = ''): ExperimentRun {
  const [fresh = 1, ...name] = crypto.getRandomValues(new Uint32Array(3));
  // It starts with a letter, so that no spreadsheet takes it for a number.
  const id = `r${name.map((part) => part.toString(36).padStart(4, '0').slice(-4)).join('')}`;
  const started = new Date().toISOString();
  return { version: 1, id, observer, design, seed: seed || fresh, started, shown: 0, trials: [] };
}
