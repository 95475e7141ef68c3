// All of a student's work as one file. docs/teaching.md has the format.
import type { ExperimentRun } from '../../figures/experiment-runs/plan.ts';
import { isExperimentRun } from '../../figures/experiment-runs/store.ts';
import { attempt } from '../../figures/storage.ts';
import { t } from '../../words/index.ts';
import { digest } from './digest.ts';
import { type Attempts, attemptsIn, isFields, isProgressKey } from './progress.ts';

const FORMAT = 'ideal-observer-work';
const VERSION = 1;
/** Several times what a browser can store. */
const MOST_MEGABYTES = 20;

export interface Work {
  readonly student?: string;
  /** By the key of each record: the tutorial's, and each assignment's. */
  readonly progress: ReadonlyMap<string, Attempts>;
  readonly runs: readonly ExperimentRun[];
  /** The ID of the run that the lessons draw as “You”. */
  readonly chosen?: string;
}

/** It covers the values and not the file's white space, which a mail program or an editor may change. */
const checksumOf = (work: unknown) => digest(JSON.stringify(work));

export function writeWork({ student, progress, runs, chosen }: Work): string {
  const records = [...progress].map(([key, attempts]) => [key, Object.fromEntries(attempts)] as const);
  const work = { student, progress: Object.fromEntries(records), runs, chosen };
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(work), work });
}

function workIn(work: unknown): Work | undefined {
  if (!isFields(work)) return undefined;
  const { student, progress, runs, chosen } = work;
  if (student !== undefined && typeof student !== 'string') return undefined;
  if (!isFields(progress) || !Array.isArray(runs) || !runs.every(isExperimentRun)) return undefined;
  const records = new Map<string, Attempts>();
  for (const [key, exercises] of Object.entries(progress)) {
    if (!isProgressKey(key) || !isFields(exercises)) return undefined;
    const attempts = attemptsIn(exercises);
    if (attempts.size < Object.keys(exercises).length) return undefined;
    records.set(key, attempts);
  }
  return { student, progress: records, runs, chosen: runs.find(({ id }) => id === chosen)?.id };
}

/** Reads all of the file, or throws a RangeError that says what is wrong. */
export async function readWork(file: File): Promise<Work> {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 1e6) {
    throw new RangeError(t`“${name}” is over ${MOST_MEGABYTES} MB, which is too large to be a file of saved work.`);
  }
  const text = await file.text();
  if (!RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) {
    throw new RangeError(t`“${name}” is not a file of saved work. Choose one that “Save my work” made.`);
  }
  const whole = attempt((): unknown => JSON.parse(text));
  const { version, checksum, work } = isFields(whole) ? whole : {};
  if (typeof version === 'number' && version > VERSION) {
    throw new RangeError(t`“${name}” was saved by a newer version of this tutorial. Load it in that version.`);
  }
  const read = version === VERSION && checksum === checksumOf(work) && workIn(work);
  if (read) return read;
  throw new RangeError(t`“${name}” is damaged or has been edited. Save it again from the browser that holds the work.`);
}
