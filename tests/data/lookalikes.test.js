// Headers and values that look like one thing and mean another.
import { describe, expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { lines, notesOf, repeated, testTotals, totalsOf } from './tables.js';

const [curve, yesNo, detection, rating] = ['curve', 'yes-no', 'detection', 'rating'].map((shape) => ({ shape }));
const refusal = (text, choices) => () => readDataset(repeated(text), choices);

describe('a header that says percent holds no counts', () => {
  const table = (header) => `level,${header},n 1,60,200 2,90,200`;
  testTotals([
    ...['Correct~(%)', 'Accuracy~[%]', 'Correct~%', 'acc_pct', 'Correct~(percent)'].map((header) => [
      header,
      table(header),
      curve,
      [300, 400],
    ]),
    ['of yeses', table('Seen~(%)'), yesNo, [300, 400]],
    ['named as the correct column', table('Correct~(%)'), { ...curve, correct: '2' }, [300, 400]],
    ['and gives way to counts', 'level,correct,Correct~(%),n 1,2,67,3', curve, [2, 3]],
    ['unlike one with another unit', table('Correct~(trials)'), curve, [150, 400]],
  ]);
});

describe('in detection, a column of yeses counts yeses', () => {
  const table = (header) => `signal,${header},n 1,40,50 0,15,50`;
  testTotals([
    ...['yes', 'n_yes', 'num_seen'].map((header) => [header, table(header), detection, [75, 100]]),
    ['as proportions', 'signal,p_yes,n 1,0.8,50 0,0.3,50', detection, [75, 100]],
    ['as percentages', 'signal,Yes~(%),n 1,80,50 0,30,50', detection, [75, 100]],
    ['named as correct', table('n_yes'), { ...detection, correct: 'n_yes' }, [75, 100]],
    ['named as the response', table('n_yes'), { ...detection, response: 'n_yes' }, [75, 100]],
    ['named with a value', table('yes'), { ...detection, response: 'yes=40' }, [75, 100]],
    ['but not in a tally', 'signal,yes,n 1,1,40 1,0,10 0,1,15 0,0,35', detection, [75, 100]],
    [
      'nor over keys',
      'signal,seen,trials 8*1,37,99 2*1,39,99 3*0,37,99 7*0,39,99',
      { ...detection, response: 'seen=37' },
      [15, 20],
    ],
  ]);
});

describe('an alternative is not missing', () => {
  const table = (odd) =>
    `level,target,response 8*1,ba,ba 2*1,ba,${odd} 9*1,da,da 1,da,ba 7*1,${odd},${odd} 3*1,${odd},da`;
  testTotals([
    ...['na', 'NA', '.', 'none'].map((odd) => [odd, table(odd), curve, [24, 30]]),
    ['beside R’s NA', `${table('na')} 2*1,ba,NA`, curve, [24, 30]],
    ['of two', 'level,side,response 8*1,z,z 2*1,z,. 7*1,.,. 3*1,.,z', {}, [15, 20]],
    ['if it is named', 'signal,key 8*1,. 2*1,z 3*0,. 7*0,z', { ...detection, response: 'key=.' }, [15, 20]],
    ['unlike rows that are no trials', 'level,side,response 8*1,l,l 2*1,l,r 10*1,r,r 10*1,NA,NA', curve, [18, 20]],
  ]);
  test('and counts as one', () => expect(readDataset(repeated(table('na')), curve).alternatives).toBe(3));

  const presses = 'signal,response 8*1,~ 2*1,null 3*0,~ 7*0,null';
  testTotals([
    ['nor is jsPsych’s space bar', presses, detection, [15, 20]],
    ['in quotes, beside empty cells', `${presses.replaceAll('~', '"~"')} 1,`, detection, [15, 20]],
    ['or named', presses, { ...detection, response: 'response= ' }, [15, 20]],
    ['unlike a padded cell', 'signal,response 8*1,1 2*0,0 1,~', detection, [10, 10]],
  ]);
});

describe('missed trials are skipped without a stimulus column too', () => {
  const table = (mark, rows = 3) => `level,response,correct 8*1,1,1 7*1,2,1 5*1,2,0 ${rows}*1,${mark},0`;
  testTotals([
    ...['timeout', 'None', '', '-1', '0'].map((mark) => [`marked "${mark}"`, table(mark), curve, [15, 20]]),
    ['however many', table('None', 9), curve, [15, 20]],
    ['unless the correct column is named', table('timeout'), { ...curve, correct: 'correct' }, [15, 23]],
    ['or the response only repeats the score', 'level,response,correct 15*1,hit,1 5*1,miss,0', curve, [15, 20]],
  ]);
  test('and a note says how to count them', () =>
    expect(notesOf(repeated(table('timeout')), curve)).toContain('name "correct" as the correct column'));
});

describe('catch trials are no errors', () => {
  const table = (value) => `level,interval,response 8*1,1,1 2*1,1,2 7*1,2,2 3*1,2,1 10*1,${value},1 10*1,${value},2`;
  testTotals([
    ...['catch', '0', '-1', 'blank'].map((value) => [`marked ${value}`, table(value), curve, [15, 20]]),
    ['beside a mistyped stimulus', `${table('catch')} 1,one,1`, curve, [15, 21]],
    ['for two locations', table('0'), {}, [15, 20]],
    ['beside a score', 'level,side,correct 8*1,l,1 7*1,r,1 5*1,r,0 4*1,catch,0', curve, [15, 20]],
    ['on a yes/no curve', 'level,trialType,response 6*1,stim,1 4*2,stim,0 5*2,blank,0', yesNo, [6, 10]],
    [
      'unlike an alternative that is asked for',
      table('3'),
      { ...curve, where: ['interval=1', 'interval=2', 'interval=3'] },
      [15, 40],
    ],
  ]);
  test('a stimulus that could be an alternative is asked about', () =>
    expect(refusal(table('3'), curve)).toThrow("--where 'interval!=3'"));
  test('responses that are counted from elsewhere are refused', () =>
    expect(refusal('level,target,response 20*1,0,1 20*1,1,2 20*1,2,3', curve)).toThrow('coded differently'));
});

describe('R’s row numbers', () => {
  const table = (header) =>
    lines(`X,${header},correct`, ...Array.from({ length: 20 }, (_, i) => `${i + 1},${i % 4},${i % 2}`));
  const levelOf = (text, choices) => readDataset(text, { ...curve, ...choices }).columns.level;
  test('give way to the level', () => expect(levelOf(table('contrast'))).toBe('contrast'));
  test('are no level', () => expect(() => levelOf(table('duration'))).toThrow('Name the level column'));
  test('are no level of counts', () =>
    expect(refusal('X,duration,k,n 1,10,5,9 2,20,7,9 3,40,9,9', curve)).toThrow('Name the level column'));
  test('may be named', () => expect(levelOf(table('duration'), { level: 'X' })).toBe('X'));
  test('differ from counts at the levels 1 to n', () => expect(levelOf(repeated('X,k,n 1,5,9 2,7,9 3,9,9'))).toBe('X'));
});

test('−99 is a level where 99 mirrors it', () => {
  const rest = 'level,response 5*-5,0 5*0,0 5*5,1 5*99,1';
  expect(totalsOf(repeated(`${rest} 5*-99,0`), yesNo)).toEqual([10, 25]);
  expect(totalsOf(repeated('level,response 5*10,0 5*20,0 5*30,1 5*99,1 5*-99,0'), yesNo)).toEqual([10, 20]);
});

describe('a confidence of 0', () => {
  const table = (zeros) =>
    `signal,response,confidence ${zeros} 22*1,1,1 18*0,1,1 30*0,0,2 10*1,0,2 36*1,1,3 4*0,1,3 40*0,0,4`;
  test('is asked about if it is rare and unlike the least sure', () =>
    expect(refusal(table('7*1,1,0 1,0,0'), rating)).toThrow('1..4 if it marks a missed trial'));
  test('is otherwise a rating, with a note', () =>
    expect(notesOf(repeated(table('4*1,1,0 4*1,0,0')), rating)).toContain('"confidence=1..4"'));
});

describe('other programs’ headers are known', () =>
  testTotals([
    ...['size', '0'].map((header) => [
      `pandas’ ${header}`,
      `level,correct,${header} 1,0,8 1,1,12 2,0,3 2,1,17`,
      curve,
      [29, 40],
    ]),
    ['E-Prime’s', 'Contrast,Stim.ACC,Stim.CRESP,Stim.RESP 3*1,1,l,l 2*1,0,l,r 4*1,1,r,r', curve, [7, 9]],
    ['which give way to the experimenter’s', 'level,Fix.ACC,correct 3*1,0,1 2*1,0,0', curve, [3, 5]],
  ]));
