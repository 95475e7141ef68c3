// An engine whose first worker is the calling thread. It suits a command, which has nothing else to do while it waits.
import { runInThisContext } from 'node:vm';
import type { Endpoint } from 'comlink';
import { createEngine, type Engine } from './engine.ts';
import { workerSource } from './generated/embedded.ts';
import { NODE } from './node.ts';
import { Pool, type Thread } from './pool.ts';

type Listener = (event: { data: unknown }) => void;

/** Messages aren't copied. Each waits its turn, so that timers and other workers are heard between slices. */
const endpoint = (own: Set<Listener>, other: Set<Listener>): Endpoint => ({
  postMessage: (data: unknown) => void setImmediate(() => [...other].forEach((listener) => listener({ data }))),
  addEventListener: (_, listener) => void own.add(listener as unknown as Listener),
  removeEventListener: (_, listener) => void own.delete(listener as unknown as Listener),
});

function thisThread(): Thread {
  const [outer, inner] = [new Set<Listener>(), new Set<Listener>()];
  const work = runInThisContext(`(function (self) {${workerSource}\n})`) as (self: Endpoint) => void;
  work(endpoint(inner, outer));
  return { endpoint: endpoint(outer, inner), terminate: () => inner.clear() };
}

/** It starts a real worker only to help with a long run. */
export function engineInThisThread(): Engine {
  let threads = 0;
  return createEngine(
    new Pool({ ...NODE, spawn: (onFailure) => (threads++ === 0 ? thisThread() : NODE.spawn(onFailure)) }),
  );
}
