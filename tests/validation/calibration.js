// Simulation-based calibration (Talts et al. 2018): where the truth comes from the prior, its rank among a correct
// posterior's draws is uniform.
import { LANGUAGE_WORLDS } from './language.js';
import { sum } from './observers.js';
import { randomStream } from './random.js';
import { engine, repeated, shareBelow } from './repeats.js';
import { uniformity } from './uniformity.js';
import { BROKEN, WORLDS } from './worlds.js';

/** A rank needs only a few hundred effective draws. */
const RUNS = {
  auto: { chains: 4, draws: 250 },
  gibbs: { chains: 4, draws: 500 },
  grid: { chains: 1, draws: 1000 },
  metropolis: { chains: 2, draws: 2500 },
  nuts: { chains: 2, draws: 200 },
};

async function drawsFor(request, method) {
  if (!request.groups) return (await engine.fit({ ...request, ...RUNS[method], method, include: ['draws'] })).draws;
  const { draws, joint } = await engine.jointFit({ ...request, chains: 1, draws: 300, keepDraws: true });
  if (joint.apart.length > 0) return undefined;
  return Object.fromEntries(
    joint.variables.map((one) => [`${one.parameter} ${one.scope} ${one.index}`, draws[one.name]]),
  );
}

/** A study with a group set apart is drawn again. Choosing data sets by their data alone leaves ranks uniform. */
async function fitted(draw, method, random) {
  for (;;) {
    const { truth, request } = draw(random);
    const draws = await drawsFor({ ...request, seed: random.seed() }, method);
    if (draws) return { truth, draws, score: scoreOf(request) };
  }
}

/** The share correct, of the first group where there are several. */
function scoreOf({ groups, cells = groups[0].cells }) {
  return sum(cells.map(({ correct }) => correct)) / sum(cells.map(({ trials }) => trials));
}

/** The jitter makes a uniform rank a uniform number, and breaks a discrete value's ties at random. */
function rankOf(value, draws, random) {
  const ties = draws.filter((draw) => draw === value).length;
  return (shareBelow(draws, value) * draws.length + random.uniform(0, ties + 1)) / (draws.length + 1);
}

/**
 * The uniformity of each parameter's ranks. A method that ignored the data and returned the prior would pass that, so
 * each is tested again with the ranks reversed in the better-scoring half of the data sets.
 */
export async function calibrate(world, method, count, cores = 1) {
  const sets = await repeated(count, cores, async (index) => {
    const random = randomStream('calibration', world.name, index);
    const { truth, draws, score } = await (world.fitted?.({ ...RUNS[method], method }, random) ??
      fitted(world.draw, method, random));
    return { score, ranks: Object.entries(truth).map(([key, value]) => [key, rankOf(value, draws[key], random)]) };
  });
  const middle = sets.map(({ score }) => score).sort((a, b) => a - b)[count >> 1];
  return sets[0].ranks.flatMap(([parameter], column) =>
    [false, true].map((reversing) => ({
      parameter,
      ...uniformity(
        sets.map(({ score, ranks }) => (reversing && score > middle ? 1 - ranks[column][1] : ranks[column][1])),
      ),
    })),
  );
}

export const worstOf = (checks) => checks.reduce((worst, check) => (check.p < worst.p ? check : worst));

/** The chance that a correct program fails anywhere in the table. */
const FALSE_ALARMS = 0.01;

export async function calibrationTable({ size, cores, chosen }) {
  const runs = [];
  for (const world of [...WORLDS, ...LANGUAGE_WORLDS, BROKEN]) {
    const count = Math.round(1000 * size * (world.share ?? 1));
    for (const method of world.methods.filter((method) => chosen(`${world.name} ${method}`)))
      runs.push({ world, method, count, checks: await calibrate(world, method, count, cores) });
  }
  const least = FALSE_ALARMS / sum(runs.map(({ checks }) => checks.length));
  const rows = runs.map(({ world, method, count, checks }) => {
    const { parameter, p } = worstOf(checks);
    const gap = Math.max(...checks.map((check) => check.gap));
    const verdict = p > least ? 'inside' : 'outside';
    return {
      cells: [
        world.name,
        `\`${method}\``,
        count.toLocaleString('en'),
        checks.length,
        gap.toFixed(3),
        p.toPrecision(2),
        parameter,
        verdict,
      ],
      fault: p > least === (world === BROKEN) && `${world.name} by ${method} is ${verdict} the band.`,
    };
  });
  return {
    caption: `The cut-off is p = ${least.toPrecision(2)}.`,
    header: ['Model', 'Method', 'Data sets', 'Checks', 'Largest gap', 'Least p', 'Its parameter', 'Band'],
    rows: rows.map(({ cells }) => cells),
    faults: rows.map(({ fault }) => fault).filter(Boolean),
  };
}
