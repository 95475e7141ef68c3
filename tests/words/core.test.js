import { expect, test } from 'vitest';
import { engineFor } from '../../dist/engine.node.js';
import { worded, WORDINGS } from '../../web/words/core.ts';

test('each of the core’s messages has a wording that takes its arguments, and no wording is unused', async () => {
  const used = (await engineFor().messageUses()).map(({ id, arity }) => `${id}/${arity}`);
  const written = Object.entries(WORDINGS).map(([id, text]) => `${id}/${typeof text === 'string' ? 0 : text.length}`);
  expect(used.sort()).toEqual(written.sort());
});

// The expected text is that of printf '%.12g'.
test.each([
  [0.1 + 0.2, '0.3'],
  [1 / 3, '0.333333333333'],
  [-0.0001, '-0.0001'],
  [1e-6, '1e-06'],
  [2e9, '2000000000'],
  [999_999_999_999.9, '1e+12'],
  [1.5e60, '1.5e+60'],
  [1e-300, '1e-300'],
  [Infinity, 'inf'],
  [-Infinity, '-inf'],
  [NaN, 'nan'],
])('%d is written as %s', (number, text) => expect(worded(number)).toBe(text));
