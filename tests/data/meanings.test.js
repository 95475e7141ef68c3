// A column that would change the answer is used, or asked about.
import { describe, expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { cellsOf, repeated, testTotals, totalsOf } from './tables.js';

const detection = { shape: 'detection' };
const curve = { shape: 'curve' };
const yesNo = { shape: 'yes-no' };

describe('catch trials', () => {
  const table = (header, present, absent) =>
    `level,${header},response 2*1,${present},yes 8*1,${present},no 9*2,${present},yes 2,${present},no 5*1,${absent},no 5*2,${absent},no`;

  test.each([
    ['target', 'present', 'absent'],
    ['signal', '1', '0'],
    ['Target~Present', 'TRUE', 'FALSE'],
    ['stimulus', 'signal', 'noise'],
    ['target', 'P', 'A'],
    ['target', 'gabor', 'None'],
    ['side', 'left', 'none'],
    ['is_catch', '0', '1'],
    ['trial_type', 'test', 'catch'],
    ['Durchgang', 'signal', 'noise'],
  ])('under %s, %s is on a yes/no curve and %s is not', (...names) => {
    const text = repeated(table(...names));
    expect(totalsOf(text, yesNo)).toEqual([11, 20]);
    expect(readDataset(text, yesNo).leftOut).toMatchObject([
      { reason: expect.stringContaining('no target'), count: 10 },
    ]);
  });

  test.each([
    ['mask', 'present', 'absent'],
    ['present', '1', '2'],
    ['corrAns', 'y', 'n'],
  ])('%s, holding %s and %s, is asked about', (header, present, absent) => {
    const text = repeated(table(header, present, absent));
    expect(() => readDataset(text, yesNo)).toThrow(`"${header}=VALUE"`);
    expect(totalsOf(text, { ...yesNo, stimulus: `${header}=${present}` })).toEqual([11, 20]);
    expect(totalsOf(text, { ...yesNo, where: [`${header}=${present}`, `${header}=${absent}`] })).toEqual([11, 30]);
    expect(readDataset(text, { ...yesNo, by: [header] }).groups).toHaveLength(2);
  });

  testTotals([
    ['at a level of zero they are on the curve', 'x,signal,response 0,0,0 0,0,1 1,1,0 2,1,1', yesNo, [2, 4]],
    ['but not as right answers', 'x,signal,correct 0,0,1 0,0,1 1,1,0 2,1,1', yesNo, [1, 2]],
    ['nor among decibels', 'x,signal,response 0,0,0 -6,1,0 0,1,1 6,1,1', yesNo, [2, 3]],
    [
      'they show that a correct column is no count of yeses',
      'x,signal,response,correct 1,0,0,1 1,1,0,0 2,1,1,1',
      yesNo,
      [1, 2],
    ],
    [
      'a stimulus that follows the level marks none',
      'x,stimulus,response -2,0,0 -1,0,1 0,0,0 0,1,1 1,1,1',
      yesNo,
      [3, 5],
    ],
    ['nor does the answer, spelled out', 'x,key,label 1,y,signal 1,n,noise 2,y,signal', yesNo, [2, 3]],
    ['nor does a side', table('side', '1', '0'), yesNo, [11, 30]],
    ['nor a background of noise', table('background', 'quiet', 'noise'), yesNo, [11, 30]],
  ]);
});

describe('a tally', () => {
  const four = 'signal,yes,40 signal,no,10 noise,yes,15 noise,no,35';
  const numbered = (rows) => rows.map((row, index) => `${index + 1},${row}`).join(' ');
  const twoObservers = ['a,1,1,9', 'a,1,0,3', 'a,0,1,2', 'a,0,0,7', 'b,1,1,12', 'b,0,1,4', 'b,0,0,8'];
  testTotals([
    ...['Freq', 'n', 'count', 'Frequency', 'total', 'n_trials'].map((header) => [
      `is counted in ${header}`,
      `stimulus,response,${header} ${four}`,
      detection,
      [75, 100],
    ]),
    ['may be of a perfect observer', 'signal,response,n 1,1,25 0,0,25', detection, [50, 50]],
    [
      'may be divided by observer, and have row names',
      `,who,signal,response,n ${numbered(twoObservers)}`,
      detection,
      [36, 45],
    ],
    ['may be two, end to end', `stimulus,response,Freq ${four} ${four}`, detection, [150, 200]],
    ['may be of ratings', 'signal,rating,Freq 0,1,9 0,2,4 0,3,0 1,1,2 1,2,3 1,3,8', { shape: 'rating' }, [21, 26]],
    ['may be of yeses', 'x,response,Freq 1,no,8 1,yes,2 2,no,3 2,yes,7 3,yes,10', yesNo, [19, 30]],
    ['may be of scores', 'x,correct,n 1,0,8 1,1,12 2,0,3 2,1,17', curve, [29, 40]],
    ['of scores, with its total named', 'x,correct,m 1,0,8 1,1,12 2,0,3 2,1,17', { ...curve, total: 'm' }, [29, 40]],
    ['of scores in words', 'x,correct,total 1,FALSE,8 1,TRUE,12', curve, [12, 20]],
    ['may be of outcomes', 'outcome,count hit,40 miss,10 false~alarm,15 CR,35', detection, [75, 100]],
    [
      'is not counted in the pitch of a tone',
      'signal,response,freq 4*1,1,500 3*1,1,900 1,0,500 5*0,0,900',
      detection,
      [12, 13],
    ],
    ['nor in the length of a session', 'x,correct,n 1,1,40 1,0,40 2,1,40 3,1,40', curve, [3, 4]],
    ['nor in the number of the trial', 'n,x,correct 1,1,1 2,1,0 3,2,1 4,2,0', curve, [2, 4]],
  ]);

  test.each([
    ['an empty count', 'signal,yes,', /Line 5.*write 0/],
    ['a count in words', 'signal,yes,about~9', /"about 9" is not a number/],
    ['many trials of a third answer', 'signal,yes,40 signal,unsure,30', /too many/],
  ])('%s is refused', (_, row, message) => {
    const text = repeated(`stimulus,response,Freq signal,no,10 noise,yes,15 noise,no,35 ${row}`);
    expect(() => readDataset(text, { ...detection, response: 'response=yes' })).toThrow(message);
  });

  test('one that could be single trials is asked about', () => {
    const text = repeated('x,correct,Freq 1,0,4 1,1,16 2,1,20 3,1,20 4,1,20 5,1,20');
    expect(() => readDataset(text, curve)).toThrow(/"Freq".*total column/);
    expect(totalsOf(text, { ...curve, total: 'Freq' })).toEqual([96, 100]);
  });
});

describe('a column for each outcome', () => {
  test.each([
    ['hits,misses,false_alarms,correct_rejections 40,10,15,35'],
    ['CR,FA,M,H 35,15,10,40'],
    ['nHit,nMiss,nFA,nCR 30,5,5,5 10,5,10,30 0,0,0,0'],
    ['TP,FN,FP,TN 40,10,15,35'],
    ['Hits,False~Alarms,n_signal,n_noise 40,15,50,50'],
    ['hit,miss,fa,cr 40*1,0,0,0 10*0,1,0,0 15*0,0,1,0 35*0,0,0,1'],
    ['stimulus,yes,no signal,40,10 noise,15,35'],
    ['signal,correct,incorrect 1,40,10 0,35,15'],
  ])('%s gives hits and correct rejections', (text) => {
    expect(cellsOf(repeated(text), detection)).toEqual([
      [1, 1, 40, 50],
      [1, 2, 35, 50],
    ]);
  });

  testTotals([
    ['hits and misses make a curve', 'x,hits,misses 1,6,4 2,9,1', curve, [15, 20]],
    ['as do right and wrong answers', 'x,n_correct,n_incorrect 1,6,4 2,9,1', curve, [15, 20]],
    ['and yeses and noes', 'x,yes,no 1,6,4 2,9,1', yesNo, [15, 20]],
    ['a yes/no curve is of the hits', 'x,hits,misses,fa,cr 1,6,4,1,9 2,9,1,2,8', yesNo, [15, 20]],
    [
      'running totals are no counts',
      'signal,key,hits,misses,fa,cr 1,y,1,0,0,0 1,y,2,0,0,0 0,y,2,0,1,0',
      detection,
      [2, 3],
    ],
    ['a response may name the outcome', 'signal,response 1,hit 1,miss 0,FA 0,CR 0,CR', detection, [3, 5]],
    ['a flag beside a single trial is no count', 'x,correct,miss 1,1,0 1,0,0 1,0,1', curve, [1, 3]],
  ]);

  test('an empty count is refused, since it may be zero', () => {
    const text = repeated('id,hits,misses,fa,cr 1,40,10,15,35 2,45,5,NA,50');
    expect(() => readDataset(text, detection)).toThrow(/Line 3, column "fa".*write 0.*fa!=NA/);
    expect(totalsOf(text, { ...detection, where: ['fa!=NA'] })).toEqual([75, 100]);
  });
});

describe("PsychoPy's columns", () => {
  testTotals([
    ['twins are one column', 'contrast,key_resp.corr,trials.key_resp.corr 1,1,1 1,0,0 ,1,', curve, [1, 2]],
    ['so are twin keys and levels', 'level,s.intensity,side,k.keys,s.k.keys 1,1,l,l,l 2,2,r,l,l', curve, [1, 2]],
    ["a staircase's response is a yes", 'trials.intensity,trials.response 3,1 2,0 3,1', yesNo, [2, 3]],
    ['or a right answer', 'trials.intensity,trials.response,key.keys 3,1,f 2,0,j 3,1,j', curve, [2, 3]],
    ['a score comes before it', 's.intensity,s.response,key.corr 3,0,1 2,0,0', curve, [1, 2]],
    ["another component's response is an answer", 'signal,button.response 1,yes 0,yes', detection, [1, 2]],
  ]);

  test('columns that differ are no twins', () => {
    expect(() => readDataset(repeated('x,a.corr,b.corr 1,1,1 1,0,1'), curve)).toThrow(/Several columns/);
  });
});

describe('one odd value does not change how the rest are read', () => {
  test('a code among scores does not make them counts', () => {
    const text = repeated('x,correct,trials 20*1,1,40 9*1,0,40 1,9,40');
    expect(() => readDataset(text, curve)).toThrow(/"9" doesn't say.*correct!=9/);
    expect(totalsOf(text, { ...curve, where: ['correct!=9'] })).toEqual([20, 29]);
  });

  test('counts that are nearly all of one trial are still counts', () => {
    expect(totalsOf(repeated('x,correct,n 20*1,1,1 9*2,0,1 3,4,5'), curve)).toEqual([24, 34]);
  });

  test('a code among proportions does not make them percentages', () => {
    expect(() => readDataset(repeated('x,p,n 1,0.6,100 2,0.9,100 3,99,100'), curve)).toThrow(/Line 4.*"99" is above 1/);
  });

  test('a slip in the stimulus and the response is no third alternative', () => {
    expect(readDataset(repeated('x,side,key 30*1,1,1 30*1,2,2 1,3,3'), curve).alternatives).toBeUndefined();
  });
});
