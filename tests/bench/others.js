// The other peers: JAGS on Model 2, NumPy on simulated trials, CmdStan on a population, and one worker against two.
import { join } from 'node:path';
import { asRDump, cellVariables, trialVariables } from '../../web/build/site/datasets.ts';
import { createEngine } from '../../web/engine/engine.ts';
import { NODE } from '../../web/engine/node.ts';
import { Pool } from '../../web/engine/pool.ts';
import { samplerIn } from './in-browser.js';
import { CASES } from './cases.js';
import { pooledBesideStan } from './hierarchy.js';
import { sampleJags } from './jags.js';
import { judged, middle, printTable, rounded } from './judge.js';
import { PEERS, runPeer } from './peers.js';

const engineWith = (cores) => createEngine(new Pool({ ...NODE, cores }));

/** The median of five runs, of which the first also warms the workers. */
async function rateOf(count, work) {
  const rates = [];
  while (rates.length < 5) {
    const start = performance.now();
    await work();
    rates.push((1000 * count) / (performance.now() - start));
  }
  return middle(rates);
}

async function besideJags(browser) {
  const { init, simulated, requestFor } = CASES.trial;
  const [request, sample] = [await requestFor(11), await samplerIn(browser)];
  const runs = [];
  for (const seed of [1, 2, 3]) runs.push(await sample({ ...request, draws: 25_000, seed }));
  const ours = middle(judged(runs).map(({ rate }) => rate));
  const jags = (file, variables) => {
    const run = { data: asRDump(variables), init, chains: 4, draws: 25_000, seed: 1 };
    return judged([sampleJags(`web/lessons/code/${file}`, run)])[0].rate;
  };
  return [
    ['Model 2: effective draws', 'JAGS, integrated out', jags('trial.jags', cellVariables(request.cells)), ours],
    ['The same', 'JAGS, trial by trial', jags('trial-by-trial.jags', trialVariables(await simulated(11))), ours],
  ];
}

async function besideNumpy() {
  const [engine, trials] = [engineWith(1), 20_000_000];
  const request = { model: 'ideal', parameters: { variance: 1, belief: 0.5, lapse: 0.02 }, levels: [1], trials };
  const theirs = Number(runPeer(join(PEERS, 'bin/python'), ['tests/bench/simulate.py']));
  return ['Ideal-observer trials', 'NumPy', theirs, await rateOf(trials, () => engine.simulate(request))];
}

async function besideOneWorker() {
  const requests = await Promise.all(Array.from({ length: 100 }, (_, i) => CASES.trial.requestFor(i + 1)));
  const rateWith = (engine) => rateOf(requests.length, () => Promise.all(requests.map((one) => engine.fit(one))));
  return ['Repeated fits, on two workers', 'One worker', await rateWith(engineWith(1)), await rateWith(engineWith(2))];
}

export async function benchOthers(browser) {
  const { ours, stan } = await pooledBesideStan({ observers: 30, draws: 1000 });
  const rows = [
    ['30 observers pooled: effective draws', 'CmdStan', stan.rate, ours.rate],
    ...(await besideJags(browser)),
    await besideNumpy(),
    await besideOneWorker(),
  ];
  printTable(
    ['Work done in a second', 'Compared with', 'Theirs', 'Ours', 'Ratio'],
    rows.map(([work, peer, theirs, own]) => [work, peer, rounded(theirs), rounded(own), rounded(own / theirs)]),
  );
}
