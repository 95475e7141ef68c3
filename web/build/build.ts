// Writes dist/, once the WebAssembly module has been compiled.
import { execFile } from 'node:child_process';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { browserModule, embedWorker, nodeModule, sources } from './bundles.ts';
import { licences } from './licences.ts';
import { ENGLISH_LESSONS } from './words/lessons.ts';

async function writeTypes(): Promise<void> {
  await promisify(execFile)('tsc', ['--project', 'web/build/tsconfig.types.json']);
  await cp('web/engine/generated/core.d.ts', 'dist/types/engine/generated/core.d.ts');
}

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
await embedWorker();
const types = writeTypes();

await writeFile('dist/cli.js', `#!/usr/bin/env node\n${await nodeModule('web/cli/main.ts')}`, { mode: 0o755 });
await writeFile('dist/engine.node.js', await nodeModule('web/api/index.ts'));
await writeFile('dist/engine.js', await browserModule('web/api/index.ts'));

// Only now, since the site's build runs the engine that was embedded above.
const { writePages } = await import('./pages.ts');
await writePages('dist', ENGLISH_LESSONS, () => licences(sources));
await types;
console.log('Built dist/.');
