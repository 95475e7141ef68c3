import { expect, test } from 'vitest';
import { fit, fitFile } from '../../dist/engine.node.js';
import { range, ratings } from '../validation/observers.js';
import { randomStream } from '../validation/random.js';

/** Right on 84.13% of each kind of trial, which is Φ(1), so z(hits) − z(false alarms) is 2. */
const tally = (header, [one, other], right = 8413) =>
  [
    `${header},response,n`,
    ...[
      [one, one, right],
      [one, other, 10_000 - right],
      [other, one, 10_000 - right],
      [other, other, right],
    ],
  ].join('\n');

test.each([
  ['present or absent', tally('stimulus', ['present', 'absent']), {}, 2],
  ['two intervals, as the file says', tally('interval', ['first', 'second']), {}, Math.SQRT2],
  ['two intervals, as the user says', tally('stimulus', [1, 0]), { task: '2afc' }, Math.SQRT2],
  ['one stimulus, as the user says', tally('interval', ['first', 'second']), { task: 'yes-no' }, 2],
])('d′ has its closed form for %s', async (_, csv, request, expected) => {
  const { fits } = await fitFile(csv, { model: 'detection', ...request });
  const { mean, sd } = fits[0].parameters.dprime;
  expect(Math.abs(mean - expected)).toBeLessThan(sd / 2);
  expect(fits[0].warnings).toEqual([]);
});

test('answers coded the wrong way round get a warning', async () => {
  const { fits } = await fitFile(tally('stimulus', [1, 0], 2000), { model: 'detection' });
  expect(fits[0].warnings.join()).toMatch(/below chance.*wrong way round/);
});

test('the check passes ratings from the model', async () => {
  const checked = await Promise.all(
    range(20).map((i) => {
      const cells = ratings(
        { dprime: 1.2, sdRatio: 1.3, criterion: 0, gap2: 0.6, gap3: 0.6 },
        300,
        randomStream('check', i),
      );
      return fit({ model: 'rating', cells, include: ['check'], draws: 1000 });
    }),
  );
  // Such p-values gather nearer to ½ than uniform ones, so 3 of 20 under 0.01 has a chance below 0.001.
  expect(checked.filter(({ check }) => check.pValue < 0.01).length).toBeLessThan(3);
  expect(checked.flatMap(({ caveats }) => caveats)).toEqual([]);
  expect(checked[0].check.residuals.y).toHaveLength(8);
});

test('the check fails ratings whose ROC is not concave', async () => {
  const counts = [
    [40, 120, 20, 30, 130, 60],
    [100, 30, 120, 110, 20, 20],
  ];
  const cells = counts.flatMap((row, side) =>
    row.map((trials, level) => ({
      level,
      trials,
      location: side + 1,
      correct: level > 2 === (side === 0) ? trials : 0,
    })),
  );
  const { check, caveats } = await fit({ model: 'rating', cells, include: ['check'] });
  expect([check.pValue, caveats]).toEqual([0, ['poorFit']]);
});
