// Workers that all callers share. Each slice of work is asked for, so cancelling is simply not asking again.
import { wrap, type Endpoint } from 'comlink';
import { ChainHelpers } from './chain-helpers.ts';
import { compileOrExplain, fatalFault, workerNeverStarted, workerStopped } from './faults.ts';
import type { Call, Slice } from './host.ts';
import { Session, type Seat } from './session.ts';
import type { WorkerApi } from './worker.ts';

/** @internal */
export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
  /** Lets Node exit while the thread is idle. */
  setBusy?(busy: boolean): void;
}

/** @internal */
export interface Platform {
  cores: number;
  compile(): Promise<WebAssembly.Module>;
  spawn(onFailure: () => void): Thread;
}

interface Member extends Seat {
  thread: Thread;
}

const MOST_WORKERS = 8;

export class Pool {
  readonly size: number;
  #platform: Platform;
  #module?: Promise<WebAssembly.Module>;
  #members = new Set<Member>();

  /** @internal */
  constructor(platform: Platform) {
    this.#platform = platform;
    this.size = Math.min(platform.cores, MOST_WORKERS);
  }

  /** Any one of `signals` cancels the call. */
  async *run(call: Call, ...given: (AbortSignal | undefined)[]): AsyncGenerator<Slice, void> {
    const signals = given.filter((signal) => signal !== undefined);
    const open = () => {
      for (const signal of signals) signal.throwIfAborted();
      return new Session(this.#leastBusy(), signals);
    };
    const session = open();
    const helpers = new ChainHelpers(call, { open, idle: () => this.#idle() });
    const after = (slice: Slice) => session.ask(async (api, id) => api.advance(id, await helpers.after(slice)));
    try {
      let slice = await session.ask((api, id) => api.start(id, call));
      for (let results = 0; !slice.done;) {
        // The worker goes on with the next slice while this one is drawn. In a drag, a first result is all that's wanted.
        const isFirstResult = slice.result !== undefined && ++results === 1;
        const next = isFirstResult ? undefined : after(slice);
        next?.catch(() => undefined);
        yield slice;
        slice = await (next ?? after(slice));
      }
      session.done = true;
      helpers.dismiss();
      yield slice;
    } finally {
      helpers.dismiss();
      session.close();
    }
  }

  warmUp(): void {
    try {
      this.#leastBusy();
    } catch {
      // The first call meets the same failure, and reports it.
    }
  }

  #idle(): number {
    return this.size - [...this.#members].filter(({ sessions }) => sessions.size > 0).length;
  }

  #leastBusy(): Member {
    const [idlest] = [...this.#members].sort((a, b) => a.sessions.size - b.sessions.size);
    return idlest && (idlest.sessions.size === 0 || this.#members.size >= this.size) ? idlest : this.#recruit();
  }

  #recruit(): Member {
    const module = this.#compiled();
    const thread = this.#spawn(() => this.#retire(member, member.loading ? workerNeverStarted() : workerStopped()));
    const api = wrap<WorkerApi>(thread.endpoint);
    const loading = module.then(async (compiled) => {
      await api.load(compiled);
      member.loading = undefined;
    });
    let awaited = 0;
    const member: Member = {
      ...{ thread, api, loading, sessions: new Set<Session>() },
      awaiting(answer) {
        thread.setBusy?.(++awaited > 0);
        return answer.finally(() => thread.setBusy?.(--awaited > 0));
      },
      explain: (error) => {
        const fault = fatalFault(error);
        if (fault) this.#retire(member, workerStopped(error));
        return fault ?? error;
      },
    };
    loading.catch((error: unknown) => this.#retire(member, fatalFault(error) ?? error));
    this.#members.add(member);
    return member;
  }

  /** Compiled once for all workers. A failure isn't kept, so that the next call tries again. */
  #compiled(): Promise<WebAssembly.Module> {
    if (!this.#module) {
      this.#module = compileOrExplain(() => this.#platform.compile());
      this.#module.catch(() => (this.#module = undefined));
    }
    return this.#module;
  }

  #spawn(onFailure: () => void): Thread {
    try {
      return this.#platform.spawn(onFailure);
    } catch (error) {
      throw workerNeverStarted(error);
    }
  }

  /** Its calls reject with `reason`, and the next call starts a fresh worker in its place. */
  #retire(member: Member, reason: unknown): void {
    this.#members.delete(member);
    member.thread.terminate();
    for (const session of member.sessions) session.close(reason);
  }
}
