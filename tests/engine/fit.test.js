import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { engineFor, fit, fitFile, logSpaced, performance, simulate } from '../../dist/engine.node.js';

const LEVELS = logSpaced(0.01, 10, 10);
const cellsOf = (counts, trials) => counts.map((correct, i) => ({ level: LEVELS[i], correct, trials }));
const PUBLISHED = cellsOf([50, 51, 57, 55, 63, 62, 82, 94, 99, 100], 100);
const untimed = (result) => ({ ...result, seconds: 0 });

test('the grid gives the mode and interval published with Vincent (2015)', async () => {
  const { parameters, logEvidence, warnings } = await fit({ model: 'sdt', cells: PUBLISHED, method: 'grid' });
  expect(parameters.variance.mode).toBeCloseTo(1.015, 3);
  expect(parameters.variance.hdi[0]).toBeCloseTo(0.704, 2);
  expect(parameters.variance.hdi[1]).toBeCloseTo(1.522, 2);
  expect(logEvidence).toBeCloseTo(-495.928, 2);
  expect(warnings).toEqual([]);
});

test.each(['auto', 'metropolis', 'nuts'])(
  '%s finds the mean of quadrature, with 4,000 effective draws',
  async (method) => {
    const { mean, mcse, essBulk, essTail } = (await fit({ model: 'sdt', cells: PUBLISHED, method })).parameters
      .variance;
    expect(Math.abs(mean - 1.08893)).toBeLessThan(4 * mcse);
    expect(Math.min(essBulk, essTail)).toBeGreaterThanOrEqual(4000);
  },
);

test('a seed gives one result, whether the fit runs alone, beside others or streamed', async () => {
  const { cells } = await simulate({ model: 'trial', levels: LEVELS, parameters: { lapse: 0.02 } });
  const request = { model: 'trial', cells, seed: 7, draws: 20_000 };
  const engine = engineFor();
  const alone = untimed(await engine.fit(request));
  for (const other of await Promise.all([1, 2, 3].map(() => engine.fit(request))))
    expect(untimed(other)).toEqual(alone);
  let last;
  for await (last of engine.stream.fit(request));
  expect(untimed(last)).toEqual({ ...alone, progress: 1 });
  expect((await engine.fit({ ...request, seed: 8 })).parameters).not.toEqual(alone.parameters);
});

test('data near chance give a limit and advice, not an estimate', async () => {
  const { parameters, warnings } = await fit({ model: 'sdt', cells: cellsOf([5, 5, 6, 5, 6, 6, 8], 10) });
  expect(parameters.variance.status).toBe('above');
  expect(warnings).toEqual([expect.stringMatching(/only that the variance is above 0\.\d+.*higher intensities/)]);
});

test('chains that are too short say that they have not converged', async () => {
  const { parameters, warnings } = await fit({ model: 'sdt', cells: PUBLISHED, method: 'metropolis', draws: 20 });
  expect(parameters.variance.status).toBe('unconverged');
  expect(warnings).toEqual([expect.stringContaining('not converged')]);
});

test('any counts give finite numbers, and a warning wherever a number is not an estimate', async () => {
  const cell = fc.record({
    level: fc.constantFrom(0.001, 0.3, 1, 40),
    location: fc.constantFrom(1, 2),
    correct: fc.nat(30),
    wrong: fc.integer({ min: 1, max: 10 }),
  });
  const property = fc.asyncProperty(
    fc.constantFrom('sdt', 'trial', 'ideal'),
    fc.array(cell, { minLength: 1, maxLength: 6 }),
    async (model, counts) => {
      const cells = counts.map(({ wrong, ...rest }) => ({ ...rest, trials: rest.correct + wrong }));
      const result = await fit({
        model,
        cells,
        draws: 500,
        predict: { levels: [0, 1] },
        include: ['densities', 'pairs', 'reruns', 'autocorrelation'],
      });
      expect(JSON.stringify(result)).not.toContain('null');
      if (Object.values(result.parameters).some(({ status }) => status !== 'estimate'))
        expect(result.warnings).not.toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([
  [{ fix: { variance: -1 } }, /variance must be above 0, not -1/],
  [{ fix: { noise: 1 } }, /no parameter "noise"/],
  [{ cells: [{ level: 1, correct: 14, trials: 10 }] }, /more correct \(14\) than trials \(10\)/],
  [{ cells: [{ level: NaN, correct: 1, trials: 2 }] }, /intensity can't be nan/i],
  [{ cells: [{ level: 1, correct: '4', trials: 10 }] }, /"correct" must be a number/],
  [{ cells: undefined }, /"cells" must be a list/],
  [{ draws: 2.5 }, /"draws" must be a whole number/],
  [{ draws: 3e6 }, /limit of 10,000,000/],
  [{ model: 'trial' }, /needs the signal's location/],
  [{ include: ['everything'] }, /'densities' \| .* not "everything"/],
])('%j is refused by name', async (change, message) => {
  await expect(fit({ model: 'sdt', cells: PUBLISHED, ...change })).rejects.toThrow(message);
});

test('thousands of refusals leave the module whole', async () => {
  const request = { model: 'sdt', levels: [Math.SQRT2] };
  for (let i = 0; i < 5000; i++) await performance({ ...request, parameters: { variance: -1 } }).catch(() => {});
  expect((await performance(request)).y[0]).toBeCloseTo(0.841344746068543, 11);
});

test('one group that cannot be fitted does not stop the others', async () => {
  const table = 'who,level,correct,total\na,0,5,10\nb,1,70,100\nb,2,90,100\n';
  const { fits, unfitted } = await fitFile(table, { model: 'sdt', columns: { by: ['who'] } });
  expect(fits.map(({ group }) => group)).toEqual([{ who: 'b' }]);
  expect(unfitted).toEqual([{ group: { who: 'a' }, reason: expect.stringContaining('Every intensity is 0') }]);
});
