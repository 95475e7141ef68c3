import { expect, test } from 'vitest';
import { figure } from '../../web/figures/figure.ts';
import { count, fixed, percent, significant, span } from '../../web/words/format.ts';
import { choice, numbers, parsed, slider, toggle } from '../../web/figures/parameters.ts';
import { range } from '../../web/figures/range.ts';

const variance = slider('Noise variance', { min: 0.1, max: 10, value: 1 });

test.each(['-1', '11', '', 'two', '0x2', '1,5', 'Infinity'])(
  'a slider refuses “%s”, and says what it takes',
  (text) => {
    expect(() => parsed('noiseVariance', variance, text)).toThrow(
      `Noise variance (noise-variance) must be a number from 0.1 to 10, not “${text}”.`,
    );
  },
);

test('each kind of parameter reads its attribute', () => {
  const counts = numbers('Correct', { value: [1, 2, 3], min: 0, max: 9, step: 1 });
  expect(parsed('a', variance, ' 2.5e0 ')).toBe(2.5);
  expect(parsed('a', counts, '4, 5 6')).toEqual([4, 5, 6]);
  expect(['', 'true', 'false'].map((text) => parsed('a', toggle('Show'), text))).toEqual([true, true, false]);
  for (const text of ['4,5', '4,5,6.5', '4,,6']) expect(() => parsed('a', counts, text)).toThrow('3 whole numbers');
  expect(() => parsed('a', choice('Method', { grid: 'Grid' }), 'toString')).toThrow('one of grid');
});

test.each([
  { min: -3, max: 6 },
  { min: 0.01, max: 100, log: true },
  { min: 1, max: 1e6, step: 1, log: true },
  { min: 1, max: 9, step: 2 },
])('arrow keys walk %j from end to end in tidy steps', (options) => {
  const { nudge, includes } = range(options);
  const visited = [options.min];
  while (visited.at(-1) < options.max && visited.length < 500) visited.push(nudge(visited.at(-1), 1));
  expect(visited.at(-1)).toBe(options.max);
  expect(visited.every((value) => includes(value) && String(value).length <= 7)).toBe(true);
});

test('a figure may not name a parameter after an attribute of the element, or default it out of range', () => {
  expect(() => figure({ id: 'a', parameters: { lock: variance } })).toThrow('lock');
  expect(() => figure({ id: 'a', parameters: { b: slider('B', { min: 0, max: 1, value: 2 }) } })).toThrow(
    'from 0 to 1',
  );
});

test('numbers in sentences are typeset, and never minus zero', () => {
  expect([fixed(-0.026), fixed(-0.001), count(4000), percent(0.756)]).toEqual(['−0.03', '0.00', '4,000', '76%']);
  expect([significant(0.78), significant(2.1e-6), span([0.476, 1.262])]).toEqual(['0.780', '2.1×10⁻⁶', '0.48 to 1.26']);
});
