// What a worker does: starts calls, runs long ones a slice at a time, and frees them.
import {
  readDataset,
  readHeaders,
  readModelFile,
  readSheets,
  type ColumnChoices,
  type DumpReader,
  type Input,
} from '../data/index.ts';
import { t } from '../words/index.ts';
import { guarded, loadCore, type Core, type Job } from './core.ts';
import type { ChainOrder, ChainSlice, Fit } from './generated/core.js';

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
  /** From a fit whose chains are under way: what another worker would need to draw some of them. */
  order?: ChainOrder;
  /** Whether the fit can do nothing until a helper's draws arrive. */
  waiting?: boolean;
}

/** How many workers share a fit's chains, and what the others have drawn since its last slice. */
export interface Help {
  workers: number;
  slices: ChainSlice[];
}

export const READERS = {
  readDataset: ({ content, columns }: { content: Input; columns?: ColumnChoices }) => readDataset(content, columns),
  readHeaders: ({ content, sheet }: { content: Input; sheet?: string }) => readHeaders(content, sheet),
  readSheets: ({ content }: { content: Input }) => readSheets(content),
  readModelFile: ({ content, used }: { content: Uint8Array | string; used: Set<string> }, core: Core) =>
    readModelFile(content, used, (text) => guarded(core, () => core.call('readDump', text)) as ReturnType<DumpReader>),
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
const isFit = (job: Job<unknown>): job is Fit => 'drawFor' in job;

export class Host {
  #core: Core;
  #running = new Map<number, Running>();

  constructor(core: Core) {
    this.#core = core;
  }

  static async load(module: WebAssembly.Module): Promise<Host> {
    return new Host(await loadCore(module));
  }

  /** Gives a quick call's result, or keeps a job without advancing it. */
  open(id: number, { method, request, partial }: Call): Slice | undefined {
    const started = isReader(method)
      ? READERS[method](request as never, this.#core)
      : guarded(this.#core, () => this.#core.call(method, request));
    if (!isJob(started)) return { done: true, progress: 1, result: started };
    this.#running.set(id, { job: started, owed: partial ? FIRST_RESULT_MILLISECONDS : Infinity });
    return undefined;
  }

  start(id: number, call: Call): Slice {
    return this.open(id, call) ?? this.advance(id);
  }

  advance(id: number, help: Help = { workers: 1, slices: [] }): Slice {
    const slice = this.#with(id, (running) => {
      const { job } = running;
      if (!isFit(job)) return runSlice(running);
      job.share(help.workers);
      for (const drawn of help.slices) job.receive(drawn);
      const ran = runSlice(running, () => help.workers > 1 && job.waiting());
      return { ...ran, order: job.share(help.workers), waiting: job.waiting() };
    });
    if (slice.done) this.drop(id);
    return slice;
  }

  /** A slice of work on some chains of a fit that another worker holds. It gives nothing once the order is filled. */
  drawFor(id: number, order: ChainOrder): ChainSlice[] {
    return this.#with(id, ({ job }) => {
      const slices: ChainSlice[] = [];
      const end = performance.now() + SLICE_MILLISECONDS;
      for (let drawn; isFit(job) && (drawn = job.drawFor(order));) {
        slices.push(drawn);
        if (performance.now() >= end) break;
      }
      return slices;
    });
  }

  #with<T>(id: number, work: (running: Running) => T): T {
    const running = this.#running.get(id);
    if (!running) throw new Error(t`That work has ended.`);
    try {
      return guarded(this.#core, () => work(running));
    } catch (error) {
      this.drop(id);
      throw error;
    }
  }

  drop(id: number): void {
    this.#running.get(id)?.job.delete();
    this.#running.delete(id);
  }
}

function runSlice(running: Running, isBlocked = () => false): Slice {
  const { job } = running;
  const start = performance.now();
  for (;;) {
    if (job.advance()) return { done: true, progress: 1, result: job.result() };
    const now = performance.now();
    const isOver = now - start >= SLICE_MILLISECONDS || isBlocked();
    const result = now - start >= running.owed ? job.result() : undefined;
    if (result) running.owed = Math.max(2 * (performance.now() - now), BETWEEN_RESULTS_MILLISECONDS);
    else if (isOver) running.owed -= now - start;
    // Only the last slice says 1, though a job may still have its summing-up to do at that point.
    if (result || isOver) return { done: false, progress: Math.min(job.progress(), 0.99), result };
  }
}
