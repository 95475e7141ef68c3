import { expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { cellsOf, lines, notesOf, repeated } from './tables.js';

const shape = 'rating';
const JOINED = [
  [1, 2, 2, 2],
  [2, 1, 0, 1],
  [3, 2, 0, 1],
  [4, 1, 1, 1],
];

test.each([
  ['an answer and its confidence', 'signal,response,confidence', '0,0,2 0,0,2 1,0,1 0,1,1 1,1,2', {}],
  ['a score and its confidence', 'signal,correct,conf', '0,1,2 0,1,2 1,0,1 0,0,1 1,1,2', {}],
  ['confidence with 1 the surest', 'signal,response,c', '0,0,1 0,0,1 1,0,2 0,1,2 1,1,1', { confidence: 'c=1' }],
  ['a rating alone', 'signal,rating', '0,1 0,1 1,2 0,3 1,4', {}],
  ['a signed rating', 'signal,rating', '0,-2 0,-2 1,-1 0,1 1,2', {}],
  ['a rating with 1 the surest yes', 'signal,rating', '0,4 0,4 1,3 0,2 1,1', { confidence: 'rating=1' }],
  ['a rating beside the answer that follows from it', 'signal,response,rating', '0,0,1 0,0,1 1,0,2 0,1,3 1,1,4', {}],
  ['the same, running from yes to no', 'signal,response,rating', '0,0,4 0,0,4 1,0,3 0,1,2 1,1,1', {}],
  ['counts of each rating', 'signal,rating,n', '0,1,2 1,2,1 0,3,1 1,4,1 1,1,0', { total: 'n' }],
])('%s gives one scale from a sure no to a sure yes', (_, header, rows, choices) => {
  expect(cellsOf(lines(header, ...rows.split(' ')), { shape, ...choices })).toEqual(JOINED);
});

test('the middle of an odd scale means no', () => {
  expect(cellsOf(lines('signal,rating', '1,1', '1,2', '1,3'), { shape }).map((cell) => cell[2])).toEqual([0, 0, 1]);
});

test('a missed response is left out, and its code is no rating', () => {
  const text = lines('stimulus,response,confidence', '1,1,2', '1,1,2', '2,-10,-10', '2,1,1', '1,2,1', '2,2,2');
  const choices = { shape, stimulus: 'stimulus=2', response: 'response=2' };
  expect(cellsOf(text, choices)).toEqual(JOINED);
  expect(readDataset(text, choices).leftOut).toEqual([{ reason: expect.stringMatching(/-10/), count: 1, lines: [4] }]);
});

test.each([
  [lines('signal,rating', '0,1', '0,2', '1,3', '1,44'), {}, /Line 5.*"44".*missed/],
  [lines('signal,rating', '0,1', '0,2', '1,3'), { confidence: 'rating=2' }, /from 1 to 3/],
  [lines('signal,response', '0,1', '1,1'), {}, /Name the confidence column/],
])('doubtful ratings are refused (%#)', (text, choices, message) => {
  expect(() => readDataset(text, { shape, ...choices })).toThrow(message);
});

test('left-out rows are all counted, and the first 20 lines are listed', () => {
  const [{ count, lines: listed }] = readDataset(`level,correct\n1,1\n${'1,NA\n'.repeat(30)}1,0\n`).leftOut;
  expect([count, listed.length, listed[0], listed.at(-1)]).toEqual([30, 20, 3, 22]);
});

const NOISE = '50*0,1 30*0,2 25*0,3 15*0,4 10*0,5 4*0,6';
const SIGNAL = '4*1,1 8*1,2 15*1,3 25*1,4 30*1,5 60*1,6';
const ALONE = `signal,rating ${NOISE} ${SIGNAL}`;
const read = (text, choices) => cellsOf(repeated(text), { shape, ...choices });

test.each(['9', '99', '-1', '-99', '999', '8', '0', 'timeout'])('%s for a missed trial is no rating', (code) => {
  const text = `${ALONE} 20*0,${code} 20*1,${code}`;
  const choices = ['8', '0'].includes(code) ? { confidence: 'rating=1..6' } : {};
  expect(read(text, choices)).toEqual(read(ALONE));
  expect(readDataset(repeated(text), { shape, ...choices }).leftOut).toMatchObject([
    { reason: expect.stringContaining(`"${code}"`), count: 40 },
  ]);
});

test('a 9 after seven ratings is no eighth', () => {
  const seven = `${ALONE} 0,7 30*1,7`;
  expect(read(`${seven} 12*0,9 12*1,9`)).toEqual(read(seven));
});

test('two codes for missed trials are both left out', () => {
  expect(read(`${ALONE} 0,98 1,99 1,-9`)).toEqual(read(ALONE));
});

test.each([
  ['a 9 that behaves as the end of the scale would', '12*1,9', '1..9', 7],
  ['a 0 that does not', '20*0,0 20*1,0', '0..6', 7],
  ['an 8 that does not', '20*0,8 20*1,8', '1..8', 7],
])('%s is asked about, and the ends settle it', (_, rows, ends, ratings) => {
  const text = `${ALONE} ${rows}`;
  expect(() => read(text)).toThrow(`1..6 if it marks a missed trial, or ${ends} if`);
  expect(read(text, { confidence: `rating=${ends}` }).at(-1)[0]).toBe(ratings);
});

test.each([
  [[1, 2, 3, 4, 5, 6, 7, 8, 9]],
  [[1, 2, 4, 5, 7, 9]],
  [[-3, -2, -1, 1, 2, 3]],
  [[-1, 1, 2, 3].concat(-2)],
  [[50, 60, 70, 80, 90, 99]],
  [[0, 25, 50, 75, 100]],
])('every one of %j is a rating', (ratings) => {
  expect(read(`signal,rating ${ratings.map((rating) => `1,${rating}`).join(' ')}`)).toHaveLength(ratings.length);
});

const withAnswers = (firstYes) =>
  `signal,rating,response ${`${NOISE} ${SIGNAL}`.replace(/,(\d)/g, (cell, rating) => `${cell},${Number(rating >= firstYes)}`)}`;
const trialsAt = (cells) =>
  cells.reduce((sums, [level, , , trials]) => sums.with(level - 1, sums[level - 1] + trials), Array(6).fill(0));

test.each([
  ['one trial', '0,3,1', [54, 38, 41, 40, 40, 64]],
  ['trials at both ends', '0,1,1 2*1,6,0', [55, 38, 40, 40, 40, 66]],
  ['many trials near the middle', '20*0,3,1 20*1,4,0', [54, 38, 60, 60, 40, 64]],
])('an answer that disagrees with the rating in %s leaves the scale as it is', (_, rows, expected) => {
  const text = `${withAnswers(4)} ${rows}`;
  expect(trialsAt(read(text))).toEqual(expected);
  expect(notesOf(repeated(text), { shape })).toMatch(/one scale.*where the two disagree/);
});

test('both answers may share the middle of an odd scale', () => {
  const cells = read('signal,response,rating 9*0,0,1 6*0,0,2 3*0,0,3 3*0,1,3 6*1,1,4 9*1,1,5');
  expect(cells.map(([level]) => level)).toEqual([1, 2, 3, 4, 5]);
});

test('a group that left a rating unused keeps the scale of the whole file', () => {
  const text = repeated('who,signal,response,confidence a,0,0,3 a,0,0,1 a,1,1,2 a,1,1,3 b,0,0,1 b,1,1,3');
  const { groups } = readDataset(text, { shape, by: ['who'] });
  expect(groups[1].cells.map(({ level }) => level)).toEqual([3, 6]);
});
