// The experiment's inference, against people whose truth is known.
import { describe, expect, test } from 'vitest';
import { engineFor, fitFile } from '../../dist/engine.node.js';
import { cellsOf } from '../../web/data/index.ts';
import { randomFrom } from '../bench/observers.js';
import { fitAnswers, idealThreshold, savedRun, simulatedAnswers, spanOf } from './lab-runs.js';

const engine = engineFor();
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const fitted = async (person, design) =>
  fitAnswers(engine, await simulatedAnswers(engine, person, design), design?.task);
/** Within 4 posterior SDs, which a right answer misses once in 16,000 checks. */
const expectNear = ({ mean, sd }, truth) => expect(Math.abs(mean - truth)).toBeLessThan(4 * sd);
/** The same, for a median and a 95% interval on a scale of logs. */
const expectNearInLogs = (quantity, truth) =>
  expect(Math.abs(Math.log(quantity.median / truth))).toBeLessThan(Math.log(spanOf(quantity)));

test.each(['2afc', 'tone'])('a long run of %s recovers the exponent, the bias and the lapse rate', async (task) => {
  const person = { efficiency: 0.08, exponent: 2.2, bias: 0.5, lapse: 0.06 };
  const { parameters, run } = await fitted(person, {
    task,
    noise: 0.1,
    method: 'constant',
    trials: 7000,
  });
  for (const [name, truth] of Object.entries(person)) expectNear(parameters[name], truth);
  expect(run.idealThreshold / idealThreshold(task, 0.1)).toBeCloseTo(1, 2);
});

