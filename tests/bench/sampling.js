// Effective draws a second: the WebAssembly build in Chromium and Firefox beside native CmdStan.
import { execFileSync } from 'node:child_process';
import { cellVariables } from '../../web/build/site/datasets.ts';
import { launchFirefox } from '../browser/firefox.js';
import { samplerIn } from './in-browser.js';
import { CASES } from './cases.js';
import { compileStan, sampleStan } from './cmdstan.js';
import { judged, middle, printTable, requireAgreement, rounded } from './judge.js';

const SEEDS = [11, 12, 13];
const RUNS = [
  { draws: 25_000, methods: ['auto', 'nuts'] },
  { draws: 1000, methods: ['auto', 'nuts'] },
];

/** Evaluations a second, by the method that needs them. */
function evaluationRates({ model, cells }) {
  const numbers = cells.flatMap(({ level, location = 0, trials, correct }) => [level, location, trials, correct]);
  const costs = JSON.parse(execFileSync('node', ['build/wasm/wasm/density.cjs', model, ...numbers]));
  return Object.fromEntries(Object.entries(costs).map(([method, nanoseconds]) => [method, 1e9 / nanoseconds]));
}

function bestOfStan(program, init, { cells, draws, seed }) {
  const run = { data: JSON.stringify(cellVariables(cells)), init, chains: 4, draws, seed };
  const tried = judged(['diag_e', 'dense_e'].map((metric) => sampleStan(program, { ...run, metric })));
  return tried.sort((a, b) => b.rate - a.rate)[0];
}

async function inTurn(sample, requests) {
  const runs = [];
  for (const request of requests) runs.push(await sample(request));
  return judged(runs);
}

export async function benchSampling(browser, only) {
  execFileSync('cmake', ['--build', '--preset', 'wasm', '--target', 'density']);
  const firefox = await launchFirefox({ 'privacy.reduceTimerPrecision': false });
  const samplers = [await samplerIn(browser), await samplerIn(firefox)];
  const rows = [];
  for (const [model, { program, init, requestFor }] of Object.entries(CASES)) {
    if (only.length > 0 && !only.includes(model)) continue;
    const datasets = await Promise.all(SEEDS.map(requestFor));
    const limits = evaluationRates(datasets[0]);
    for (const { draws, methods } of RUNS) {
      const stan = datasets.map((request) => bestOfStan(compileStan(program), init, { ...request, draws }));
      const stanRate = middle(stan.map(({ rate }) => rate));
      for (const method of methods) {
        const requests = datasets.map((request) => ({ ...request, method, draws }));
        const found = [];
        for (const sample of samplers) found.push(await inTurn(sample, requests));
        found[0].forEach((run, i) => requireAgreement(`${model} by ${method}`, run, stan[i]));
        const [inChromium, inFirefox] = found.map((runs) => runs.map(({ rate }, i) => rate / stan[i].rate));
        rows.push([
          `\`${model}\``,
          `\`${method}\``,
          `4 × ${rounded(draws)}`,
          ...[stanRate, middle(found[0].map(({ rate }) => rate)), limits[method]].map(rounded),
          `${middle(inChromium).toFixed(1)} (${Math.min(...inChromium).toFixed(1)})`,
          middle(inFirefox).toFixed(1),
        ]);
      }
    }
  }
  await firefox.close();
  printTable(
    [
      'Model',
      'Method',
      'Draws',
      'CmdStan',
      'Ours, in Chromium',
      'Upper bound',
      'Ratio (lowest of three)',
      'Ratio in Firefox',
    ],
    rows,
  );
}
