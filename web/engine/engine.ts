// The typed API. Its methods and their types are those that wasm/ exposes, so a new one needs no code here.
import { inputOf, type Given } from './content.ts';
import type { CoreMethods, Job } from './core.ts';
import { isRefusal } from './errors.ts';
import type { READERS } from './host.ts';
import type { Pool } from './pool.ts';

type Methods = CoreMethods & typeof READERS;
export type Method = keyof Methods;

/** A caller may give files in more forms than a worker takes. */
type AsGiven<Request> = Request extends { content: unknown } ? Omit<Request, 'content'> & { content: Given } : Request;

export type RequestOf<M extends Method> = AsGiven<Parameters<Methods[M]>[0]>;
export type ResultOf<M extends Method> =
  ReturnType<Methods[M]> extends Job<infer Result> ? NonNullable<Result> : ReturnType<Methods[M]>;

export interface CallOptions {
  signal?: AbortSignal;
  /** Called with a fraction from 0 to 1 after each slice of work. */
  onProgress?: (progress: number) => void;
}

export type Engine = { [M in Method]: (request: RequestOf<M>, options?: CallOptions) => Promise<ResultOf<M>> } & {
  /** The same methods, giving each result as it stands. Only the last has a `progress` of 1. */
  stream: { [M in Method]: (request: RequestOf<M>) => AsyncGenerator<ResultOf<M> & { progress: number }, void> };
  /** How many calls can run side by side. */
  workers: number;
};

/** An object on which every other name is a method. `then` is not, or awaiting it would never end. */
function withMethods(own: object, methodNamed: (name: string) => unknown): unknown {
  return new Proxy(own, {
    get: (target, name): unknown =>
      typeof name === 'symbol' || name === 'then' || name in target ? Reflect.get(target, name) : methodNamed(name),
  });
}

const hasFiles = (request: unknown): request is { content: Given } => request instanceof Object && 'content' in request;

/** Aborting `lifetime` cancels every call made through this engine. */
export function createEngine(pool: Pool, lifetime?: AbortSignal): Engine {
  async function* run(method: string, given: unknown, partial: boolean, signal?: AbortSignal) {
    const request = hasFiles(given) ? { ...given, content: await inputOf(given.content) } : given;
    try {
      yield* pool.run({ method, request, partial }, signal, lifetime);
    } catch (error) {
      throw isRefusal(error) ? Object.assign(new Error(error.message), error) : error;
    }
  }
  const promised =
    (method: string) =>
    async (request: unknown, { signal, onProgress }: CallOptions = {}) => {
      let last: unknown;
      for await (const { progress, result } of run(method, request, false, signal)) {
        onProgress?.(progress);
        last = result;
      }
      return last;
    };
  const streamed = (method: string) =>
    async function* (request: unknown) {
      for await (const { progress, result } of run(method, request, true)) {
        if (result) yield { ...result, progress };
      }
    };
  return withMethods({ stream: withMethods({}, streamed), workers: pool.size }, promised) as Engine;
}
