// Spreads a long fit's chains over workers that have nothing else to do. core/inference/run.hpp has the other half.
import type { ChainOrder, ChainSlice } from './generated/core.js';
import type { Call, Help, Slice } from './host.ts';
import type { Session } from './session.ts';

/** A fit's pace is judged once it has run this long. */
const SAMPLE_MILLISECONDS = 50;
/** With less than this to go, it would gain less than it costs to start another worker on it. */
const WORTH_SHARING_MILLISECONDS = 300;

/** Each helper repeats all that came before the first draw, which for a large model can be most of the work. */
const WORTH_SHARING_SETUPS = 2;

const isLong = (elapsed: number, progress: number, setup: number) =>
  elapsed > SAMPLE_MILLISECONDS &&
  progress > 0 &&
  elapsed / progress - elapsed > Math.max(WORTH_SHARING_MILLISECONDS, WORTH_SHARING_SETUPS * setup);

export interface Recruiter {
  idle(): number;
  open(): Session;
}

const isSame = (a: ChainOrder, b: ChainOrder) => a.attempt === b.attempt && a.lengths.length === b.lengths.length;

/** Carries orders from the worker that holds a fit to its helpers, and their draws back. */
export class ChainHelpers {
  #call: Call;
  #pool: Recruiter;
  #called = performance.now();
  /** When the chains got under way. */
  #began?: number;
  #workers = 1;
  #sessions: Session[] = [];
  #order?: ChainOrder;
  #arrived: ChainSlice[] = [];
  #dismissed = false;
  #listeners: (() => void)[] = [];

  constructor(call: Call, pool: Recruiter) {
    this.#call = call;
    this.#pool = pool;
  }

  /** Acts on the fit's latest slice, and gives what its next one needs. */
  async after({ order, waiting, progress }: Slice): Promise<Help> {
    this.#order = order;
    this.#notify();
    if (order && !this.#dismissed && this.#sessions.length === 0) {
      this.#began ??= performance.now();
      for (let worker = 1; worker < order.workers; worker++) this.#help(worker, order).catch(() => this.dismiss());
      if (order.workers === 1 && isLong(performance.now() - this.#began, progress, this.#began - this.#called))
        this.#workers = 1 + this.#pool.idle();
    }
    while (waiting && this.#arrived.length === 0 && !this.#dismissed) await this.#news();
    return { workers: this.#dismissed ? 1 : this.#workers, slices: this.#arrived.splice(0) };
  }

  /** The fit's own worker draws whatever is left, so losing a helper loses only time. */
  dismiss(): void {
    this.#dismissed = true;
    for (const session of this.#sessions) session.close();
    this.#notify();
  }

  async #help(worker: number, { workers }: ChainOrder): Promise<void> {
    const session = this.#pool.open();
    this.#sessions.push(session);
    await session.ask((api, id) => api.open(id, this.#call));
    let filled: ChainOrder | undefined;
    while (!this.#dismissed) {
      const order = this.#order;
      if (!order || (filled && isSame(order, filled))) {
        await this.#news();
        continue;
      }
      const slices = await session.ask((api, id) => api.drawFor(id, { ...order, workers, worker }));
      if (slices.length === 0) filled = order;
      for (const slice of slices) if (slice.values.length > 0) this.#arrived.push(slice);
      this.#notify();
    }
  }

  #news(): Promise<void> {
    return new Promise((resolve) => this.#listeners.push(resolve));
  }

  #notify(): void {
    for (const listener of this.#listeners.splice(0)) listener();
  }
}
