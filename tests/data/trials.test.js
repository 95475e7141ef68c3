import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { cellsOf, lines, notesOf, tally, trials } from './tables.js';

const HEADER = 'level,location,response';

test('responses, correctness and counts of the same trials give the same cells', () => {
  return fc.assert(
    fc.property(trials, (rows) => {
      const cells = tally(rows);
      const scored = rows.map(([level, location, response]) => [level, location, location === response]);
      expect(cellsOf(lines(HEADER, ...rows))).toEqual(cells);
      expect(cellsOf(lines('level,location,correct', ...scored))).toEqual(cells);
      expect(cellsOf(lines('level,location,correct,total', ...cells))).toEqual(cells);
    }),
  );
});

test.each([
  ['0', '1'],
  ['-1', '1'],
  ['Left', 'right'],
  ['first', 'second'],
  ['top', 'bottom'],
  ['f', 'j'],
])('%s is location 1 and %s location 2, whatever the order of the rows', (first, second) => {
  const bothLocations = trials.filter((rows) => new Set(rows.map((row) => row[1])).size === 2);
  return fc.assert(
    fc.property(bothLocations, (rows) => {
      const codes = { 1: first, 2: second };
      const coded = rows.map(([level, location, response]) => [level, codes[location], codes[response].toUpperCase()]);
      expect(cellsOf(lines(HEADER, ...coded))).toEqual(tally(rows));
      expect(cellsOf(lines(HEADER, ...coded.reverse()))).toEqual(tally(rows));
    }),
  );
});

test('the notes say which value is location 1', () => {
  expect(notesOf(lines(HEADER, '1,right,left'))).toMatch(/"left" as location 1 and "right" as location 2/);
});

test.each([
  ['1/2 and 0/1', ['1,1,0', '1,2,1']],
  ['words and keys', ['1,left,f', '1,right,j']],
])('stimulus and response coded as %s are refused', (_, rows) => {
  expect(() => readDataset(lines(HEADER, ...rows))).toThrow(/coded differently.*location=VALUE/);
  expect(() => readDataset(lines(HEADER, ...rows), { response: 'response=1' })).toThrow(/coded differently/);
});

test('naming location 1 in both columns joins different codes', () => {
  const text = lines(HEADER, '1,left,j', '1,right,f', '1,right,j');
  expect(cellsOf(text, { stimulus: 'location=left', response: 'response=j' })).toEqual([
    [1, 1, 1, 1],
    [1, 2, 1, 2],
  ]);
});

test.each([{ stimulus: 'location=2' }, { response: 'response=2' }])(
  'naming location 1 in one column of shared codes names it in both: %o',
  (choices) => {
    expect(cellsOf(lines(HEADER, '1,1,2', '1,2,2'), choices)).toEqual([
      [1, 1, 1, 1],
      [1, 2, 0, 1],
    ]);
  },
);

test.each([{}, { stimulus: 'location=1', response: 'response=1' }])(
  'a missed response is a skipped row, not a wrong answer: %o',
  (choices) => {
    const text = lines(HEADER, '1,1,1', '1,2,2', '1,2,-10', '1,1,', '1,1,None');
    expect(cellsOf(text, choices).map((cell) => cell[3])).toEqual([1, 1]);
    expect(readDataset(text, choices).skippedRows).toBe(3);
    expect(notesOf(text, choices)).toMatch(/Skipped 2 rows.*line 5[^]*Skipped 1 row.*"-10".*line 4/);
  },
);

test('a third location is refused', () => {
  expect(() => readDataset(lines(HEADER, '1,1,1', '1,2,2', '1,3,3'))).toThrow(/"1", "2", "3".*two locations/);
});

test('true, yes and 1.0 are correct in any letter case', () => {
  const rows = ['True', 'YES', '1.0', 'correct', 'false', 'No', '0'].map((word) => `1,${word}`);
  expect(cellsOf(lines('level,correct', ...rows))).toEqual([[1, 0, 4, 7]]);
});

test('other words for correct need their value named, and the lone other value is wrong', () => {
  const text = lines('level,correct', '1,good', '1,bad', '1,good');
  expect(() => readDataset(text)).toThrow(/Line 2.*"good".*correct=VALUE/);
  expect(cellsOf(text, { correct: 'correct=Good' })).toEqual([[1, 0, 2, 3]]);
  expect(() => readDataset(text, { correct: 'correct=god' })).toThrow(/never "god"/);
  expect(cellsOf(`${text}1,late\n`, { correct: 'correct=good' })).toEqual([[1, 0, 2, 3]]);
  expect(() => readDataset(`${text}1,fair\n`, { correct: 'correct=good' })).toThrow(/"fair".*unclear/);
});

test('a correct column that disagrees with the responses is refused until one is chosen', () => {
  const text = lines(`${HEADER},correct`, '1,1,1,1', '1,2,1,1');
  expect(() => readDataset(text)).toThrow(/Line 3.*disagrees/);
  expect(cellsOf(text, { correct: 'correct' })[1]).toEqual([1, 2, 1, 1]);
  expect(cellsOf(text, { response: 'response' })[1]).toEqual([1, 2, 0, 1]);
});

test('a column that numbers the trials is not taken for a total', () => {
  const text = lines('n,level,correct', '1,5,1', '2,5,0', '3,5,1');
  expect(cellsOf(text)).toEqual([[5, 0, 2, 3]]);
  expect(notesOf(text)).toMatch(/If "n" counts/);
});

test('a location that nobody named costs no rows where it has gaps', () => {
  const text = lines('level,side,correct', '1,left,1', '1,right,1', '1,,0');
  expect(cellsOf(text)).toEqual([[1, 0, 2, 3]]);
  expect(notesOf(text)).toMatch(/Did not take "side"/);
});

test('a named total weights rows of stimulus and response', () => {
  expect(cellsOf(lines(`${HEADER},n`, '1,1,1,7', '1,1,2,3'), { total: 'n' })).toEqual([[1, 1, 7, 10]]);
});
