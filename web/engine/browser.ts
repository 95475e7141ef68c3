// The page's one pool. A classic worker made from a Blob starts from file:// and in a sandboxed frame too.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { decompress } from 'fzstd';
import { workerPrelude } from '../words/translation.ts';
import { createEngine, type Engine } from './engine.ts';
import { packedModuleBase64, workerSource } from './generated/embedded.ts';
import { Pool } from './pool.ts';

let pool: Pool | undefined;

function createPool(): Pool {
  const script = URL.createObjectURL(new Blob([workerPrelude(), workerSource], { type: 'text/javascript' }));
  return new Pool({
    cores: navigator.hardwareConcurrency,
    compile: () => WebAssembly.compile(decompress(fromBase64(packedModuleBase64)) as Uint8Array<ArrayBuffer>),
    spawn(onFailure) {
      const worker = new Worker(script);
      worker.addEventListener('error', onFailure);
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  });
}

/** Starts a worker before it is asked for, so that it loads while the page is being laid out. */
export const warmUp = () => (pool ??= createPool()).warmUp();

export const engineFor = (signal?: AbortSignal): Engine => createEngine((pool ??= createPool()), signal);
