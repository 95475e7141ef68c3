import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { asRDump } from '../../web/build/site/datasets.ts';
import { runPeer, SCRATCH } from './peers.js';

/** CODA's format: an index gives each name's first and last line in every chain's file. */
function readCoda(chains) {
  const rowsOf = (file) =>
    readFileSync(join(SCRATCH, file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split(/\s+/));
  const values = chains.map((chain) => rowsOf(`CODAchain${chain}.txt`).map(([, value]) => Number(value)));
  return Object.fromEntries(
    rowsOf('CODAindex.txt').map(([name, first, last]) => [name, values.flatMap((all) => all.slice(first - 1, last))]),
  );
}

/** Prints the user and system time after JAGS's own output. */
const TIMED = 'LC_ALL=C; TIMEFORMAT="%U %S"; { time jags script.jags 2>&3; } 3>&2 2>&1';

/**
 * `data` is text in R's dump format. Chains run in one process. `seconds` ends before it writes them, and `cpuSeconds`
 * is for the whole process.
 */
export function sampleJags(source, { data, init, chains, draws, seed, monitor = Object.keys(init) }) {
  const numbers = Array.from({ length: chains }, (_, i) => i + 1);
  const write = (file, text) => writeFileSync(join(SCRATCH, file), text);
  write('data.R', data);
  for (const chain of numbers) {
    const stream = `".RNG.name" <- "base::Mersenne-Twister"\n".RNG.seed" <- ${chains * seed + chain}\n`;
    write(`init${chain}.R`, asRDump(init) + stream);
  }
  const script = [
    `model in "${resolve(source)}"`,
    'data in "data.R"',
    `compile, nchains(${chains})`,
    ...numbers.map((chain) => `parameters in "init${chain}.R", chain(${chain})`),
    'initialize',
    'adapt 1000',
    'update 1000',
    ...monitor.map((name) => `monitor ${name}`),
    `update ${draws}`,
    'parameters to "sampled.R"',
    'coda *',
  ];
  write('script.jags', `${script.join('\n')}\n`);

  const start = Date.now();
  const output = runPeer('bash', ['-c', TIMED], { cwd: SCRATCH });
  const [user, system] = output.trim().split(/\s+/).slice(-2).map(Number);
  const seconds = (statSync(join(SCRATCH, 'sampled.R')).mtimeMs - start) / 1000;
  const found = readCoda(numbers);
  return {
    seconds,
    cpuSeconds: user + system,
    chains,
    draws: Object.fromEntries(monitor.map((name) => [name, found[name]])),
  };
}
