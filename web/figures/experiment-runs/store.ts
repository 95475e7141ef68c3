// Runs on this device. Each has a key of its own, so tabs with different runs can't overwrite each other.
import { askToKeepStorage, attempt, storedKeys } from '../storage.ts';
import { scoredTrials, METHODS, MOST_TRIALS, TASKS, type ExperimentRun } from './plan.ts';

const PREFIX = 'ideal-observer:run:';

const NUMBERS = ['noise', 'level', 'sample', 'location', 'response', 'idealResponse', 'idealPosterior'] as const;

/** Runs that storage refused. They are kept here for as long as the page is open. */
const unsaved = new Map<string, ExperimentRun>();

/** Runs that were saved as a file and have not changed since, so that closing the page loses nothing. */
const savedToFile = new WeakSet<ExperimentRun>();

function askBeforeLeaving(event: Event): void {
  if ([...unsaved.values()].some((run) => scoredTrials(run).length > 0 && !savedToFile.has(run)))
    event.preventDefault();
}

export const markSavedToFile = (run: ExperimentRun) => void savedToFile.add(run);

export function isExperimentRun(value: unknown): value is ExperimentRun {
  try {
    const run = value as ExperimentRun;
    const { design, trials } = run;
    return (
      (run.version as number) === 1 &&
      [run.id, run.observer, run.started].every((text) => typeof text === 'string') &&
      [run.seed, run.shown, design.trials].every(Number.isInteger) &&
      design.trials <= MOST_TRIALS &&
      Object.hasOwn(TASKS, design.task) &&
      Object.hasOwn(METHODS, design.method) &&
      trials.every((trial) => NUMBERS.every((name) => Number.isFinite(trial[name])))
    );
  } catch {
    return false;
  }
}

/** A record that is broken, or from a later version, is passed over and left as it is. */
function stored(id: string): ExperimentRun | undefined {
  const run = attempt((): unknown => JSON.parse(localStorage.getItem(PREFIX + id) ?? ''));
  return isExperimentRun(run) && run.id === id ? run : undefined;
}

const storedIds = () => storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

/** Whether the ID is taken, even by a record that can't be read. */
export const hasRecord = (id: string) => unsaved.has(id) || storedIds().includes(id);

/** The most advanced copy of the run, since another tab may have added trials to it. */
export function loadRun(id: string): ExperimentRun | undefined {
  const [own, shared] = [unsaved.get(id), stored(id)];
  return own && own.shown >= (shared?.shown ?? 0) ? own : shared;
}

/** The newest first. */
export const allRuns = (): ExperimentRun[] =>
  [...new Set([...storedIds(), ...unsaved.keys()])]
    .flatMap((id) => loadRun(id) ?? [])
    .sort((a, b) => b.started.localeCompare(a.started));

export function saveRun(run: ExperimentRun): ExperimentRun {
  try {
    localStorage.setItem(PREFIX + run.id, JSON.stringify(run));
    unsaved.delete(run.id);
    askToKeepStorage();
  } catch {
    unsaved.set(run.id, run);
    addEventListener('beforeunload', askBeforeLeaving);
  }
  return run;
}

/** Keeps any trials that another tab has added. */
export const renameRun = (run: ExperimentRun, observer: string) => saveRun({ ...(loadRun(run.id) ?? run), observer });

export const isUnsaved = ({ id }: ExperimentRun) => unsaved.has(id);

export function deleteRun({ id }: ExperimentRun): void {
  unsaved.delete(id);
  if (stored(id)) localStorage.removeItem(PREFIX + id);
  // Deleting may have made room for the runs that storage refused.
  for (const { id } of [...unsaved.values()]) saveRun(loadRun(id) as ExperimentRun);
}
