import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { cellsOf, lines, notesOf, repeated, totalsOf, trials } from './tables.js';

/** A table written on one line, with a space between rows. */
const table = (text) => lines(...text.split(' '));
/** Cells written the same way, as level,location,correct,trials. */
const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));

function reads(shape, cases) {
  test.each(cases)('%s', (_, text, choices, expected) => {
    expect(cellsOf(table(text), { shape, ...choices })).toEqual(cells(expected));
  });
}

function refuses(shape, cases) {
  test.each(cases)('%s is refused', (_, text, choices, message) => {
    expect(() => readDataset(table(text), { shape, ...choices })).toThrow(message);
  });
}

describe('a curve', () => {
  reads('curve', [
    ['each row of counts is a block', 'x,k,n 1,7,9 -2,5,9 1,6,9', {}, '-2,0,5,9 1,0,6,9 1,0,7,9'],
    ['trials are pooled across locations', 'x,side,correct 1,l,1 1,r,0', {}, '1,0,1,2'],
    ['totals of 1 are single trials', 'x,k,total 1,1,1 1,0,1', {}, '1,0,1,2'],
    ['a block column divides a level', 'x,k,run 1,1,a 1,0,b 1,1,A', { block: 'run' }, '1,0,0,1 1,0,2,2'],
    ['tallies of responses are pooled', 'x,side,key,n 1,l,l,7 1,l,r,2', { total: 'n' }, '1,0,7,9'],
    ['a missed trial is skipped', 'x,target,key 1,1,1 1,2,3 1,3,2 1,3,-10', {}, '1,0,1,3'],
    ['a letter never shown is wrong', 'x,target,key 1,C,c 1,D,o 1,K,k', {}, '1,0,2,3'],
  ]);
  refuses('curve', [
    ['counting responses from 1 and stimuli from 0', 'x,target,key 1,0,1 1,1,2 1,2,3', {}, /coded differently/],
    ['a score that disagrees', 'x,target,key,correct 1,1,1,1 1,2,2,0 1,3,3,1', {}, /Line 3.*disagrees/],
  ]);

  test('the order of the blocks has no effect', () =>
    fc.assert(
      fc.property(trials, (rows) => {
        const read = (some) => cellsOf(lines('level,correct,total', ...some), { shape: 'curve' });
        const counts = rows.map(([level, correct, wrong]) => [level, correct, correct + wrong]);
        expect(read(counts)).toHaveLength(rows.length);
        expect(read(counts.toReversed())).toEqual(read(counts));
      }),
    ));

  test.each([
    ['x,side,key 1,left,left 1,right,left', 2],
    ['x,interval,key 1,0,0 1,1,0', 2],
    ['x,target,key 1,1,1 1,2,3 1,3,2 1,3,-10', 3],
    ['x,stimulus,key 1,0,0 1,1,0', undefined],
    ['x,stimulus,key 1,signal,noise 1,noise,noise', undefined],
    ['x,side,key 1,left,left 1,left,right', undefined],
    ['x,side,key 1,left,left 1,right,right 1,rihgt,right', undefined],
    ['x,side,correct 1,left,1 1,right,0', undefined],
    ['x,target,key 1,C,c 1,D,o 1,K,k', undefined],
  ])('the number of alternatives in %s is %s', (text, expected) => {
    expect(readDataset(table(text), { shape: 'curve' }).alternatives).toBe(expected);
  });
});

describe('a yes/no curve', () => {
  reads('yes-no', [
    ['words say which answers are yes', 'x,response -1,not_seen 1,Seen 1,seen', {}, '-1,0,0,1 1,0,2,2'],
    ['a column may be headed seen', 'x,seen,n 1,3,9', {}, '1,0,3,9'],
    ['a named value is yes', 'x,key,correct 1,38,0 1,40,0', { response: 'key=38' }, '1,0,1,2'],
    ['a named correct column counts yeses', 'x,key,said 1,a,up 1,a,down', { correct: 'said=up' }, '1,0,1,2'],
    ['a third word is skipped', 'x,key 1,yes 1,no 1,late', { response: 'key=yes' }, '1,0,1,2'],
    ['the stimulus shows which code is no', 'x,side,key 1,1,2 1,2,1 1,1,-10', { response: 'key=2' }, '1,0,1,2'],
  ]);
  refuses('yes-no', [
    ['a score beside an answer', 'x,response,correct 1,no,1 2,yes,1', {}, /yeses: "correct", "response"/],
    ['a code with no meaning', 'x,response 1,1 2,2', {}, /"response=VALUE"/],
    ['an empty column', 'x,Response,other 1,,a', { correct: 'Response' }, /"Response" has no value/],
  ]);

  test('a note says which value was yes', () => {
    expect(notesOf(table('x,answer 1,n 2,y'), { shape: 'yes-no' })).toContain('"y" as yes and "n" as no');
  });
});

