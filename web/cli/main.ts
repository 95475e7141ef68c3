import { version } from '../../package.json';
import { ModelError } from '../analysis/language/errors.ts';
import { messageOf } from '../engine/errors.ts';
import { exportCommand } from './export.ts';
import { isClosedPipe } from './files.ts';
import { fitCommand } from './fit.ts';
import { HELP } from './help.ts';
import { printable } from './printable.ts';
import { runCommand } from './run.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';

const COMMANDS = new Map([
  ['fit', fitCommand],
  ['run', runCommand],
  ['simulate', simulateCommand],
  ['serve', serveCommand],
  ['export', exportCommand],
]);

async function main([name = '--help', ...args]: string[]): Promise<void> {
  const command = COMMANDS.get(name);
  if (name === '--version') console.log(version);
  else if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) console.log(HELP);
  else if (command) await command(args);
  else throw new Error(`There is no command "${name}". The commands are: ${[...COMMANDS.keys()].join(', ')}.`);
}

function fail(error: unknown): void {
  if (isClosedPipe(error)) return;
  const details = error instanceof ModelError ? [error.excerpt, error.notes.join('\n')] : [];
  console.error(printable([messageOf(error), ...details].filter(Boolean).join('\n\n')));
  process.exitCode = 1;
}

process.stdout.on('error', fail);
await main(process.argv.slice(2)).catch(fail);
