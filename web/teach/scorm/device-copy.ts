// A student's marks in one package, kept on the device in case the course system misses them or another device
// overwrites them.
import { attempt } from '../../figures/storage.ts';
import { digest } from '../../page/work/digest.ts';
import { type Attempts, attemptsIn, isFields } from '../../page/work/progress.ts';
import type { Session } from './session.ts';

const PREFIX = 'ideal-observer:course';
const VERSION = 1;

export interface Copy {
  readonly attempts: Attempts;
  /** As far as the page could tell, the course system had them all. */
  readonly hasArrived: boolean;
}

export class DeviceCopy {
  /** None for a student whom the course system doesn't name, since the next at this computer would get their marks. */
  readonly #key?: string;

  /** `work` names the package's exercises. */
  constructor(session: Session, work: string) {
    const [id, name] = [session.get('cmi.core.student_id'), session.get('cmi.core.student_name')];
    // Two activities may have the same exercises. Moodle's address also counts uploads, which must not matter.
    const activity = location.pathname.replace(/(?<=\/mod_scorm\/content\/)\d+/, '');
    if (id)
      this.#key = [PREFIX, work, ...[activity, id, `${name} ${id}`].map((text) => digest(text).toString(36))].join(':');
  }

  read(): Copy | undefined {
    const record = this.#use((key): unknown => JSON.parse(localStorage.getItem(key) ?? ''));
    return isFields(record) && record.version === VERSION && isFields(record.exercises)
      ? { attempts: attemptsIn(record.exercises), hasArrived: record.hasArrived === true }
      : undefined;
  }

  /** Whether it was kept. */
  write({ attempts, hasArrived }: Copy): boolean {
    const text = JSON.stringify({ version: VERSION, exercises: Object.fromEntries(attempts), hasArrived });
    return this.#use((key) => (localStorage.setItem(key, text), true)) ?? false;
  }

  remove(): void {
    this.#use((key) => localStorage.removeItem(key));
  }

  /** Storage may be full or refused, and what it holds may be damaged. */
  #use<T>(work: (key: string) => T): T | undefined {
    return attempt(() => (this.#key ? work(this.#key) : undefined));
  }
}
