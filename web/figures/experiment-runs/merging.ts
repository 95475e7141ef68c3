// A run from another device, joined with those on this one.
import { newRun, type ExperimentRun } from './plan.ts';
import { allRuns, hasRecord, saveRun } from './store.ts';

const sharedTrials = (run: ExperimentRun, other: ExperimentRun) =>
  JSON.stringify(run.trials.slice(0, other.trials.length));

/** Whether one is a continuation of the other. Equal IDs don't prove it: a run may have been resumed on both devices. */
const isSameRun = (a: ExperimentRun, b: ExperimentRun) =>
  a.started === b.started && a.seed === b.seed && sharedTrials(a, b) === sharedTrials(b, a);

/** This device's copy of the run, which may have another ID. */
export const copyOf = (run: ExperimentRun) => allRuns().find((other) => isSameRun(run, other));

/** Gives the run as it was saved, or nothing if it added nothing. Copies whose trials differ are both kept. */
export function mergeRun(run: ExperimentRun): ExperimentRun | undefined {
  const here = copyOf(run);
  if (!here) return saveRun(hasRecord(run.id) ? { ...run, id: newRun(run.design, run.seed).id } : run);
  const merged = {
    ...here,
    observer: here.observer || run.observer,
    shown: Math.max(here.shown, run.shown),
    trials: run.trials.length > here.trials.length ? run.trials : here.trials,
  };
  return JSON.stringify(merged) === JSON.stringify(here) ? undefined : saveRun(merged);
}
