import { spawn, spawnSync } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in the project's root, and stops everything if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args) {
  const { error, status } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) fail(`Could not run ${command}: ${error.message}`);
  if (status !== 0) fail(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * Runs commands at once, and shows their output in the order given. If any fails, it stops everything once all have
 * ended.
 * @param {...string[]} commands Each is a program and its arguments.
 */
export async function runTogether(...commands) {
  const jobs = commands.map(([command = '', ...args]) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
    const output = new PassThrough({ highWaterMark: 2 ** 30 });
    for (const stream of [child.stdout, child.stderr]) stream.pipe(output, { end: false });
    child.on('error', (error) => fail(`Could not run ${command}: ${error.message}`));
    child.on('close', () => output.end());
    return { child, output };
  });
  for (const { output } of jobs) for await (const chunk of output) process.stdout.write(chunk);

  const failed = jobs.filter(({ child }) => child.exitCode !== 0);
  if (failed.length === 0) return;
  // Exiting would discard whatever a slow reader of the output has yet to take.
  await new Promise((resolve) => process.stdout.write('', resolve));
  fail(failed.map(({ child }) => `Failed: ${child.spawnargs.slice(0, 4).join(' ')}`).join('\n'));
}
