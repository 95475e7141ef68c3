// Holds the pooled psychometric model and the rating model against CmdStan's posteriors, on simulated data.
import { engineFor } from '../../web/engine/node.ts';
import { fitJoint } from '../../web/analysis/joint.ts';
import { compileStan, sampleStan } from './cmdstan.js';
import { judged, printTable, requireAgreement } from './judge.js';
import { randomFrom, simulatedStudy } from './observers.js';

async function pooled(run, observers = 8) {
  const { groups } = simulatedStudy(observers);
  const request = { model: 'psychometric', curve: { task: '2afc', axis: 'linear' }, include: ['draws'], ...run };
  const { draws, seconds } = await fitJoint(engineFor(), { headers: Object.keys(groups[0].group), groups }, request, {
    pool: 'observer',
  });
  const of = (observer, condition) =>
    draws.find(({ group }) => group.observer === observer && group.condition === condition).draws;
  const [a, b, spread] = [of('(population)', 'a'), of('(population)', 'b'), of('(SD)', 'a')];
  const blocks = groups.flatMap(({ cells }, i) => cells.map((cell) => ({ ...cell, group: i + 1 })));
  return {
    seconds,
    draws: {
      'threshold.1': a.threshold,
      threshold_difference: a.threshold.map((value, i) => value - b.threshold[i]),
      threshold_sd: spread.threshold,
      'width.1': a.width,
      width_sd: spread.width,
      'ceiling.1': a.ceiling,
      'overdispersion.1': a.overdispersion,
      'own_threshold.1': of('1', 'a').threshold,
      'own_width.2': of('1', 'b').width,
    },
    init: {
      threshold: [4, 4],
      width: [3, 3],
      ceiling: [0.97, 0.97],
      overdispersion: [0.05, 0.05],
      tau: [0.1, 0.1, 0.1, 0.1],
      omega: [
        [0.1, 0.1],
        [0.1, 0.1],
      ],
    },
    data: {
      observers,
      groups: groups.length,
      blocks: blocks.length,
      observer: groups.map(({ group }) => Number(group.observer)),
      condition: groups.map(({ group }) => (group.condition === 'a' ? 1 : 2)),
      ...Object.fromEntries(
        ['group', 'level', 'trials', 'correct'].map((name) => [name, blocks.map((block) => block[name])]),
      ),
    },
  };
}

async function rating(run) {
  const [edges, firstYes] = [[-1.2, -0.5, 0.1, 0.7, 1.5], 4];
  const { normal } = randomFrom(19_660_101);
  const countsFor = (mean, sd) => {
    const counts = new Array(edges.length + 1).fill(0);
    for (const seen of Array.from({ length: 200 }, () => mean + sd * normal()))
      counts[edges.filter((edge) => edge < seen).length]++;
    return counts;
  };
  const [signal, noise] = [countsFor(0.7, 1.3), countsFor(-0.7, 1)];
  const cells = [signal, noise].flatMap((counts, side) =>
    counts.map((trials, i) => ({
      level: i + 1,
      trials,
      location: side + 1,
      correct: i + 1 >= firstYes === (side === 0) ? trials : 0,
    })),
  );
  const { draws, seconds } = await engineFor().fit({ model: 'rating', cells, include: ['draws'], ...run });
  const gaps = edges.slice(1).map((_, i) => [`gap.${i + 1}`, draws[`gap${i + 2}`]]);
  return {
    seconds,
    draws: { dprime: draws.dprime, sd_ratio: draws.sdRatio, criterion: draws.criterion, ...Object.fromEntries(gaps) },
    init: { dprime: 1, sd_ratio: 1, criterion: 0, gap: gaps.map(() => 0.5) },
    data: { ratings: signal.length, first_yes: firstYes, signal, noise },
  };
}

const MODELS = { pooled: { sampleCore: pooled, draws: 1500 }, rating: { sampleCore: rating, draws: 10_000 } };

const written = ([low, median, high]) => `${median.toFixed(3)} (${low.toFixed(3)}, ${high.toFixed(3)})`;

async function besideStan(model, length, size) {
  const run = { chains: 4, draws: length, seed: 1 };
  const { draws, seconds, init, data } = await MODELS[model].sampleCore(run, size);
  const names = Object.keys(draws);
  const program = compileStan(`tests/bench/${model}.stan`);
  const [ours, stan] = judged([
    { chains: run.chains, seconds, draws: Object.fromEntries(names.map((name) => [name, [...draws[name]]])) },
    sampleStan(program, { ...run, data: JSON.stringify(data), init, names, metric: 'diag_e' }),
  ]);
  return { names, ours, stan };
}

export const pooledBesideStan = ({ observers, draws }) => besideStan('pooled', draws, observers);

export async function benchHierarchy(_browser, only) {
  for (const [model, { draws }] of Object.entries(MODELS)) {
    if (only.length > 0 && !only.includes(model)) continue;
    const { names, ours, stan } = await besideStan(model, draws);
    const gapIn = (name, i) => {
      const part = ({ ess, quantiles, errors }) => ({ ess, quantiles: [quantiles[i]], errors: [errors[i]] });
      return requireAgreement(name, part(stan), part(ours)).toFixed(1);
    };
    printTable(
      [`\`${model}.stan\``, 'The core', 'CmdStan', 'Largest gap, SE'],
      [
        ...names.map((name, i) => [name, written(ours.quantiles[i]), written(stan.quantiles[i]), gapIn(name, i)]),
        ['Least effective draws', ...[ours, stan].map(({ ess }) => Math.round(ess).toLocaleString('en')), ''],
        ['Seconds', ...[ours, stan].map((one) => one.seconds.toFixed(2)), ''],
      ],
    );
  }
}
