// Which of the runs on this device is "You". Several people may share a device.
import { nameKey } from '../../data/index.ts';
import { storedText } from '../storage.ts';
import type { ExperimentRun } from './plan.ts';

const KEY = 'ideal-observer:chosen-run';

const chosenId = storedText(KEY);
const choices = new EventTarget();

/** Called without a run, it makes nobody "You". */
export function chooseRun({ id } = { id: '' }): void {
  chosenId.set(id);
  choices.dispatchEvent(new Event('change'));
}

/** The chosen run, then the same participant's other runs. If none was ever chosen, the first of `all` is. */
export function ownRuns(all: ExperimentRun[], preferred?: string): ExperimentRun[] {
  const withId = (sought?: string) => all.find(({ id }) => id === sought);
  const chosen = withId(preferred) ?? withId(chosenId.get() ?? all[0]?.id);
  if (!chosen) return [];
  return [chosen, ...all.filter((run) => run !== chosen && nameKey(run.observer) === nameKey(chosen.observer))];
}

/** A choice may be made on this page, in another window, or while this page is out of sight. */
export function watchChoice(onChange: () => void, signal: AbortSignal): void {
  choices.addEventListener('change', onChange, { signal });
  addEventListener('storage', ({ key }) => key === KEY && onChange(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || onChange(), { signal });
}