test("a long yes/no run's posterior is that of quadrature over the documented model and priors", async () => {
  const design = { task: 'yes-no', method: 'constant', trials: 1500 };
  const answers = await simulatedAnswers(engine, { efficiency: 0.1, bias: 0.3, lapse: 0.05 }, design);
  const { threshold, exponent, bias, lapse } = (await fitAnswers(engine, answers, 'yes-no')).parameters;
  const cells = cellsOf(answers);
  // Abramowitz and Stegun 26.2.17, which is good to 1e-7.
  const upperTail = (z) => {
    const t = 1 / (1 + 0.2316419 * Math.abs(z));
    const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce((s, b) => (s + b) * t, 0);
    const tail = (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
    return z > 0 ? tail : 1 - tail;
  };
  const midpoints = ({ mean, sd }, lowest) => {
    const [from, to] = [Math.max(lowest, mean - 6 * sd), mean + 6 * sd];
    return Array.from({ length: 24 }, (_, i) => from + ((i + 0.5) * (to - from)) / 24);
  };
  const points = [];
  for (const a of midpoints(threshold, 0))
    for (const b of midpoints(exponent, 0.7))
      for (const k of midpoints(bias, -1.8)) {
        const yes = cells.map(({ level, location }) => upperTail(k - (location === 1 ? (level / a) ** b : 0)));
        for (const λ of midpoints(lapse, 0)) {
          let log = -Math.log(a * b) - (Math.log(b / 1.4) / 0.45) ** 2 / 2 - ((k - 0.6) / 0.8) ** 2 / 2;
          log += 29 * Math.log(1 - λ);
          cells.forEach(({ location, correct, trials }, i) => {
            const right = λ / 2 + (1 - λ) * (location === 1 ? yes[i] : 1 - yes[i]);
            log += correct * Math.log(right) + (trials - correct) * Math.log(1 - right);
          });
          points.push({ values: [a, b, k], log });
        }
      }
  const peak = points.reduce((most, { log }) => Math.max(most, log), -Infinity);
  const total = (of) => points.reduce((sum, { values, log }) => sum + of(values) * Math.exp(log - peak), 0);
  [threshold, exponent, bias].forEach(({ mean, mcse }, i) =>
    expect(Math.abs(mean - total((values) => values[i]) / total(() => 1))).toBeLessThan(4.5 * mcse),
  );
});

test('constant stimuli are seven levels from end to end of the range, equally often', async () => {
  const answers = await simulatedAnswers(engine, { efficiency: 0.1 }, { method: 'constant', trials: 70 });
  const ratios = answers.map(({ level }) => level / idealThreshold('2afc', 0.15)).sort((a, b) => a - b);
  ratios.forEach((ratio, i) => expect(Math.log2(ratio)).toBeCloseTo(-1 + (5 / 6) * Math.floor(i / 10), 2));
});

test.each([
  ['tooShort', { efficiency: 0.1 }, 20],
  ['tooRandom', { efficiency: 0.1, lapse: 1 }, 150],
  ['tooHard', { efficiency: 0.004 }, 300],
])('a run that is %s gives no estimate', async (finding, person, trials) => {
  const fit = await fitted(person, { trials });
  expect(fit.run.finding).toBe(finding);
  expect(fit.parameters.efficiency.status).toBe('undetermined');
});

describe('saved runs', () => {
  const fixed = (person, design) => simulatedAnswers(engine, person, { method: 'constant', trials: 700, ...design });
  const files = (...contents) => contents.map((content, i) => ({ name: `${i}.csv`, content }));

  test('yes/no gives a criterion for each payoff, and the area under the ROC', async () => {
    const [efficiency, task] = [0.0625, 'yes-no'];
    const criteria = { even: 0.5, 'favour-yes': -0.2, 'favour-no': 1.2 };
    const level = 4 * idealThreshold(task, 0.15);
    const held = await Promise.all(
      Object.entries(criteria).map(([payoff, bias], i) =>
        fixed({ efficiency, bias }, { task, method: 'held', level, payoff, seed: i + 2 }),
      ),
    );
    const answers = [...(await fixed({ efficiency, bias: 0.8 }, { task })), ...held.flat()];
    const csv = savedRun('ra', 'Ann', task, answers);
    const [{ parameters, run }] = (await fitFile(csv, {})).fits;
    const truths = { efficiency, criterionSearch: 0.8, criterionEven: 0.5, criterionYes: -0.2, criterionNo: 1.2 };
    for (const [name, truth] of Object.entries(truths)) expectNear(parameters[name], truth);
    // Pooling criteria of variance 0.327 leaves a d′ of 1/√1.327, whose area is Φ(d′/√2).
    expectNearInLogs(run.roc.area, 0.7303);
    await expect(fitFile(csv, { model: 'rating' })).rejects.toThrow('method=held');
    await expect(fitFile(csv, { task: 'yes-no' })).rejects.toThrow('stimulus=signal');
    const rated = await fitFile(csv, { model: 'rating', columns: { where: ['method=held'] } });
    expect(rated.fits[0].roc.area.median).toBeCloseTo(run.roc.area.median, 2);
  });

  test('two noises split calculation efficiency from equivalent noise, and are never pooled', async () => {
    const [calculation, own] = [0.25, 0.05 ** 2];
    const inNoise = (noise, seed) =>
      fixed({ efficiency: (calculation * noise ** 2) / (noise ** 2 + own) }, { noise, seed, trials: 2100 });
    const csv = savedRun('ra', 'Ann', '2afc', [...(await inNoise(0.15, 1)), ...(await inNoise(0.02, 2))]);
    const { fits } = await fitFile(csv, {});
    expect(fits.map(({ group }) => group.noise)).toEqual(['0.15', '0.02']);
    expectNearInLogs(fits[0].run.split.calculation, calculation);
    expectNearInLogs(fits[0].run.split.equivalentNoise, own);
    await expect(fitFile(csv, { model: 'trial' })).rejects.toThrow('mix values of "noise"');
    expect((await fitFile(csv, { model: 'trial', columns: { by: ['noise'] } })).fits).toHaveLength(2);
  });

  test('a class gives each student, and a typical efficiency and spread for each task', async () => {
    const { normal } = randomFrom(5);
    const truths = Array.from({ length: 16 }, () => 0.12 * 2 ** normal());
    const seen = await times(16, async (i) =>
      savedRun(`r${i}`, `s${i}`, '2afc', await fixed({ efficiency: truths[i] }, { seed: i + 1 })),
    );
    const heard = await times(2, async (i) =>
      savedRun(
        `rt${i}`,
        `s${i}`,
        'tone',
        await fixed({ efficiency: 0.01 }, { task: 'tone', noise: 0.1, seed: i + 20 }),
      ),
    );
    const guesser = savedRun('rg', 'guesser', '2afc', await fixed({ efficiency: 0.1, lapse: 1 }));
    const { fits, classes, notes } = await fitFile(files(...seen, ...heard, guesser), {});
    truths.forEach((truth, i) =>
      expectNearInLogs(fits.find(({ group }) => group.run === `r${i}`).parameters.efficiency, truth),
    );
    expect(classes).toMatchObject([
      { task: '2afc', people: 16, runs: 16 },
      { task: 'tone', people: 2, runs: 2 },
    ]);
    expectNearInLogs(classes[0].typical, 0.12);
    expectNearInLogs(classes[0].spread, 2);
    expect(spanOf(classes[0].typical)).toBeLessThan(3);
    expect(notes).toContain('The class leaves out 1 fit that gives no efficiency, by guesser.');
    await expect(fitFile(files(seen[0], heard[0]), { task: '2afc' })).rejects.toThrow('mix values of "task"');
  });

  test('a run saved halfway, at the end and once more counts each trial once', async () => {
    const answers = await fixed({ efficiency: 0.1 });
    const whole = savedRun('ra', 'Ann', '2afc', answers);
    const { fits, notes } = await fitFile(files(savedRun('ra', '', '2afc', answers.slice(0, 350)), whole, whole), {});
    expect(fits).toMatchObject([{ group: { observer: 'Ann' }, data: { trials: 700 } }]);
    expect(notes).toEqual(['1,050 trials were given twice, and counted once.']);
  });

  test.each([
    [/,1\n/, ',2\n', 'version "2" needs a newer'],
    [/,(left|right),(left|right),/, ',left,up,', 'Line 2, column "response": "up" is not one of'],
    [/,0\.15,[\d.]+,/, ',0.15,7,', 'never shows a level of 7'],
    [/,2afc,2,/, ',2afc,1,', 'disagrees with an earlier one'],
  ])('a file changed at %s is refused, with the cause', async (from, to, message) => {
    const csv = savedRun('ra', 'Ann', '2afc', await fixed({ efficiency: 0.1 }, { trials: 7 }));
    await expect(fitFile(csv.replace(from, to), {})).rejects.toThrow(message);
  });
});

test('saved runs that an option takes to another model say so', async () => {
  const run = savedRun('r1', 'Ann', '2afc', await simulatedAnswers(engine, { efficiency: 0.1 }, { trials: 40 }));
  expect((await fitFile(run, { draws: 100 })).notes[0]).toContain('fitted as ordinary trials');
  expect((await fitFile(run)).notes.join()).not.toContain('ordinary trials');
});
