// The same seeded work, for a page and for Node.
import { execFileSync } from 'node:child_process';
import { NODE } from '../cli/run.js';

/** Every method of inference, and groups that spread over workers. JSON writes a double exactly. */
export const WORK = `async (address) => {
  const { engineFor, fit, fitFile, logSpaced, run, simulate } = await import(address);
  const levels = logSpaced(0.05, 8, 7);
  const runs = await Promise.all([1, 2, 3, 4].map((seed) => simulate({ model: 'trial', levels, seed, trials: 40, keepTrials: true })));
  const fits = await Promise.all(['auto', 'grid', 'metropolis', 'nuts'].map((method) =>
    fit({ model: 'trial', cells: runs[0].cells, method, seed: 7, fix: { lapse: 0.01 }, draws: 300, include: ['draws'] })));
  const rows = runs.flatMap(({ cells }, who) => cells.map(({ level, correct, trials }) => [who, level, correct, trials]));
  const curves = await fitFile(['who,level,correct,total', ...rows].join('\\n'), { task: '2afc', seed: 7, draws: 300, columns: { by: ['who'] } });
  const model = 'model { m ~ dnorm(0, 1); for (i in 1:3) { z[i] ~ dbern(0.2); y[i] ~ dnorm(m * z[i], 1) } }';
  const typed = await run({ model, data: { y: [0.1, 2.5, -1] }, seed: 7, draws: 300 });
  const results = JSON.stringify({ runs, fits, curves, typed }, (key, value) => (/seconds$/i.test(key) ? undefined : value));
  return { workers: engineFor().workers, results };
}`;

export function workInNode(workers) {
  const program = `process.getBuiltinModule('os').availableParallelism = () => ${workers};
    process.getBuiltinModule('module').syncBuiltinESMExports();
    console.log(JSON.stringify(await (${WORK})('./dist/engine.node.js')));`;
  return JSON.parse(execFileSync(NODE, ['--input-type=module', '-e', program], { maxBuffer: 1 << 26 }));
}
