// Asks the core which models it has, and writes the answer where web/analysis/models.ts imports it.
import { readFile, writeFile } from 'node:fs/promises';
import { loadCore } from '../engine/core.ts';

export async function writeModels(folder: string): Promise<void> {
  const core = await loadCore(await WebAssembly.compile(await readFile(`${folder}/core.wasm`)));
  await writeFile(
    `${folder}/models.ts`,
    `import type { ModelInfo } from './core.js';\n` +
      `export const MODELS: ModelInfo[] = ${JSON.stringify(core.call('catalogue'))};\n`,
  );
}