describe('detection', () => {
  test.each([
    ['1', '0', '1', '0'],
    ['signal', 'noise', 'yes', 'no'],
    ['present', 'absent', 'TRUE', 'FALSE'],
    ['old', 'new', 'old', 'new'],
  ])('%s and %s are signal and noise, and %s and %s are yes and no', (signal, noise, yes, no) => {
    const text = lines('stimulus,response', [noise, no], [signal, yes], [signal, no], [signal, yes]);
    expect(cellsOf(text, { shape: 'detection' })).toEqual(cells('1,1,2,3 1,2,1,1'));
  });

  const named = { stimulus: 'stimulus=2', response: 'response=2' };
  reads('detection', [
    ['a missed trial is not a no', 'stimulus,response 2,2 2,-10 1,1 1,2', named, '1,1,1,1 1,2,1,2'],
    ['an observer may never say yes', 'stimulus,response 2,1 1,1', named, '1,1,0,1 1,2,1,1'],
    ['one value may be all there is', 'stimulus,response 1,0 0,0', {}, '1,1,0,1 1,2,1,1'],
    ['shared codes are named once', 'stimulus,response 2,1 1,1', { stimulus: 'stimulus=2' }, '1,1,0,1 1,2,1,1'],
    ['levels are not read', 'level,signal,key low,1,1 ,0,1', {}, '1,1,1,1 1,2,0,1'],
    ['counts are of right answers', 'signal,correct,total 1,7,9 0,6,9', {}, '1,1,7,9 1,2,6,9'],
  ]);
  refuses('detection', [
    ['a signal coded 1 or 2', 'stimulus,response 1,1 2,2', {}, /means signal/],
    ['an answer coded as keys', 'stimulus,response 1,f 0,j', {}, /means yes/],
    ['0 as the signal alone', 'stimulus,response 1,1 0,0', { stimulus: 'stimulus=0' }, /"response=VALUE"/],
    ['a count that may be of yeses', 'signal,hits,total 1,7,9 0,2,9', {}, /No column/],
    ['a trial in place of the header', 'old,yes new,no old,no', { stimulus: '1', response: '2' }, /looks like a trial/],
  ]);

  test.each([
    ['interval,response 1,1 2,1', { stimulus: 'interval=1' }, 'intervals'],
    ['target,response first,second second,second', { stimulus: 'target=first' }, 'intervals'],
    ['stimulus,chosen_interval 1,1 2,2', { stimulus: 'stimulus=1', response: 'chosen_interval' }, 'intervals'],
    ['target,response Left,left right,left', { stimulus: 'target=left' }, 'places'],
    ['side,correct 0,1 1,1', {}, 'places'],
    ['signal,response 1,left 0,right', { response: 'response=left' }, undefined],
    ['target,response present,yes absent,no', {}, undefined],
    ['stimulus,response 2,2 1,1', named, undefined],
  ])('in %s, read with %o, the signal is in %s', (text, choices, expected) => {
    expect(readDataset(table(text), { shape: 'detection', ...choices }).signalIn).toBe(expected);
  });
});

describe('two codings of one choice', () => {
  const choices = (first, second) =>
    `30*1,${first},${first} 30*1,${second},${second} 6*1,${first},${second} 6*1,${second},${first}`;
  const file = (...rows) => repeated(['level,side,response', ...rows].join(' '));
  const alternativesIn = (...texts) =>
    readDataset(
      texts.map((content, i) => ({ name: `${i}.csv`, content })),
      { shape: 'curve' },
    ).alternatives;

  test('are two alternatives, in separate files or in one', () => {
    expect(alternativesIn(file(choices(1, 2)), file(choices('left', 'right')))).toBe(2);
    expect(alternativesIn(file(choices(0, 1)), file(choices(1, 2)))).toBe(2);
    expect(alternativesIn(file(choices('up', 'down'), choices('left', 'right')))).toBe(2);
  });

  test('are four where errors cross between them', () =>
    expect(alternativesIn(file(choices('up', 'down'), choices('left', 'right'), choices('up', 'left')))).toBe(4));

  test('give no number where the sets differ in size', () =>
    expect(alternativesIn(file(choices('up', 'down')), file(choices(1, 2), choices(2, 3)))).toBeUndefined());
});

test('a running score headed "total" is no count of trials', () => {
  let score = 0;
  const rows = Array.from({ length: 90 }, (_, i) => [1 + (i % 3), Number(i % 4 > 0)]);
  const text = ['level,correct,total', ...rows.map((row) => [...row, (score += row[1])])].join('\n');
  expect(totalsOf(text, { shape: 'curve' })).toEqual([score, 90]);
  expect(notesOf(text, { shape: 'curve' })).toContain('Read each row as one trial');
});

test('counts that are nearly all 0 or 1 are still counts', () =>
  expect(totalsOf(repeated('level,correct,total 20*1,0,9 9*2,1,9 3,2,9'), { shape: 'curve' })).toEqual([11, 270]));
