// Runs on this device. Each has a key of its own, so tabs that work on different runs never meet.
import { askToKeepStorage } from '../storage.ts';
import { counting, METHODS, MOST_TRIALS, TASKS, type ExperimentRun } from './plan.ts';

const PREFIX = 'ideal-observer:run:';

const NUMBERS = ['noise', 'level', 'sample', 'location', 'response', 'idealResponse', 'idealPosterior'] as const;

/** Those that storage refused, which last as long as the page. */
const unsaved = new Map<string, ExperimentRun>();

/** Those of them that were saved as a file, and have not changed since. */
const filed = new WeakSet<ExperimentRun>();

function askBeforeLeaving(event: Event): void {
  if ([...unsaved.values()].some((run) => counting(run).length > 0 && !filed.has(run))) event.preventDefault();
}

export const noteFiled = (run: ExperimentRun) => void filed.add(run);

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
  try {
    const run: unknown = JSON.parse(localStorage.getItem(PREFIX + id) ?? '');
    return isExperimentRun(run) && run.id === id ? run : undefined;
  } catch {
    return undefined;
  }
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    // In a sandboxed frame, merely naming `localStorage` throws.
    return [];
  }
}

/** Even a record that can't be read. */
export const hasRecord = (id: string) => unsaved.has(id) || storedIds().includes(id);

/** As it now stands, whichever tab moved it on. */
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
  // That may have made room.
  for (const { id } of [...unsaved.values()]) saveRun(loadRun(id) as ExperimentRun);
}
