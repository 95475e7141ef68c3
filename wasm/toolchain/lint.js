// The linters. Each skips what has passed before, and keeps its record of that in build/.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTogether } from './run.js';
import { planTidy } from './tidy.js';

/** @param {string[]} folders @param {RegExp} pattern */
const filesIn = (folders, pattern) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => join(folder, file)),
  );

export const cppFiles = () => filesIn(['core', 'wasm', 'tests', 'docs'], /\.[ch]pp$/);

/**
 * A linter's own cache notices a change only to the file itself. These flags give it one that is emptied whenever any
 * of `shared` changes.
 * @param {string} linter
 * @param {string[]} shared The files that can change the verdict on others.
 */
function cacheFlags(linter, shared) {
  const hash = createHash('sha256');
  for (const file of ['package.json', 'package-lock.json', ...shared]) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const folder = join(ROOT, 'build/lint', linter, hash.digest('hex'));
  if (!existsSync(folder)) rmSync(join(folder, '..'), { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return ['--cache', '--cache-strategy=content', `--cache-location=${folder}/cache`];
}

/** @param {string} project @param {string} name */
const incremental = (project, name) => ['-p', project, '--incremental', '--tsBuildInfoFile', `build/lint/${name}.json`];

export function lint() {
  // ESLint's rules use types, which any script can change. Of the generated ones, only the core's types matter.
  const scripts = filesIn(['web', 'wasm', 'docs'], /\.[jt]s$|tsconfig.*\.json$/).filter(
    (file) => !/generated\/(core\.js|embedded\.ts)/.test(file),
  );
  return runTogether(
    ['prettier', '--check', '--log-level=warn', '.', ...cacheFlags('prettier', [])],
    ['clang-format', '--dry-run', '--Werror', ...cppFiles()],
    ['tsc', ...incremental('.', 'tsc')],
    ['tsc', ...incremental('web/offline/worker', 'tsc-worker')],
    ['stylelint', 'web/**/*.{css,ts}', ...cacheFlags('stylelint', ['stylelint.config.js'])],
    ['ninja', '-C', planTidy(), '-k0'],
    ['eslint', '.', ...cacheFlags('eslint', ['eslint.config.js', 'tsconfig.json', ...scripts])],
  );
}
