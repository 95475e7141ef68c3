// Attempts as `cmi.suspend_data`: `io1;max-rule-score:1z141z3:1;…`, in ASCII with no quotes for a system to mangle.
import type { Attempt } from '../../page/work/progress.ts';

const HEADER = 'io1';
/** One less than the standard allows, which leaves room for the `;` that makes a system send it again. */
const LONGEST_SUSPEND_DATA = 4095;

export interface Suspended {
  readonly attempts: Map<string, Attempt>;
  /** Entries that make no sense, kept as they were. */
  readonly unread: readonly string[];
}

/** Nothing, where a later version wrote it. */
export function readSuspended(text: string): Suspended | undefined {
  const entries = text.split(';').filter(Boolean);
  if (entries[0] === HEADER) entries.shift();
  else if (/^io\d+$/.test(entries[0] ?? '')) return undefined;
  const attempts = new Map<string, Attempt>();
  const unread = entries.filter((entry) => {
    const [, id = '', digits = '', solved] = /^([\w-]+):([\da-z]{1,7}):([01])$/.exec(entry) ?? [];
    const seed = parseInt(digits, 36);
    if (seed !== seed >>> 0) return true;
    attempts.set(id, { seed, solved: solved === '1' });
    return false;
  });
  return { attempts, unread };
}

/** The exercises that are `set` come first. Whatever else was there follows, for as long as there is room. */
export function writeSuspended({ attempts, unread }: Suspended, set: readonly string[]): string {
  const entries = [...attempts]
    .sort(([a], [b]) => Number(set.includes(b)) - Number(set.includes(a)))
    .map(([id, { seed, solved }]) => `${id}:${seed.toString(36)}:${Number(solved)}`);
  return [...entries, ...unread].reduce(
    (text, entry) => (text.length + entry.length < LONGEST_SUSPEND_DATA ? `${text};${entry}` : text),
    HEADER,
  );
}
