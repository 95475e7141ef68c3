// Small versions of the parts of `npm run validate`, and the faults that those have found.
import { expect, test } from 'vitest';
import { fit, logSpaced } from '../../dist/engine.node.js';
import { compare, errorsBetween, MOST_ERRORS } from './agreement.js';
import { calibrate, worstOf } from './calibration.js';
import { chanceOfSoFew, covered, DESIGNS } from './coverage.js';
import { range } from './observers.js';
import { concluded, STUDIES } from './pooling.js';
import { randomStream } from './random.js';
import { uniformity } from './uniformity.js';
import { BROKEN, WORLDS } from './worlds.js';

/** There are some hundreds of checks, and the suite must survive a change in the core's random numbers. */
const RARE = 1e-5;
const SLOW = 300_000;

test("the band's chances are right: uniform numbers leave a 90% band one time in ten", () => {
  const random = randomStream('band');
  const repeats = 1000;
  const outside = range(repeats).filter(() => uniformity(range(30).map(() => random.uniform())).p <= 0.1);
  expect(Math.abs(outside.length / repeats - 0.1)).toBeLessThan(4 * Math.sqrt(0.09 / repeats));
});

test.each(WORLDS.filter(({ share, methods }) => !share && methods[0] !== 'grid'))(
  '$name is calibrated',
  async (world) => {
    expect(worstOf(await calibrate(world, world.methods[0], 80)).p).toBeGreaterThan(RARE);
  },
  SLOW,
);

test.each(['grid', 'metropolis', 'nuts'])(
  '%s is calibrated',
  async (method) => {
    expect(worstOf(await calibrate(WORLDS[0], method, 150)).p).toBeGreaterThan(RARE);
  },
  SLOW,
);

test('calibration fails without a Jacobian, and names its parameter', async () => {
  const { parameter, p } = worstOf(await calibrate(BROKEN, 'auto', 80));
  expect(p).toBeLessThan(RARE);
  expect(parameter).toBe('width');
});

test.each(DESIGNS)(
  "each quantity's interval covers it 9 times in 10 or more, in 40 trials of $name",
  async (design) => {
    for (const { held } of await covered(design, 40, 0.08, 80)) expect(chanceOfSoFew(held)).toBeGreaterThan(RARE);
  },
  SLOW,
);

test(
  'a shallow curve with no lapses is covered in many trials, where a prior that pulls its ends in shows most',
  async () => {
    const design = DESIGNS.find(({ name }) => name.startsWith('Yes/no, 10 levels'));
    for (const { held } of await covered(design, 4000, 0, 150)) expect(chanceOfSoFew(held)).toBeGreaterThan(RARE);
  },
  SLOW,
);

test.each(STUDIES.slice(2))(
  'a pooled study of $name converges, and names that observer',
  async (study) => {
    expect(await concluded(study, 0)).toMatchObject({ converged: true, oddNamed: true, oddPulledIn: false });
  },
  SLOW,
);

test(
  'auto agrees with the other methods on plain, weak and odd data from every model',
  async () => {
    const compared = [];
    for (const index of range(18)) compared.push(await compare(index));
    const errors = compared.flatMap(({ errors }) => Object.values(errors));
    expect(errors.length).toBeGreaterThan(18);
    expect(Math.max(...errors)).toBeLessThan(MOST_ERRORS);
  },
  SLOW,
);

test.each([
  {
    shape: 'a cliff at a belief of ½',
    model: 'ideal',
    cells: [0.063, 0.2, 0.63, 2, 6.3].flatMap((level) => [
      { level, location: 1, correct: level > 1 ? 2 : 0, trials: 2 },
      { level, location: 2, correct: 2, trials: 2 },
    ]),
  },
  {
    shape: 'a thin sheet at a belief of ½',
    model: 'ideal',
    cells: logSpaced(0.063, 6.3, 8).flatMap((level) =>
      [1, 2].map((location) => ({ level, location, correct: 50, trials: 100 })),
    ),
  },
  {
    shape: 'a plateau between two levels',
    model: 'psychometric',
    cells: [7, 10, 37].map((correct, i) => ({ level: 10 ** i, correct, trials: 40 })),
    curve: { task: '4afc', sigmoid: 'logistic' },
    fix: { overdispersion: 0 },
  },
])('the grid follows a posterior with $shape', async (request) => {
  const { model, cells, curve, fix } = request;
  const grid = await fit({ model, cells, curve, fix, method: 'grid' });
  const sampled = await fit({ model, cells, curve, fix, draws: 25_000, include: ['draws'] });
  expect([grid.converged, sampled.converged]).toEqual([true, true]);
  expect(errorsBetween(sampled, grid)).toBeLessThan(MOST_ERRORS);
  expect(Math.abs(grid.logEvidence - sampled.logEvidence)).toBeLessThan(0.02);
});

test.each([{}, { draws: 20 }])("flat yes/no data can't determine a threshold, given %j", async (settings) => {
  const cells = range(5).map((level) => ({ level, correct: 50, trials: 100 }));
  const { parameters, warnings } = await fit({ model: 'psychometric', cells, curve: { task: 'yes-no' }, ...settings });
  expect(parameters.threshold.status).toBe('undetermined');
  expect(warnings[0]).toMatch(/n't determine (a|the) threshold/);
  expect(warnings.join(' ')).not.toContain('converged');
});

test("only a long staircase's ceiling has a prior that leans towards no lapses", async () => {
  const priorFor = async (counts) => {
    const cells = counts.map((trials, level) => ({ level, trials, correct: trials }));
    return (await fit({ model: 'psychometric', cells, curve: { task: '2afc' }, draws: 8 })).parameters.ceiling.prior;
  };
  expect(await priorFor([20, 90, 140, 60, 3])).toContain('beta(10, 0.6)');
  expect(await priorFor([2, 9, 14, 6, 3])).toContain('beta(10, 1)');
  expect(await priorFor([400, 400, 400])).toContain('beta(10, 1)');
});

test("a staircase's threshold has a prior three times as wide as that of constant stimuli", async () => {
  const priorFor = async (counts) => {
    const cells = counts.map((trials, level) => ({ level, trials, correct: trials }));
    return (await fit({ model: 'psychometric', cells, curve: { task: '2afc' }, draws: 8 })).parameters.threshold.prior;
  };
  expect(await priorFor([10, 9, 12, 10, 10])).toBe('normal(2, 2)');
  expect(await priorFor([2, 9, 14, 6, 3])).toBe('normal(2, 6)');
  expect(await priorFor([1, 1, 1, 1, 1])).toBe('normal(2, 6)');
});
