// Where a student's work on an assignment is kept, and which numbers they start with.
import { deviceName, isStorageLasting } from '../page/work/device.ts';
import { digest } from '../page/work/digest.ts';
import { type Progress, DeviceProgress, PROGRESS_KEY } from '../page/work/progress.ts';
import type { Store } from '../figures/storage.ts';
import { studentName } from '../page/work/student.ts';
import type { Assignment } from './assignment.ts';
import { CourseProgress } from './scorm/course-progress.ts';
import type { Session } from './scorm/session.ts';

/** A random name that could not be kept would change the numbers at each visit. */
const freshName = () => (isStorageLasting() ? crypto.getRandomValues(new Uint32Array(2)).join('-') : deviceName());

const anonymousStudent = (store: () => Store) => studentName.get(store) ?? studentName.set(freshName(), store);

export function memoryStore(): Store {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => void items.set(key, text) };
}

export function progressFor(
  { exercises, hasOwnNumbers }: Assignment,
  store: () => Store,
  { session, markWarning }: { session?: Session; markWarning?: string } = {},
): Progress {
  // Asked each time, since loading a file of work may bring another name.
  const student = () => session?.get('cmi.core.student_id') || anonymousStudent(store);
  const firstSeed = (id: string) => (hasOwnNumbers ? digest(`${student()} ${id}`) : 1);
  // Each set of work has its own record, which rewording its title or prompt doesn't lose.
  const name = digest([hasOwnNumbers, ...exercises.toSorted()].join()).toString(36);
  if (session) return new CourseProgress(session, { name, exercises, firstSeed });
  return new DeviceProgress(store, { key: `${PROGRESS_KEY}:${name}`, firstSeed, markWarning });
}
