// The page's one pool. A classic worker made from a Blob starts from file:// and in a sandboxed frame too.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { workerPrelude } from '../words/translation.ts';
import { createEngine, type Engine } from './engine.ts';
import { gzippedModuleBase64, workerSource } from './generated/embedded.ts';
import { Pool } from './pool.ts';

let pool: Pool | undefined;

function createPool(): Pool {
  const script = URL.createObjectURL(new Blob([workerPrelude(), workerSource], { type: 'text/javascript' }));
  return new Pool({
    cores: navigator.hardwareConcurrency,
    async compile() {
      const gzipped = new Blob([fromBase64(gzippedModuleBase64)]);
      const bytes = gzipped.stream().pipeThrough(new DecompressionStream('gzip'));
      return WebAssembly.compile(await new Response(bytes).arrayBuffer());
    },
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
