// The worker's script, bundled as one classic script. In Node, `self` is the port to the parent.
import { expose, type Endpoint } from 'comlink';
import type { ChainOrder } from './generated/core.js';
import { Host, type Call, type Help } from './host.ts';

let host: Host;

const api = {
  async load(module: WebAssembly.Module) {
    host = await Host.load(module);
  },
  start: (id: number, call: Call) => host.start(id, call),
  advance: (id: number, help: Help) => host.advance(id, help),
  open: (id: number, call: Call) => void host.open(id, call),
  drawFor: (id: number, order: ChainOrder) => host.drawFor(id, order),
  drop: (id: number) => host.drop(id),
};

export type WorkerApi = typeof api;

expose(api, self as Endpoint);
