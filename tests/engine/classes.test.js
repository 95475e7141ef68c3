// A class counts people, however many runs and files each hands in.
import { beforeAll, expect, test } from 'vitest';
import { engineFor, fitFile } from '../../dist/engine.node.js';
import { fitExperimentRuns } from '../../web/analysis/experiment-runs.ts';
import { groupsLeftOut } from '../../web/analysis/reporting/exclusions.ts';
import { cli } from '../cli/run.js';
import { savedRun, simulatedAnswers, spanOf } from './lab-runs.js';

const engine = engineFor();
const TRUTHS = { Ann: 0.6, Bo: 0.05, Cy: 0.1, Di: 0.07 };
const simulated = (efficiency, seed, design) =>
  simulatedAnswers(engine, { efficiency }, { method: 'constant', trials: 700, seed, ...design });
const fitted = (...contents) =>
  fitFile(
    contents.map((content, i) => ({ name: `${i}.csv`, content })),
    {},
  );
const run = (id, name, answers) => savedRun(id, name, '2afc', answers);
const logRatio = (a, b) => Math.abs(Math.log(a.median / b.median));

let answers, again, ann, others, once;
beforeAll(async () => {
  answers = await Promise.all(Object.values(TRUTHS).map((truth, i) => simulated(truth, i + 1)));
  again = await Promise.all([11, 12, 13].map((seed) => simulated(TRUTHS.Ann, seed)));
  [ann, ...others] = Object.keys(TRUTHS).map((name, i) => run(`r${i}`, name, answers[i]));
  [once] = (await fitted(ann, ...others)).classes;
});

test('more runs by the best student narrow her interval, and leave the class as it was', async () => {
  const more = ['ann', ' ANN ', 'Ａnn\u200b'].map((name, i) => run(`ra${i}`, name, again[i]));
  const { classes, fits, notes } = await fitted(ann, ...more, ...others);
  const [{ typical, members }] = classes;
  expect(fits).toHaveLength(7);
  expect(classes).toMatchObject([{ people: 4, runs: 7 }]);
  expect(logRatio(typical, once.typical)).toBeLessThan(0.1);
  expect(spanOf(typical)).toBeGreaterThan(0.85 * spanOf(once.typical));
  const strangers = await fitted(ann, ...again.map((some, i) => run(`ra${i}`, `s${i}`, some)), ...others);
  expect(logRatio(strangers.classes[0].typical, once.typical)).toBeGreaterThan(0.4);
  const { efficiency } = members.find(({ runs }) => runs.length === 4);
  expect(spanOf(efficiency)).toBeLessThan(spanOf(once.members[0].efficiency) ** 0.65);
  expect(logRatio(efficiency, { median: TRUTHS.Ann })).toBeLessThan(Math.log(spanOf(efficiency)));
  expect(notes).toContainEqual(expect.stringContaining('count as one person'));
});

test('a run in two noises joins its person in the strong noise, and the weak noise stays apart', async () => {
  const weak = (seed) => simulated(0.02, seed, { noise: 0.02 });
  const { classes } = await fitted(
    ann,
    run('ra', 'Ann', [...again[0], ...(await weak(21))]),
    run('rb', 'Bo', [...answers[1], ...(await weak(22))]),
  );
  expect(classes).toMatchObject([
    { noise: 0.15, people: 2, runs: 3 },
    { noise: 0.02, people: 2, runs: 2 },
  ]);
  expect(logRatio(classes[0].members[0].efficiency, { median: TRUTHS.Ann })).toBeLessThan(0.5);
});

test('a person whose two runs differ is put between them', async () => {
  const { fits, classes } = await fitted(ann, run('ra', 'Ann', answers[2]), others[0]);
  const [high, low] = fits.map(({ parameters }) => parameters.efficiency.median);
  const { median } = classes[0].members[0].efficiency;
  expect(median).toBeGreaterThan(1.3 * low);
  expect(median).toBeLessThan(high / 1.3);
});

