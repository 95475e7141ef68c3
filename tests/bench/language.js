// `ideal-observer run` from start to exit: beside native JAGS on small models, and then alone on many trials.
// Name `race` or `trials` to run only that.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asRDump } from '../../web/build/site/datasets.ts';
import { mapValues, simulated, TEXT_MODELS } from '../validation/language.js';
import { costOf } from './command.js';
import { sampleJags } from './jags.js';
import { judged, middle, printTable, requireAgreement, rounded } from './judge.js';
import { randomFrom } from './observers.js';
import { SCRATCH } from './peers.js';

/** Long enough for each program to repay its start. */
const RUN = { chains: 4, draws: 25_000, seed: 1 };
const [MODEL, DATA, DRAWS] = ['model.jags', 'model.data.R', 'model.draws.csv'].map((file) => join(SCRATCH, file));

const withNA = (variables) =>
  mapValues(variables, (value) => (Array.isArray(value) ? value.map((x) => (Number.isNaN(x) ? 'NA' : x)) : value));

function runModel(file, options) {
  const { stdout, ...cost } = costOf(['run', file, DATA, ...options, '--json']);
  return { ...JSON.parse(stdout), ...cost };
}

function readDraws(names) {
  const [header, ...rows] = readFileSync(DRAWS, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replaceAll('"', '').split(','));
  const column = (at) => rows.map((cells) => Number(cells[at]));
  return Object.fromEntries(names.map((name) => [name, column(header.indexOf(name))]));
}

async function race(model) {
  const { name, file, parameters } = model;
  const { data, unknowns } = await simulated(model, RUN.seed);
  const dump = asRDump(withNA(data));
  writeFileSync(DATA, dump);
  const { cpuSeconds, compileSeconds } = runModel(file, [
    ...parameters.map((parameter) => `--monitor=${parameter}`),
    ...Object.entries(RUN).map(([option, value]) => `--${option}=${value}`),
    `--draws-out=${DRAWS}`,
  ]);
  // JAGS can't find a start for some of these, so it is given the truth.
  const jags = sampleJags(file, { ...RUN, data: dump, init: withNA(unknowns), monitor: parameters });
  const [ours, theirs] = judged([
    { chains: RUN.chains, draws: readDraws(parameters), seconds: cpuSeconds },
    { ...jags, seconds: jags.cpuSeconds },
  ]);
  const gap = requireAgreement(name, ours, theirs);
  const costs = [1000 * compileSeconds, ours.rate, theirs.rate, ours.rate / theirs.rate];
  return [name, ...costs.map(rounded), gap.toFixed(1)];
}

const LARGE = {
  'A psychometric curve at ten levels': {
    text: `model {
      threshold ~ dnorm(0, 0.1)
      slope ~ dunif(0, 10)
      lapse ~ dbeta(1, 9)
      for (i in 1:N) {
        y[i] ~ dbern(lapse / 2 + (1 - lapse) * phi(slope * (x[i] - threshold)))
      }
    }`,
    stimulus: (trial) => (trial % 10) / 2 - 2,
    answer: (x, { uniform, normal }) => (uniform() < 0.04 ? uniform() < 0.5 : x + 0.7 * normal() > 0.25),
  },
  'Logistic regression, a new value on each trial': {
    text: `model {
      intercept ~ dnorm(0, 0.01)
      slope ~ dnorm(0, 0.01)
      for (i in 1:N) {
        logit(p[i]) <- intercept + slope * x[i]
        y[i] ~ dbern(p[i])
      }
    }`,
    stimulus: (_trial, { normal }) => normal(),
    answer: (x, { uniform }) => uniform() < 1 / (1 + Math.exp(0.5 - 1.5 * x)),
  },
};

function costAt(trials, { text, stimulus, answer }) {
  const random = randomFrom(20_030_320);
  const x = Array.from({ length: trials }, (_, trial) => stimulus(trial, random));
  writeFileSync(MODEL, text);
  writeFileSync(DATA, asRDump({ N: trials, x, y: x.map((value) => Number(answer(value, random))) }));
  const runs = [1, 2, 3].map(() => runModel(MODEL, []));
  if (!runs[0].converged) throw new Error(`A run on ${trials} trials did not converge.`);
  return middle(runs, ({ cpuSeconds }) => cpuSeconds);
}

async function raceTable() {
  const rows = [];
  for (const model of TEXT_MODELS) rows.push(await race(model));
  printTable(['Model', 'Compiling, ms', 'Effective draws a CPU second', 'In JAGS', 'Ratio', 'Largest gap, SE'], rows);
}

function trialsTable() {
  const written = ({ cpuSeconds, compileSeconds, megabytes }) =>
    `${cpuSeconds.toFixed(2)} s (${compileSeconds.toFixed(2)} compiling), ${Math.round(megabytes)} MB`;
  printTable(
    ['Model', '10,000 trials', '100,000 trials', 'Growth in CPU time', 'Growth in memory'],
    Object.entries(LARGE).map(([name, model]) => {
      const [small, large] = [10_000, 100_000].map((trials) => costAt(trials, model));
      const ratios = ['cpuSeconds', 'megabytes'].map((cost) => (large[cost] / small[cost]).toFixed(1));
      return [name, written(small), written(large), ...ratios];
    }),
  );
}

export async function benchLanguage(_browser, only) {
  const tables = { race: raceTable, trials: trialsTable };
  for (const name of only.length > 0 ? only : Object.keys(tables)) await tables[name]();
}
