// Which exercises a reader has solved, kept on their device where the browser allows it.
import { askToKeepStorage, attempt, type Store } from '../../figures/storage.ts';
import { t } from '../../words/index.ts';

export const PROGRESS_KEY = 'ideal-observer:progress';
const VERSION = 1;

/** The tutorial's key, or an assignment's. */
export const isProgressKey = (key: string) => RegExp(`^${PROGRESS_KEY}(:[\\da-z]+)?$`).test(key);

export interface Attempt {
  seed: number;
  solved: boolean;
}

/** By exercise. */
export type Attempts = ReadonlyMap<string, Attempt>;

/** Wherever attempts are kept: this device, or a course system. */
export interface Progress {
  of(id: string): Attempt;
  record(id: string, change: Partial<Attempt>): void;
  /** Absent where the record is not the reader's to erase. */
  clear?(): void;
  /** What the reader should know if their work is not being kept as they would expect. */
  readonly problem?: string;
  /** A warning to show beside a solved exercise, if its mark may not have been stored. */
  warningFor(id: string): string | undefined;
  /** The page sets this, to hear when either of those changes by itself. */
  onChange?: () => void;
}

interface Options {
  key?: string;
  /** The seed of an exercise that has no record yet. */
  firstSeed?: (id: string) => number;
  /** Shown beside each solved exercise, when the mark should have gone to a course system. */
  markWarning?: string;
}

type Fields = Record<string, unknown>;

type Reading =
  | { kind: 'valid'; record: Fields; exercises: Fields }
  | { kind: 'damaged'; text: string }
  | { kind: 'newer' | 'refused' };

export const isFields = (value: unknown): value is Fields => value instanceof Object && !Array.isArray(value);

const isAttempt = (value: unknown): value is Attempt =>
  isFields(value) &&
  typeof value.seed === 'number' &&
  value.seed === value.seed >>> 0 &&
  typeof value.solved === 'boolean';

/** Leaves out any entry that is not a valid attempt. */
export const attemptsIn = (exercises: Fields): Attempts =>
  new Map(Object.entries(exercises).filter((entry): entry is [string, Attempt] => isAttempt(entry[1])));

/** What `theirs` adds to `ours`: exercises that ours lacks, and those that only theirs has solved. */
export const gainsFrom = (theirs: Attempts | undefined, ours: Attempts): Attempts =>
  new Map([...(theirs ?? [])].filter(([id, { solved }]) => !ours.has(id) || (solved && !ours.get(id)?.solved)));

function interpret(text: string | null): Reading {
  if (text === null) return { kind: 'valid', record: {}, exercises: {} };
  const record = attempt((): unknown => JSON.parse(text));
  if (!isFields(record)) return { kind: 'damaged', text };
  const { version, exercises } = record;
  if (version === VERSION && isFields(exercises)) return { kind: 'valid', record, exercises };
  return typeof version === 'number' && version > VERSION ? { kind: 'newer' } : { kind: 'damaged', text };
}

/** It holds no copy of the record, and writes only what changed, so tabs can't undo each other's work. */
export class DeviceProgress implements Progress {
  readonly key: string;
  readonly #store: () => Store;
  readonly #firstSeed: (id: string) => number;
  readonly #markWarning?: string;
  /** Changes that could not be stored. They last as long as the page. */
  readonly #unsaved = new Map<string, Partial<Attempt>>();

  /** `store` is a function because, in a sandboxed frame, merely naming `localStorage` throws. */
  constructor(store: () => Store, { key = PROGRESS_KEY, firstSeed = () => 1, markWarning }: Options = {}) {
    [this.#store, this.key, this.#firstSeed, this.#markWarning] = [store, key, firstSeed, markWarning];
  }

  get problem(): string | undefined {
    const { kind } = this.#read();
    if (kind === 'newer') {
      return t`Your progress was saved by a newer version of this tutorial, and is left as it is. What you solve here is forgotten when you leave the page.`;
    }
    if (kind === 'refused' || this.#unsaved.size > 0) {
      return t`This browser or frame allows no storage. The exercises work, but what you solve is forgotten when you leave the page.`;
    }
    return kind === 'damaged' ? t`Your saved progress could not be read, so the exercises start afresh.` : undefined;
  }

  get isStored(): boolean {
    return this.#unsaved.size === 0;
  }

  /** Every exercise that has a record. */
  get attempts(): Attempts {
    const reading = this.#read();
    const stored = attemptsIn(reading.kind === 'valid' ? reading.exercises : {});
    return new Map([...stored, ...this.#changed()]);
  }

  warningFor(id: string): string | undefined {
    if (this.#markWarning && this.of(id).solved) return this.#markWarning;
    return this.#unsaved.get(id)?.solved
      ? t`This browser hasn’t stored this answer. Press “Save my work”, below the exercises, before you leave.`
      : undefined;
  }

  of(id: string): Attempt {
    const reading = this.#read();
    const stored = reading.kind === 'valid' ? reading.exercises[id] : undefined;
    return { ...(isAttempt(stored) ? stored : { seed: this.#firstSeed(id), solved: false }), ...this.#unsaved.get(id) };
  }

  record(id: string, change: Partial<Attempt>): void {
    this.#unsaved.set(id, { ...this.#unsaved.get(id), ...change });
    this.#save();
  }

  /** Takes what another record adds to this one, and gives that. */
  merge(attempts: Attempts): Attempts {
    const gains = gainsFrom(attempts, this.attempts);
    for (const [id, attempt] of gains) this.#unsaved.set(id, attempt);
    if (gains.size > 0) this.#save();
    return gains;
  }

  clear(): void {
    this.#unsaved.clear();
    this.#write(() => ({}));
  }

  #changed(): Attempts {
    return new Map([...this.#unsaved.keys()].map((id) => [id, this.of(id)]));
  }

  #save(): void {
    const changed = Object.fromEntries(this.#changed());
    if (!this.#write((exercises) => ({ ...exercises, ...changed }))) return;
    this.#unsaved.clear();
    askToKeepStorage();
  }

  #read(): Reading {
    return attempt(() => interpret(this.#store().getItem(this.key))) ?? { kind: 'refused' };
  }

  /** Keeps whatever it doesn't understand: in place if it can, and otherwise under a key of its own. */
  #write(change: (exercises: Fields) => Fields): boolean {
    const reading = this.#read();
    if (reading.kind === 'newer' || reading.kind === 'refused') return false;
    const { record = {}, exercises = {} } = reading.kind === 'valid' ? reading : {};
    try {
      if (reading.kind === 'damaged') this.#store().setItem(`${this.key}:damaged:${Date.now()}`, reading.text);
      this.#store().setItem(this.key, JSON.stringify({ ...record, version: VERSION, exercises: change(exercises) }));
      return true;
    } catch {
      return false;
    }
  }
}
