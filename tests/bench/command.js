// The command line from start to exit: on a small file, and then as each dimension of the job grows tenfold.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { middle, printTable, rounded } from './judge.js';
import { randomFrom } from './observers.js';
import { SCRATCH } from './peers.js';

const FILE = join(SCRATCH, 'trials.csv');
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** Runs the command line once. Its CPU time and peak memory include its workers'. */
export function costOf(args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.env.USER_NODE,
    ['--import', REPORT_USAGE, 'dist/cli.js', ...args],
    { encoding: 'utf8', maxBuffer: 1 << 28 },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { stdout, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

function writeTrials({ groups = 1, levels = 10, trials = 100 }) {
  const { uniform, normal } = randomFrom(20_090_101);
  const lines = Array.from({ length: groups * levels * trials }, (_, row) => {
    const level = (5 * ((row % levels) + 1)) / levels;
    const correct = uniform() < 0.04 ? uniform() < 0.5 : level + Math.SQRT2 * normal() > 0;
    return `${Math.floor(row / (levels * trials))},${level.toFixed(4)},${Number(correct)}`;
  });
  writeFileSync(FILE, `who,level,correct\n${lines.join('\n')}\n`);
}

function measure({ draws, ...size }) {
  writeTrials(size);
  const options = ['--task=2afc', '--by=who', ...(draws ? [`--draws=${draws}`] : [])];
  const runs = [1, 2, 3].map(() => costOf(['fit', FILE, ...options]));
  return middle(runs, ({ seconds }) => seconds);
}

const GROWTH = {
  Rows: [200_000, (rows) => ({ trials: rows / 10 - 1 })],
  Levels: [1000, (levels) => ({ levels, trials: 1 })],
  Groups: [100, (groups) => ({ groups, trials: 40 })],
  'Draws in each chain': [250_000, (draws) => ({ draws })],
};

export function benchCommand() {
  const written = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
  console.log(`One curve from 1,000 rows: ${written(measure({}))}\n`);
  printTable(
    ['Quantity', 'Starting size', 'At that size', 'At ten times the size', 'Growth in time', 'Growth in memory'],
    Object.entries(GROWTH).map(([name, [size, jobOf]]) => {
      const [small, large] = [size, 10 * size].map((count) => measure(jobOf(count)));
      const ratios = ['seconds', 'megabytes'].map((cost) => (large[cost] / small[cost]).toFixed(1));
      return [name, rounded(size), written(small), written(large), ...ratios];
    }),
  );
}
