// How often a pooled fit finds a difference between two conditions whose median thresholds are the same.
import { fitFile } from '../../dist/engine.node.js';
import { constantStimuli, range, sum } from './observers.js';
import { randomStream } from './random.js';
import { repeated } from './repeats.js';
import { binomial } from './uniformity.js';

const LEVELS = [0.125, 0.25, 0.5, 1, 2, 4];
const TRIALS = 40;
const ODD = 'odd';

/** Spreads are SDs in decades, about a median threshold of 0.5. */
const person = (name, spread, random) => ({
  name,
  axis: 'log',
  threshold: 0.5 * 10 ** random.normal(0, spread),
  width: 0.7 * random.lognormal(0, 0.15),
  floor: 0.5,
  ceiling: 1 - random.uniform(0, 0.04),
});
const people = (condition, count, spread, random) =>
  range(count).map((i) => ({ ...person(`${condition}${i}`, spread, random), condition }));
const inBoth = (observer, random) =>
  ['a', 'b'].map((condition) => ({
    ...observer,
    condition,
    threshold: observer.threshold * 10 ** random.normal(0, 0.05),
  }));

export const STUDIES = [
  {
    name: '10 and 10 alike observers',
    draw: (random) => [...people('a', 10, 0.12, random), ...people('b', 10, 0.12, random)],
  },
  {
    name: '18 alike controls and 5 varied patients',
    draw: (random) => [...people('a', 18, 0.05, random), ...people('b', 5, 0.35, random)],
  },
  {
    name: '8 and 8, and one whose threshold is 6',
    draw: (random) => [
      ...people('a', 8, 0.12, random),
      ...people('b', 8, 0.12, random),
      { ...person(ODD, 0, random), threshold: 6, condition: 'b' },
    ],
  },
  {
    name: '8 in both conditions, of whom one guesses',
    draw: (random) =>
      [...people('a', 7, 0.12, random), { ...person(ODD, 0, random), threshold: Infinity }].flatMap((observer) =>
        inBoth(observer, random),
      ),
  },
];

/** What the default pooled fit of one simulated study concludes. */
export async function concluded({ name, draw }, index) {
  const random = randomStream('pooling', name, index);
  const observers = draw(random);
  const rows = observers.flatMap((observer) =>
    constantStimuli(observer, LEVELS, TRIALS, random).map(
      ({ level, correct, trials }) => `${observer.name},${observer.condition},${level},${correct},${trials}`,
    ),
  );
  const { together } = await fitFile(['observer,condition,level,correct,total', ...rows].join('\n'), {
    task: '2afc',
    pool: 'observer',
    seed: random.seed(),
    columns: { by: ['observer', 'condition'] },
  });
  const { trusted, ratio } = together.contrasts.find(({ parameter }) => parameter === 'threshold');
  const isOdd = ({ group }) => group.observer === ODD;
  const truth = observers.find((observer) => observer.name === ODD)?.threshold;
  return {
    converged: together.converged,
    falsePositive: trusted && (ratio.eti[0] > 1 || ratio.eti[1] < 1),
    oddNamed: together.outliers.some(isOdd),
    oddPulledIn: together.groups
      .filter(isOdd)
      .some(({ parameters: { threshold } }) => threshold.status === 'estimate' && threshold.eti[1] < truth),
    hasOdd: truth !== undefined,
  };
}

/** The chance of so many, were their rate 10%. */
const chanceOfSoMany = (events) => 1 - sum(range(sum(events)).map(binomial(events.length, 0.1)));

export async function poolingTable({ size, cores, chosen }) {
  const count = Math.round(100 * size);
  const [rows, faults] = [[], []];
  for (const study of STUDIES.filter(({ name }) => chosen(name))) {
    const found = await repeated(count, cores, (index) => concluded(study, index));
    const shares = {
      'false positives': found.map(({ falsePositive }) => falsePositive),
      'unconverged fits': found.map(({ converged }) => !converged),
      ...(found[0].hasOdd && {
        'odd observers pulled in': found.map(({ oddPulledIn }) => oddPulledIn),
        'odd observers not named': found.map(({ oddNamed }) => !oddNamed),
      }),
    };
    const percents = Object.values(shares).map((events) => ((100 * sum(events)) / count).toFixed(0));
    rows.push([study.name, ...range(4).map((i) => percents[i] ?? '')]);
    for (const [what, events] of Object.entries(shares)) {
      if (chanceOfSoMany(events) < 0.05) faults.push(`${study.name}: ${sum(events)} ${what} in ${count}.`);
    }
  }
  const error = 100 * Math.sqrt((0.95 * 0.05) / count);
  return {
    caption: `Each number is a percentage of ${count} studies. At 5%, its standard error is ${error.toFixed(1)}.`,
    header: ['Observers', 'False positives', 'Not converged', 'Odd one pulled in', 'Odd one not named'],
    rows,
    faults,
  };
}
