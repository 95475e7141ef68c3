// Loads the WebAssembly module, and keeps it fit for use after a call has thrown.
import { worded } from '../words/core.ts';
import { t } from '../words/index.ts';
import createModule, { type MainModule } from './generated/core.js';

/** Long work, which a worker advances a slice at a time and then deletes. */
export interface Job<Result> {
  advance(): boolean;
  progress(): number;
  result(): Result;
  delete(): void;
}

/** The functions that wasm/ exposes, without the module's classes and what begins with an underscore. */
export type CoreMethods = {
  [
    Name in Exclude<keyof MainModule, `_${string}`> as MainModule[Name] extends (request: never) => unknown
      ? Name
      : never
  ]: MainModule[Name];
};

export type Core = MainModule & { call(method: string, request?: unknown): unknown };

export async function loadCore(module: WebAssembly.Module): Promise<Core> {
  const core = await createModule({
    worded,
    defersRegistration: true,
    locateFile: () => '',
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      receive(new WebAssembly.Instance(module, imports));
    },
  });
  function call(method: string, request?: unknown): unknown {
    if (!core._registerDeferred(method)) throw new Error(t`The engine has no method "${method}".`);
    return core[method as keyof CoreMethods](request as never);
  }
  return Object.assign(core, { call });
}

export function guarded<T>(core: Core, call: () => T): T {
  const stack = core._emscripten_stack_get_current();
  try {
    return call();
  } finally {
    // An exception that leaves the module skips the code that would have released its stack.
    core.__emscripten_stack_restore(stack);
  }
}
