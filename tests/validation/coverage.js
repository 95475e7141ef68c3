// How often each reported quantity's 95% interval holds its true value for one fixed observer, under the default priors.
import { constantStimuli, levelsIn, range, staircase, sum } from './observers.js';
import { randomStream, until } from './random.js';
import { engine, repeated } from './repeats.js';
import { binomial } from './uniformity.js';

// Every observer has a threshold of 0 and a width of 1 on the axis, so levels are in widths.
const spread = (from, to, count) => (observer, trials, random) => {
  const levels = range(count).map((i) => from + ((to - from) * i) / (count - 1));
  return constantStimuli(observer, levels, trials / count, random);
};
const stairs = (rule) => (observer, trials, random) => staircase(observer, rule, trials, random);

export const DESIGNS = [
  { name: '2AFC, 8 levels from −0.7 to 0.7', task: '2afc', run: spread(-0.7, 0.7, 8) },
  { name: '2AFC, 5 levels from −0.2 to 1', task: '2afc', run: spread(-0.2, 1, 5) },
  { name: '2AFC, 5 levels from −1 to 0.2', task: '2afc', run: spread(-1, 0.2, 5) },
  { name: '2AFC, 5 levels from 0.1 to 0.7', task: '2afc', run: spread(0.1, 0.7, 5) },
  { name: '2AFC, 8 levels from −0.35 to 0.35', task: '2afc', run: spread(-0.35, 0.35, 8) },
  { name: 'Yes/no, 8 levels from −0.2 to 0.2', task: 'yes-no', run: spread(-0.2, 0.2, 8) },
  { name: 'Yes/no, 10 levels from −0.35 to 0.35', task: 'yes-no', run: spread(-0.35, 0.35, 10) },
  { name: 'Yes/no, 5 levels from −0.5 to 0.5', task: 'yes-no', run: spread(-0.5, 0.5, 5) },
  { name: 'Yes/no, 8 levels from −0.7 to 0.7', task: 'yes-no', run: spread(-0.7, 0.7, 8) },
  { name: 'Yes/no, 5 levels from −1.3 to 1.7', task: 'yes-no', run: spread(-1.3, 1.7, 5) },
  { name: 'Yes/no, 8 levels from −1 to 1.1, 30% false alarms', task: 'yes-no', floor: 0.3, run: spread(-1, 1.1, 8) },
  { name: '2AFC, 3-down from 1 by 0.2', task: '2afc', run: stairs({ start: 1, step: 0.2, run: 3 }) },
  { name: '2AFC, 3-down from 0.4 by 0.05', task: '2afc', run: stairs({ start: 0.4, step: 0.05, run: 3 }) },
  {
    name: '2AFC, 3-down from 0.4 by 0.05, in log₁₀',
    task: '2afc',
    axis: 'log',
    run: stairs({ start: 0.4, step: 0.05, run: 3 }),
  },
  { name: '2AFC, 2-down from 1 by 0.15', task: '2afc', run: stairs({ start: 1, step: 0.15, run: 2 }) },
  { name: 'Yes/no, 1-down from 1 by 0.15', task: 'yes-no', run: stairs({ start: 1, step: 0.15, run: 1 }) },
];
const TRIALS = [40, 120, 400, 4000];
const QUANTITIES = ['threshold', 'width', 'slope', 'level', 'PSE', 'JND'];
const LAPSES = [0, 0.08];
const PERFORMANCE = 0.8;
/** From 5% to 95% of a standard normal. */
const NORMAL_SPAN = 2 * 1.6448536269514722;

/** Where a normal sigmoid is `share` of the way up, in widths, by bisection of its series. */
function placeOfShare(share) {
  const cdf = (z) => {
    let [term, total] = [z, 0];
    for (let k = 0; k < 100; k++) [total, term] = [total + term, (term * z * z) / (2 * k + 3)];
    return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
  };
  let [low, high] = [-5, 5];
  while (high - low > 1e-10)
    [low, high] = cdf((low + high) / 2) < share ? [(low + high) / 2, high] : [low, (low + high) / 2];
  return low / NORMAL_SPAN;
}

