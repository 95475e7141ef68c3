// A student's work in this browser: gathered for a file, and joined with a file's.
import { chooseRun, ownRuns } from '../../figures/experiment-runs/choice.ts';
import { copyOf, mergeRun } from '../../figures/experiment-runs/merging.ts';
import { allRuns, isUnsaved } from '../../figures/experiment-runs/store.ts';
import { storedKeys } from '../../figures/storage.ts';
import { isProgressKey, type Progress, DeviceProgress } from './progress.ts';
import { studentName } from './student.ts';
import type { Work } from './work-file.ts';

/** What a file added. */
export interface Gains {
  readonly solved: number;
  readonly runs: number;
  /** Of those solved, how many are in another record than this page's. */
  readonly elsewhere: number;
  readonly isStored: boolean;
}

export class DeviceWork {
  readonly #progress: Progress;
  /** These are kept because each holds, in memory, any changes that storage refused. */
  readonly #records = new Map<string, DeviceProgress>();

  /** Marks that a course system keeps are not saved to the file. */
  constructor(progress: Progress) {
    this.#progress = progress;
    if (progress instanceof DeviceProgress) this.#records.set(progress.key, progress);
  }

  gather(): Work {
    const keys = [...new Set([...storedKeys().filter(isProgressKey), ...this.#records.keys()])];
    const records = keys.map((key) => [key, this.#record(key).attempts] as const);
    const runs = allRuns();
    return {
      student: studentName.get(),
      progress: new Map(records.filter(([, { size }]) => size > 0)),
      runs,
      chosen: ownRuns(runs)[0]?.id,
    };
  }

  merge({ student, progress, runs, chosen }: Work): Gains {
    // An exercise with a record keeps its seed, so only those that are untouched take the file's numbers.
    if (student) studentName.set(student);
    let [solved, elsewhere] = [0, 0];
    for (const [key, attempts] of progress) {
      const record = this.#record(key);
      const gained = [...record.merge(attempts).values()].filter((attempt) => attempt.solved).length;
      solved += gained;
      if (record !== this.#progress) elsewhere += gained;
    }
    const merged = runs.flatMap((run) => mergeRun(run) ?? []);
    const own = runs.find(({ id }) => id === chosen);
    if (own) chooseRun(copyOf(own));
    const isStored = [...this.#records.values()].every((record) => record.isStored) && !allRuns().some(isUnsaved);
    return { solved, elsewhere, runs: merged.length, isStored };
  }

  #record(key: string): DeviceProgress {
    const record = this.#records.get(key) ?? new DeviceProgress(() => localStorage, { key });
    this.#records.set(key, record);
    return record;
  }
}
