// Writes only the engine for Node, which is all of dist/ that the tests in tests/engine need.
import { mkdir, writeFile } from 'node:fs/promises';
import { embedWorker, nodeModule } from './bundles.ts';

await mkdir('dist', { recursive: true });
await embedWorker();
await writeFile('dist/engine.node.js', await nodeModule('web/api/index.ts'));
