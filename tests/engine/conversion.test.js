import { expect, test } from 'vitest';
import { engineFor } from '../../dist/engine.node.js';

const engine = engineFor();
const FIT = { model: 'sdt', cells: [{ level: 1, correct: 7, trials: 10 }], method: 'grid' };

test.each([
  [{ model: 1 }, '"model" must be text, not 1.'],
  [{ model: undefined }, '"model" must be text, not undefined.'],
  [{ cells: 3 }, '"cells" must be a list, not 3.'],
  [{ cells: [null] }, '"cells" must be an object, not null.'],
  [{ seed: 0.5 }, '"seed" must be a whole number, not 0.5.'],
  [{ seed: -1 }, '"seed" must be from 0 to 4294967295, not -1.'],
  [{ chains: 3e9 }, `"chains" can't be as far from 0 as 3000000000.`],
  [{ draws: -1e20 }, `"draws" can't be as far from 0 as -1e+20.`],
  [{ fix: { σ: 'wide' } }, '"σ" must be a number, not "wide".'],
  [{ curve: { task: '2afc', tied: 1 } }, '"tied" must be true or false, not 1.'],
  [{ curve: { task: '2afc', axis: 'polar' } }, `"axis" must be 'linear' | 'log', not "polar".`],
])('%j is refused with the field and what it should be', async (change, message) => {
  await expect(engine.fit({ ...FIT, ...change })).rejects.toHaveProperty('message', message);
});

test('an interval has two ends', async () => {
  const repeats = [{ truth: 1, interval: [0, 1, 2] }];
  await expect(engine.recoveryCoverage({ repeats })).rejects.toThrow('"interval" must be two numbers, not 0,1,2.');
});

test('a field that has no default must be given', async () => {
  await expect(engine.fit({ ...FIT, cells: [{ level: 1, correct: 7 }] })).rejects.toThrow(
    '"trials" must be a number, not undefined.',
  );
});

test.each(['constructs', 'locateFile', 'Simulation'])('%s is not a method of the engine', async (name) => {
  await expect(engine[name]({})).rejects.toThrow(`The engine has no method "${name}".`);
});

test('a refusal is an Error with its identifier and arguments', async () => {
  const error = await engine.fit({ ...FIT, fix: { variance: -2 } }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({
    message: 'The variance must be above 0, not -2.',
    id: 'notPositive',
    args: [{ id: 'parameter', args: ['variance'] }, -2],
  });
});

test('a list of numbers may be any typed array', async () => {
  const at = (levels) => engine.performance({ model: 'sdt', levels });
  expect(await at(Float64Array.of(0, 1, 2))).toEqual(await at([0, 1, 2]));
  expect(await at(Int8Array.of(0, 1, 2))).toEqual(await at([0, 1, 2]));
});

test('a result leaves out the fields that have no value', async () => {
  const result = await engine.fit(FIT);
  expect(result.data).toEqual({ trials: 10, correct: 7, levels: 1 });
  expect(result.parameters.variance.eti).toEqual([expect.any(Number), expect.any(Number)]);
  expect(result.parameters.variance).not.toHaveProperty('rhat');
});
