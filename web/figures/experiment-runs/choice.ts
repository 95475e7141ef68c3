// Which of the runs on this device is "You". Several people may share a device.
import { nameKey } from '../../data/index.ts';
import type { ExperimentRun } from './plan.ts';

const KEY = 'ideal-observer:chosen-run';

/** A choice that storage refused, which lasts as long as the page. */
let unsaved: string | undefined;
const choices = new EventTarget();

function chosenId(): string | undefined {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no run, nobody is "You". */
export function chooseRun({ id } = { id: '' }): void {
  try {
    localStorage.setItem(KEY, id);
    unsaved = undefined;
  } catch {
    unsaved = id;
  }
  choices.dispatchEvent(new Event('change'));
}

/** The chosen run, and then the others under its name. Until one has been chosen, it is the first of `all`. */
export function ownRuns(all: ExperimentRun[], preferred?: string): ExperimentRun[] {
  const withId = (sought?: string) => all.find(({ id }) => id === sought);
  const chosen = withId(preferred) ?? withId(chosenId() ?? all[0]?.id);
  if (!chosen) return [];
  return [chosen, ...all.filter((run) => run !== chosen && nameKey(run.observer) === nameKey(chosen.observer))];
}

/** A choice may be made on this page, in another window, or while this page is out of sight. */
export function watchChoice(onChange: () => void, signal: AbortSignal): void {
  choices.addEventListener('change', onChange, { signal });
  addEventListener('storage', ({ key }) => key === KEY && onChange(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || onChange(), { signal });
}
