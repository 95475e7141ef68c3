// The name from which a student's own numbers are drawn. It leaves the browser only in a file of their work.
import type { Store } from './progress.ts';

const KEY = 'ideal-observer:student';

/** One that storage refused, which lasts as long as the page. */
let unsaved: string | undefined;

export function knownStudent(store: () => Store): string | undefined {
  try {
    return unsaved ?? store().getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setStudent(store: () => Store, student: string): string {
  try {
    store().setItem(KEY, student);
    unsaved = undefined;
  } catch {
    unsaved = student;
  }
  return student;
}