function truthsOf({ floor, ceiling }, { task, axis }) {
  const levelAt = (performance) => {
    const place = placeOfShare((performance - floor) / (ceiling - floor));
    return axis === 'log' ? 10 ** place : place;
  };
  const slope = ((ceiling - floor) * NORMAL_SPAN) / Math.sqrt(2 * Math.PI);
  return {
    threshold: axis === 'log' ? 1 : 0,
    width: 1,
    slope: axis === 'log' ? slope * Math.LOG10E : slope,
    level: levelAt(PERFORMANCE),
    ...(task === 'yes-no' && { PSE: levelAt(0.5) }),
    ...(floor < 0.25 && { JND: (levelAt(0.75) - levelAt(0.25)) / 2 }),
  };
}

/** A level that may never be reached has a limit on one side at most. */
const intervalOf = ({ level, status, limit }) =>
  level?.eti ?? [status === 'above' ? limit : -Infinity, status === 'below' ? limit : Infinity];

/** For each quantity, whether each of `count` experiments' intervals held the truth. */
export async function covered({ name, task, run, floor, axis = 'linear' }, trials, lapse, count, cores = 1) {
  const observer = {
    threshold: 0,
    width: 1,
    floor: floor ?? (task === '2afc' ? 0.5 : lapse / 2),
    ceiling: 1 - lapse / 2,
  };
  const intervals = await repeated(count, cores, async (index) => {
    const random = randomStream('coverage', name, trials, lapse, index);
    const cells = until(
      () => run(observer, trials, random),
      (drawn) => levelsIn(drawn) > 1,
    ).map((cell) => ({ ...cell, level: axis === 'log' ? 10 ** cell.level : cell.level }));
    const shape = { task, axis, levelAt: [PERFORMANCE] };
    const { parameters, curve } = await engine.fit({
      model: 'psychometric',
      cells,
      curve: shape,
      draws: 400,
      seed: random.seed(),
    });
    return {
      threshold: parameters.threshold.eti,
      width: parameters.width.eti,
      slope: curve.slope.eti,
      level: intervalOf(curve.levelAt[0]),
      PSE: curve.pse?.eti,
      JND: curve.jnd?.eti,
    };
  });
  return Object.entries(truthsOf(observer, { task, axis })).map(([quantity, truth]) => ({
    quantity,
    held: intervals.map(({ [quantity]: [low, high] }) => low <= truth && truth <= high),
  }));
}

/** The chance of covering so seldom, were the coverage 90%. */
export const chanceOfSoFew = (held) => sum(range(sum(held) + 1).map(binomial(held.length, 0.9)));

export async function coverageTable({ size, cores, chosen }) {
  const count = Math.round(200 * size);
  const [rows, faults] = [[], []];
  for (const design of DESIGNS.filter(({ name }) => chosen(name))) {
    for (const lapse of LAPSES) {
      const cases = [];
      for (const trials of TRIALS) {
        for (const one of await covered(design, trials, lapse, count, cores)) cases.push({ ...one, trials });
      }
      const percent = ({ held }) => ((100 * sum(held)) / count).toFixed(1);
      const least = (name) =>
        cases.filter(({ quantity }) => quantity === name).sort((a, b) => sum(a.held) - sum(b.held))[0];
      rows.push([design.name, `${100 * lapse}%`, ...QUANTITIES.map(least).map((one) => (one ? percent(one) : ''))]);
      for (const one of cases.filter(({ held }) => chanceOfSoFew(held) < 0.01))
        faults.push(`${design.name}, lapses ${100 * lapse}%, ${one.trials} trials, ${one.quantity}: ${percent(one)}%.`);
    }
  }
  const error = 100 * Math.sqrt((0.95 * 0.05) / count);
  return {
    caption: `Each number is the lowest of four percentages, and each percentage comes from ${count.toLocaleString('en')} experiments. At 95%, its standard error is ${error.toFixed(1)}.`,
    header: ['Design', 'Lapses', 'Threshold', 'Width', 'Slope', 'Level at 80%', 'PSE', 'JND'],
    rows,
    faults,
  };
}
