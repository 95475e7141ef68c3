// What a worker does: starts calls, runs long ones a slice at a time, and frees them.
import { readDataset, readHeaders, readSheets, type ColumnChoices, type Input } from '../data/index.ts';
import { t } from '../words/index.ts';
import { guarded, loadCore, type Core, type Job } from './core.ts';

export interface Call {
  method: string;
  request: unknown;
  /** Whether results are wanted along the way. */
  partial: boolean;
}

export interface Slice<Result = unknown> {
  done: boolean;
  progress: number;
  result?: Result;
}

export const READERS = {
  readDataset: ({ content, columns }: { content: Input; columns?: ColumnChoices }) => readDataset(content, columns),
  readHeaders: ({ content, sheet }: { content: Input; sheet?: string }) => readHeaders(content, sheet),
  readSheets: ({ content }: { content: Input }) => readSheets(content),
};

const isReader = (method: string): method is keyof typeof READERS => Object.hasOwn(READERS, method);

const SLICE_MILLISECONDS = 6;
/** A first result comes as soon as there is one after this much work, to be drawn within the frame. */
const FIRST_RESULT_MILLISECONDS = 2;
const BETWEEN_RESULTS_MILLISECONDS = 12;

interface Running {
  /** Deleted in `Host.drop`, and nowhere else. */
  job: Job<unknown>;
  /** Milliseconds of work still owed before the next partial result, so that those never take most of the time. */
  owed: number;
}

const isJob = (value: unknown): value is Job<unknown> => value instanceof Object && 'advance' in value;

export class Host {
  #core: Core;
  #running = new Map<number, Running>();

  constructor(core: Core) {
    this.#core = core;
  }

  static async load(module: WebAssembly.Module): Promise<Host> {
    return new Host(await loadCore(module));
  }

  start(id: number, { method, request, partial }: Call): Slice {
    const started = isReader(method)
      ? READERS[method](request as never)
      : guarded(this.#core, () => this.#core.call(method, request));
    if (!isJob(started)) return { done: true, progress: 1, result: started };
    this.#running.set(id, { job: started, owed: partial ? FIRST_RESULT_MILLISECONDS : Infinity });
    return this.advance(id);
  }

  advance(id: number): Slice {
    const running = this.#running.get(id);
    if (!running) throw new Error(t`That work has ended.`);
    let slice: Slice | undefined;
    try {
      slice = guarded(this.#core, () => runSlice(running));
      return slice;
    } finally {
      if (slice?.done !== false) this.drop(id);
    }
  }

  drop(id: number): void {
    this.#running.get(id)?.job.delete();
    this.#running.delete(id);
  }
}

function runSlice(running: Running): Slice {
  const { job } = running;
  const start = performance.now();
  for (;;) {
    if (job.advance()) return { done: true, progress: 1, result: job.result() };
    const now = performance.now();
    const isOver = now - start >= SLICE_MILLISECONDS;
    const result = now - start >= running.owed ? job.result() : undefined;
    if (result) running.owed = Math.max(2 * (performance.now() - now), BETWEEN_RESULTS_MILLISECONDS);
    else if (isOver) running.owed -= now - start;
    // Only the last slice says 1, though a job may still have its summing-up to do at that point.
    if (result || isOver) return { done: false, progress: Math.min(job.progress(), 0.99), result };
  }
}