test('runs that are too short alone are joined, under a name however its apostrophe was typed', async () => {
  const names = ["O'Neil", 'O’Neil'];
  const pieces = Array.from({ length: 25 }, (_, i) =>
    run(`rs${i}`, names[i % 2], answers[2].slice(28 * i, 28 * i + 28)),
  );
  const { classes, fits } = await fitted(ann, ...pieces);
  expect(groupsLeftOut({ classes, fits, unfitted: [] })).toBe('');
  expect(fits.filter(({ run }) => run.finding === 'tooShort').length).toBeGreaterThan(20);
  expect(classes).toMatchObject([{ people: 2, runs: 26 }]);
  expect(classes[0].members[1].efficiency.median).toBeCloseTo(once.members[2].efficiency.median, 3);
  expect((await fitted(ann, others[0], pieces[0])).notes).toContainEqual(expect.stringContaining("by O'Neil"));
});

test('each fit that is left out is put down to its own person', async () => {
  const short = (id, name) => run(id, name, answers[2].slice(0, 28));
  const { notes } = await fitted(ann, others[0], short('rx', 'Zed'), short('ry', ''));
  expect(notes).toContain('The class leaves out 2 fits that give no efficiency, by unnamed (ry) and Zed.');
});

test('runs that are not fitted are listed in order, whichever worker answers first', async () => {
  const second = Promise.withResolvers();
  async function fitPerson(request) {
    if (request.task === '2afc') return engine.fitPerson(request);
    if (request.task === 'tone') await second.promise;
    else setTimeout(second.resolve);
    throw new Error(request.task);
  }
  const groups = ['tone', 'yes-no', '2afc'].map((task) => ({ group: { task }, answers: answers[0] }));
  const report = await fitExperimentRuns({ workers: 2, fitPerson }, { groups, notes: [] }, {}, {});
  expect(report.unfitted.map(({ reason }) => reason)).toEqual(['tone', 'yes-no']);
});

test('an option that is switched off does not change the model', async () => {
  expect((await fitFile(ann, { rank: false })).model).toBe('experiment');
});

test('one person is no class', async () => {
  expect((await fitted(ann, run('ra', 'Ann', again[0]))).classes).toEqual([]);
});

test('a run of guesses does not spoil the same person’s other run', async () => {
  const guesses = await simulatedAnswers(engine, { efficiency: 0.1, lapse: 1 }, { method: 'constant' });
  expect((await fitted(ann, run('ra', 'Ann', guesses), ...others)).classes).toEqual([once]);
});

test('copies of a run count once, under the name in the longest', async () => {
  const { classes, notes } = await fitted(run('r0', 'Bo', answers[0].slice(0, 90)), ann, ann, ...others);
  expect(classes).toEqual([once]);
  expect(notes).toContainEqual(expect.stringContaining('counts once, as "Ann"'));
});

test('unnamed runs, and codes that are equal only as numbers, are a person each', async () => {
  const { classes, notes } = await fitted(...['', '', '1.1', '1.10'].map((name, i) => run(`r${i}`, name, answers[i])));
  expect(classes).toMatchObject([{ people: 4, runs: 4 }]);
  expect(notes).toEqual([expect.stringContaining('2 runs have no name')]);
});

test.each([
  ['at the same time are two people', 60_300, 3],
  ['one after the other are one person', 700 * 2100, 2],
  ['with the very same times are one person', 0, 2],
])('two runs with one name made %s', async (_, delay, people) => {
  const from = (start, some) =>
    some.map((answer, i) => ({ ...answer, time: new Date(Date.UTC(2025, 2, 4) + start + 2100 * i).toISOString() }));
  const sams = [run('ra', 'Sam', from(0, answers[0])), run('rb', 'Sam', from(delay, answers[2]))];
  expect((await fitted(...sams, others[0])).classes).toMatchObject([{ people, runs: 3 }]);
});

test('the command line says how many people and runs the class rests on', () => {
  const rows = [run('ra', 'ann', again[0]), ...others].map((csv) => csv.replace(/.*\n/, ''));
  const { stdout } = cli(['fit', '-'], [ann, ...rows].join(''));
  expect(stdout).toContain('from 4 people and 5 runs');
  expect(stdout).toMatch(/efficiency of ann .* from the trials of 2 runs/i);
});
