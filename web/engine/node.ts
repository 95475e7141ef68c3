// The process's one pool. Idle workers don't keep Node running.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { zstdDecompressSync } from 'node:zlib';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { createEngine, type Engine } from './engine.ts';
import { packedModuleBase64, workerSource } from './generated/embedded.ts';
import { Pool, type Platform } from './pool.ts';

// The port's own `addEventListener` would load Node's whole HTTP client, just for its `MessageEvent`.
const PRELUDE = `const self = ((port) => ({
  postMessage: (data, transfers) => port.postMessage(data, transfers),
  addEventListener: (type, listener) => port.on(type, (data) => listener({ data })),
}))(process.getBuiltinModule('node:worker_threads').parentPort);`;

/** @internal */
export const NODE: Platform = {
  cores: availableParallelism(),
  compile: () => WebAssembly.compile(zstdDecompressSync(Buffer.from(packedModuleBase64, 'base64'))),
  spawn(onFailure) {
    const worker = new Worker(PRELUDE + workerSource, { eval: true });
    worker.on('error', onFailure).on('exit', onFailure).setMaxListeners(0);
    return {
      endpoint: nodeEndpoint(worker),
      terminate: () => void worker.terminate(),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  },
};

const pool = new Pool(NODE);

export const engineFor = (signal?: AbortSignal): Engine => createEngine(pool, signal);
