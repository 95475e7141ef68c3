// Pooled fits of studies that are not as tidy as the model.
import { expect, test } from 'vitest';
import { fitFile } from '../../dist/engine.node.js';
import { jointWarnings } from '../../web/analysis/joint-verdicts.ts';
import { methodsSentence } from '../../web/analysis/reporting/joint-methods.ts';
import { resultsCsv } from '../../web/analysis/reporting/tables.ts';
import { constantStimuli, range, ratings } from '../validation/observers.js';
import { randomStream } from '../validation/random.js';

const SLOW = 120_000;
const LEVELS = range(9).map((i) => i + 1);

/** Each observer is a name, a condition, and how they differ from the usual curve. */
function pooled(observers, request = {}) {
  const random = randomStream('populations');
  const rows = observers.flatMap(([name, condition, own]) =>
    constantStimuli({ threshold: 3, width: 3, floor: 0.01, ceiling: 0.99, ...own }, LEVELS, 40, random).map(
      ({ level, correct, trials }) => [name, condition, own.falls ? 10 - level : level, correct, trials].join(),
    ),
  );
  const csv = ['who,condition,level,yes,total', ...rows].join('\n');
  return fitFile(csv, { task: 'yes-no', pool: 'who', columns: { by: ['who', 'condition'] }, ...request });
}

const alike = (condition, count, own = {}) =>
  range(count).map((i) => [`${condition}${i}`, condition, { threshold: 2.9 + 0.05 * i, ...own }]);

test(
  'an outlier is named, keeps their own threshold, and can be compared with another observer',
  async () => {
    const contrast = { column: 'who', first: 'far', second: 'a0' };
    const { together } = await pooled([...alike('a', 7), ['far', 'a', { threshold: 7 }]], { contrast });
    expect(together.outliers).toEqual([{ group: { who: 'far', condition: 'a' }, parameters: ['threshold'] }]);
    expect(together.warnings.join()).toMatch(/Far from the other observers: \(who = far/);
    const { difference, trusted } = together.contrasts.find(({ parameter }) => parameter === 'threshold');
    expect([trusted, difference.eti[0] < 4.1, difference.eti[1] > 4.1]).toEqual([true, true, true]);
    // The seven average 3.05, and all eight 3.54.
    expect(together.population[0].parameters.threshold.median).toBeLessThan((3.05 + 3.54) / 2);
  },
  SLOW,
);

test(
  'someone who answers at random is set apart, with the numbers of their own fit',
  async () => {
    const { together, fits } = await pooled([['coin', 'a', { floor: 0.5, ceiling: 0.5 }], ...alike('a', 5)]);
    const isCoin = ({ group }) => group.who === 'coin';
    expect(together.converged).toBe(true);
    expect(together.groups.filter(({ apart }) => apart).map(isCoin)).toEqual([true]);
    expect(together.groups.find(isCoin).parameters.threshold).toEqual(fits.find(isCoin).parameters.threshold);
    expect(methodsSentence(together, 'psychometric')).toMatch(/left out of the population.*who = coin/);
  },
  SLOW,
);

test(
  'varied patients have a spread of their own, and alike controls do not narrow it',
  async () => {
    const patients = [2, 3.5, 5, 6.5].map((threshold, i) => [`p${i}`, 'patient', { threshold }]);
    const { together } = await pooled([...alike('control', 8), ...patients]);
    const [controls, varied] = together.population.map(({ spread }) => spread.threshold.eti);
    expect(varied[0]).toBeGreaterThan(controls[1]);
  },
  SLOW,
);

test('conditions whose curves run opposite ways keep their separate fits, and say why there is no joint one', async () => {
  const report = await pooled([...alike('a', 3), ...alike('b', 2, { falls: true })]);
  expect([report.fits.length, report.together]).toEqual([5, undefined]);
  expect(jointWarnings(report).join()).toMatch(/no joint fit.*curves rise and others fall/);
  expect(resultsCsv(report)).toMatch(/joint,,,,,not fitted/);
});

test(
  'raters are pooled on one scale though some left ratings unused',
  async () => {
    const random = randomStream('raters');
    // The last two never use one rating, and two, which leaves too few to fit.
    const gaps = [
      [0.6, 0.6],
      [0.5, 0.7],
      [0.7, 0.5],
      [0.6, 0.6],
      [0, 0.6],
      [0, 0],
    ];
    const rows = gaps.flatMap(([gap2, gap3], who) =>
      ratings({ dprime: 1.5, criterion: 0, gap2, gap3 }, 150, random).flatMap(({ level, location, trials }) =>
        range(trials).map(() => `s${who},${2 - location},${level}`),
      ),
    );
    const { together, unfitted } = await fitFile(['who,signal,rating', ...rows].join('\n'), {
      model: 'rating',
      pool: 'who',
      columns: { by: ['who'] },
    });
    const { mean, sd } = together.population[0].parameters.dprime;
    expect([together.converged, together.groups.length, unfitted.length]).toEqual([true, 5, 1]);
    expect(Math.abs(mean - 1.5)).toBeLessThan(3 * sd);
  },
  SLOW,
);

test.each([
  [6, ['threshold']],
  [3, []],
])(
  'sharing a threshold of 3 with one of %d is disputed in %j',
  async (threshold, disputed) => {
    const observers = [
      ['one', 'a', {}],
      ['other', 'a', { threshold }],
    ];
    const { together } = await pooled(observers, { pool: undefined, share: ['threshold'], fix: { overdispersion: 0 } });
    expect(together.disputed).toEqual(disputed);
    expect(together.warnings.some((warning) => warning.includes('disagree on the threshold'))).toBe(
      disputed.length > 0,
    );
  },
  SLOW,
);
