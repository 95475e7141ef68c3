import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawsBytes } from '../../web/analysis/language/draws-csv.ts';

const csvOf = (draws, chains = 1) =>
  Array.from(drawsBytes(draws, chains), (chunk) => new TextDecoder().decode(chunk)).join('');

const readBack = (values) =>
  csvOf({ x: Float64Array.from(values) })
    .split('\n')
    .slice(1, -1)
    .map((row) => Number(row.split(',')[2]));

test('draws are numbered within their chains, and a name with a comma is quoted', () => {
  const draws = {
    'b[1,2]': Float64Array.of(-0.00012345678, 123.45678, 2.5e-7, 9.99999999),
    n: Float64Array.of(-3, 12345678901, NaN, -Infinity),
  };
  expect(csvOf(draws, 2)).toBe(
    'chain,draw,"b[1,2]",n\n1,1,-0.0001234568,-3\n1,2,123.4568,12345678901\n2,1,2.500000e-7,NA\n2,2,9.99999999,-Inf\n',
  );
});

test('any number keeps seven digits', async () => {
  const near = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -99, max: 9e3 }));
  const numbers = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    near.map(([power, step]) => 10 ** power * (1 + step * (step < 99 ? 1e-9 : 1e-3))),
  );
  const values = await fc.sample(numbers, { seed: 1, numRuns: 20_000 });
  const read = readBack(values);
  expect(values.filter((value, i) => !(Math.abs(read[i] - value) <= 5.001e-7 * Math.abs(value)))).toEqual([]);
});

test.each([1, 1e3, 1e6, 1e9])('draws %d SDs from zero are resolved to a ten-thousandth of that', (distance) => {
  for (const sd of [1e-12, 0.03, 7e9]) {
    const values = Array.from({ length: 200 }, (_, i) => sd * (distance + Math.SQRT2 * Math.sin(i)));
    const errors = readBack(values).map((read, i) => Math.abs(read - values[i]) / sd);
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  }
});
