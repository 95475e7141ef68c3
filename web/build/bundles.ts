// Every script that is shipped, each bundled with all that it needs.
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { constants, zstdCompressSync } from 'node:zlib';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { translation } from '../words/translation.ts';
import { TARGETS } from './browsers.ts';
import { BANNER } from './licences.ts';
import { writeModels } from './models.ts';
import { unlessTooOld } from './too-old.ts';

const GENERATED = 'web/engine/generated';
const COMMON = {
  bundle: true,
  minify: true,
  // Safari 15 must be able to parse a script, to reach the message that it is too old.
  target: ['es2022', 'safari15', ...TARGETS],
  charset: 'utf8',
  logLevel: 'warning',
  define: {
    // The worker has a `define` of its own, and gets the translation from its page.
    'globalThis.IDEAL_OBSERVER_TRANSLATION': translation ? JSON.stringify(translation) : 'undefined',
    // On a page with RequireJS, such as Moodle's, Papa Parse would hand itself to that loader and not to the bundle.
    'define.amd': 'false',
  },
} satisfies BuildOptions;

/** The path of every file that has gone into a bundle so far. */
export const sources = new Set<string>();

async function bundled(options: BuildOptions): Promise<string> {
  const { outputFiles, metafile } = await build({ ...COMMON, ...options, write: false, metafile: true });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  for (const [path, { bytesInOutput }] of inputs) if (bytesInOutput > 0) sources.add(path);
  return outputFiles.map(({ text }) => text).join('');
}

/** Writes the WebAssembly module and the worker's script as one importable file, so that no bundle fetches anything. */
export async function embedWorker(): Promise<void> {
  await writeModels(GENERATED);
  const source = await plainScript('web/engine/worker.ts', { 'import.meta.url': '""' });
  // Zstandard finds repeats anywhere in the module, and gzip only within 32 kB, so this is a quarter smaller.
  const params = { [constants.ZSTD_c_compressionLevel]: 19 };
  const module = zstdCompressSync(await readFile(`${GENERATED}/core.wasm`), { params });
  await writeFile(
    `${GENERATED}/embedded.ts`,
    `export const packedModuleBase64: string = '${module.toString('base64')}';\n` +
      `export const workerSource: string = ${JSON.stringify(source)};\n`,
  );
}

const banner = { js: BANNER };

export const classicScript = async (entry: string) =>
  `${BANNER}\n${unlessTooOld(await bundled({ entryPoints: [entry], format: 'iife' }))}\n`;

/** A classic script with no banner and no check of the browser. Each name in `define` is replaced by its JSON. */
export const plainScript = (entry: string, define: Record<string, string> = {}) =>
  bundled({ entryPoints: [entry], format: 'iife', define });

export const browserModule = (entry: string) => bundled({ entryPoints: [entry], format: 'esm', banner });

const NODE_WORKERS: Plugin = {
  name: 'node-workers',
  setup(bundler) {
    bundler.onResolve({ filter: /\/browser\.ts$/ }, () => ({ path: resolve('web/engine/node.ts') }));
  },
};

export const nodeModule = (entry: string) =>
  bundled({ entryPoints: [entry], format: 'esm', platform: 'node', plugins: [NODE_WORKERS], banner });
