// Loads the WebAssembly module, and keeps it fit for use after a call has thrown.
import { worded } from '../words/core.ts';
import { isRefusal } from './errors.ts';
import createCore, { type Core } from './generated/core.js';

export const loadCore = (module: WebAssembly.Module): Promise<Core> =>
  createCore({
    worded,
    locateFile: () => '',
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      receive(new WebAssembly.Instance(module, imports));
    },
  });

export function guarded<T>(core: Core, call: () => T): T {
  const stack = core.stackSave();
  try {
    return call();
  } catch (error) {
    // It stays plain data, since Comlink would keep only the message of an Error.
    if (isRefusal(error)) error.message = worded(error);
    throw error;
  } finally {
    // An exception that leaves the module skips the code that would have released its stack.
    core.stackRestore(stack);
  }
}
