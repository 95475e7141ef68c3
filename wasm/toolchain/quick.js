// Runs the core's and the engine's tests, once both are built.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fail, ROOT, runTogether } from './run.js';

export const CTEST = ['--preset', 'native', `--parallel=${availableParallelism()}`];

/** Matches `text` in either case. CTest's regular expressions have no flag for that. @param {string} text */
const patternFor = (text) =>
  text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/[a-z]/gi, (c) => `[${c.toLowerCase()}${c.toUpperCase()}]`);

/** @param {string} filter Only the tests whose names contain this are run. */
export async function testQuickly(filter) {
  const pattern = patternFor(filter) || '.';
  const ctest = [...CTEST, '--no-tests=ignore', '-R', pattern];
  const report = join(ROOT, 'build/engine-tests.json');
  await runTogether(
    ['ctest', ...ctest],
    ['vitest', 'run', 'tests/engine', '-t', pattern, '--reporter=default', '--reporter=json', `--outputFile=${report}`],
  );
  const inCore = /Test +#/.test(execFileSync('ctest', [...ctest, '--show-only'], { cwd: ROOT, encoding: 'utf8' }));
  const inEngine = JSON.parse(readFileSync(report, 'utf8')).numPassedTests > 0;
  if (!inCore && !inEngine) fail(`No test in tests/core or tests/engine has “${filter}” in its name.`);
}
