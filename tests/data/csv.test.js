import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../web/data/index.ts';
import { drawsCsv } from '../../web/analysis/reporting/tables.ts';
import { cellsOf } from './tables.js';

test('text that looks like a formula stays text', () => {
  expect(toCsv([['=1+1', '@sum', '-1+2', '+x', '=a\nb']])).toBe(`"'=1+1","'@sum","'-1+2","'+x","'=a\nb"\n`);
});

test('a grouping column named like a parameter keeps a header of its own', () => {
  const fit = { group: { width: 'thin', who: 'a' }, draws: { width: [2] }, chains: 1, drawsPerChain: 1 };
  expect([...drawsCsv([fit])].join('')).toBe('width (group),who,chain,draw,width\nthin,a,1,1,2\n');
});

test('negative numbers stay numbers, also when they come as text', () => {
  expect(toCsv([[-1.5, '-15', '-1e-9', 'a,b']])).toBe('-1.5,-15,-1e-9,"a,b"\n');
});

test('any level that is written reads back exactly', () => {
  return fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (level) => {
      expect(
        cellsOf(
          toCsv([
            ['level', 'correct'],
            [level, 1],
          ]),
        ),
      ).toEqual([[level + 0, 0, 1, 1]]);
    }),
  );
});
