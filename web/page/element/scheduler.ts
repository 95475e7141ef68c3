// The newest request wins, but a drag never starves: a run may give its first result before a newer one replaces it.
import { t } from '../../words/index.ts';

export interface Job<Request, Result> {
  readonly run: (request: Request, signal: AbortSignal) => Promise<Result> | AsyncIterable<Result>;
  /** `isFinal` holds for the last result of the newest request. */
  readonly onResult: (result: Result, request: Request, isFinal: boolean) => void;
  readonly onError: (error: unknown) => void;
}

/** Once requests have paused for this long the drag is over, and an outdated run is not worth waiting for. */
const DEBOUNCE_MS = 200;
/** A stream can yield far faster than a screen can show. */
const FRAME_MS = 30;
/** Made once, since every run ends with it and an exception's stack is slow to capture. */
let unwanted: unknown;

export class Scheduler<Request, Result> {
  readonly #job: Job<Request, Result>;
  #running?: { readonly abort: AbortController; hasResult: boolean };
  #waiting?: { readonly request: Request; readonly timer: ReturnType<typeof setTimeout> };

  constructor(job: Job<Request, Result>) {
    this.#job = job;
  }

  request(request: Request): void {
    if (!this.#running || this.#running.hasResult) return void this.#run(request);
    clearTimeout(this.#waiting?.timer);
    this.#waiting = { request, timer: setTimeout(() => void this.#run(request), DEBOUNCE_MS) };
  }

  cancel(): void {
    clearTimeout(this.#waiting?.timer);
    this.#running?.abort.abort((unwanted ??= AbortSignal.abort().reason));
    this.#running = this.#waiting = undefined;
  }

  async #run(request: Request): Promise<void> {
    this.cancel();
    const run = { abort: new AbortController(), hasResult: false };
    this.#running = run;
    const isCurrent = () => this.#running === run;
    const { onResult, onError } = this.#job;
    let frame: ReturnType<typeof setTimeout> | undefined;

    const deliver = (result: Result, isLast: boolean) => {
      const next = this.#waiting;
      run.hasResult = true;
      if (isLast || next) this.cancel();
      // The next run starts first, so that it computes while this result is drawn.
      if (next) void this.#run(next.request);
      onResult(result, request, isLast && !next);
    };

    try {
      // Even a job that throws at once reports later, never from inside `request`.
      const outcome = await Promise.resolve().then<Result | AsyncIterable<Result>>(() =>
        this.#job.run(request, run.abort.signal),
      );
      if (!isStream<Result>(outcome)) {
        if (isCurrent()) deliver(outcome, true);
        return;
      }

      let latest: { result: Result } | undefined;
      for await (const result of outcome) {
        if (!isCurrent()) return;
        latest = { result };
        if (!run.hasResult) {
          deliver(result, false);
          // In a drag the next request is about to come, and should find the workers free.
          if (isCurrent()) await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        } else
          frame ??= setTimeout(() => {
            frame = undefined;
            if (latest && isCurrent()) deliver(latest.result, false);
          }, FRAME_MS);
        if (!isCurrent()) return;
      }
      if (!latest) throw new Error(t`The computation ended without a result.`);
      if (isCurrent()) deliver(latest.result, true);
    } catch (error) {
      if (!isCurrent()) return;
      if (this.#waiting) return void this.#run(this.#waiting.request);
      this.cancel();
      onError(error);
    }
  }
}

const isStream = <Result>(outcome: unknown): outcome is AsyncIterable<Result> =>
  typeof outcome === 'object' && outcome !== null && Symbol.asyncIterator in outcome;
