// One call's hold on one worker.
import type { Remote } from 'comlink';
import type { WorkerApi } from './worker.ts';

/** @internal */
export interface Seat {
  api: Remote<WorkerApi>;
  /** Until the worker has the module. */
  loading?: Promise<void>;
  sessions: Set<Session>;
  /** Keeps Node running until the answer comes. A stream that nobody is reading awaits none, so it lets Node exit. */
  awaiting<T>(answer: Promise<T>): Promise<T>;
  /** Gives the error to show, and retires the worker if that has spoilt it. */
  explain(error: unknown): unknown;
}

let lastId = 0;

/** @internal */
export class Session {
  /** Whether its work is over, so that the worker holds nothing of it. */
  done = false;
  #id = ++lastId;
  #seat: Seat;
  #signals: AbortSignal[];
  #stopping = new AbortController();

  /** Any one of `signals` closes it. */
  constructor(seat: Seat, signals: AbortSignal[]) {
    this.#seat = seat;
    this.#signals = signals;
    seat.sessions.add(this);
    for (const signal of signals) signal.addEventListener('abort', this.#cancel);
  }

  /** Rejects as soon as the session is closed, without waiting for the slice under way. */
  ask<T>(question: (api: Remote<WorkerApi>, id: number) => Promise<T>): Promise<T> {
    const { signal } = this.#stopping;
    const answer = async () => {
      if (this.#seat.loading) await this.#seat.loading;
      signal.throwIfAborted();
      return question(this.#seat.api, this.#id);
    };
    const unlessClosed = new Promise<T>((resolve, reject) => {
      const abort = () => reject(signal.reason as Error);
      signal.addEventListener('abort', abort);
      void answer()
        .then(resolve, (error: unknown) => {
          signal.removeEventListener('abort', abort);
          reject((signal.aborted ? signal.reason : this.#seat.explain(error)) as Error);
        })
        .finally(() => signal.removeEventListener('abort', abort));
    });
    return this.#seat.awaiting(unlessClosed);
  }

  /** The worker is free at once for other work, even if nobody is reading this call's slices. */
  close(reason?: unknown): void {
    if (this.#stopping.signal.aborted) return;
    this.#stopping.abort(reason);
    for (const signal of this.#signals) signal.removeEventListener('abort', this.#cancel);
    this.#seat.sessions.delete(this);
    if (!this.done && !this.#seat.loading) this.#seat.api.drop(this.#id).catch(() => undefined);
  }

  #cancel = (event: Event) => this.close((event.target as AbortSignal).reason);
}
