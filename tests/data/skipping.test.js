// Which rows count: none is lost for how its trial went, and none counts that was no trial.
import { describe, expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { repeated, testTotals, totalsOf } from './tables.js';

const detection = { shape: 'detection' };
const curve = { shape: 'curve' };
const yesNo = { shape: 'yes-no' };
const second = { ...detection, stimulus: 'stimulus=2' };

describe('with one key, pressing nothing is the other answer', () => {
  const goNoGo = (none) => `signal,key 30*1,space 10*1,${none} 5*0,space 35*0,${none}`;
  testTotals([
    ...['None', '', 'null', 'NA', '[]'].map((none) => [`written "${none}"`, goNoGo(none), detection, [65, 80]]),
    ['with the key named', goNoGo('None'), { ...detection, response: 'key=space' }, [65, 80]],
    ['where the key is f', goNoGo('None').replaceAll('space', 'f'), { ...detection, response: 'key=f' }, [65, 80]],
    [
      'but not where one of two answers was never given',
      'stimulus,key 3*2,2 3*1,2 2,',
      { ...detection, stimulus: 'stimulus=1' },
      [3, 6],
    ],
    ['beside a slip of the finger', `${goNoGo('None')} 1,x`, detection, [65, 80]],
    ['beside empty rows between trials', `${goNoGo('None')} 40*1, 40*0,`, detection, [65, 80]],
    ['in the right answer too', 'corrAns,key 8*space,space 2*space,None None,space 9*None,None', detection, [17, 20]],
    ['on go and no-go trials', 'stimulus,key 8*go,b 2*go, no-go,b 9*no-go,', detection, [17, 20]],
    ['on a yes/no curve', 'level,key 2*1,space 8*1,None 9*2,space 2,None', yesNo, [11, 20]],
    [
      'in a correct column whose value is named',
      'level,correct 9*1,1 6*1,',
      { ...curve, correct: 'correct=1' },
      [9, 15],
    ],
    ['but not where there is a key for no', 'signal,key 9*1,y 1,None 9*0,n 0,None', detection, [18, 18]],
  ]);
});

describe('an answer that was never a stimulus is wrong', () => {
  testTotals([
    ['a word', 'snr,target,response 9*1,cat,cat 4*1,cat,hat 8*1,dog,dog 3*1,dog,log 7*1,pig,pig', curve, [24, 31]],
    ['a word, where each is shown once', 'snr,target,response 1,cat,cat 1,dog,log 1,pig,big 1,hen,hen', curve, [2, 4]],
    [
      'a word that could mark a missed trial',
      'x,target,response 1,gate,late 1,gate,date 1,cat,cat 1,cat,hat 1,pig,big',
      curve,
      [1, 5],
    ],
    ['a digit', 'snr,target,response 1,1,1 1,3,3 1,5,5 1,3,4 1,5,9 1,1,0', curve, [3, 6]],
    [
      'but not a mark for a missed trial',
      'snr,target,response 1,a,a 1,b,b 1,c,c 1,c,z 1,a,timeout 1,b,-1',
      curve,
      [3, 4],
    ],
  ]);

  test('words that are spelled otherwise as responses are refused', () => {
    const text = repeated('x,target,response 20*1,up,u 20*1,down,d 20*1,left,left 20*1,right,right');
    expect(() => readDataset(text, curve)).toThrow(/coded differently/);
  });
});

describe('a correct column scores the rows that the responses leave out', () => {
  const errors = 'stimulus,response,accuracy 40*1,1,1 9*1,3,0 38*2,2,1 13*2,4,0';
  testTotals([
    ['a code for each error', errors, second, [78, 100]],
    ['with the response named', errors, { ...second, response: 'response=2' }, [78, 100]],
    ['beside missed trials', `${errors} 3*1,-10,0 2*2,,0`, second, [78, 100]],
    ['on a curve', 'x,side,key,correct 9*1,l,l,1 2*1,l,r,0 8*1,r,r,1 3*1,r,wrong,0', curve, [17, 22]],
    ['no key, where that can be right', 'x,side,key,correct 9*1,l,l,1 2*1,l,r,0 8*1,r,r,1 6*1,r,,1', curve, [23, 25]],
    ['but not missed trials alone', 'stimulus,response,accuracy 9*1,1,1 1,2,0 8*2,2,1 6*2,-10,0', second, [17, 18]],
  ]);
});

describe('rows that are no trials', () => {
  const trials = '14*1,answer,f,1 6*1,answer,j,0';
  testTotals([
    ['fixation, scored as wrong', `x,Zone~Type,Response,Correct ${trials} 20*1,fixation,,0`, curve, [14, 20]],
    ['a few screens of instructions', `x,trial_type,key,correct ${trials} 2*1,instructions,,0`, curve, [14, 20]],
    ['feedback, ended by a key', `x,task,key,correct ${trials} 20*1,feedback,space,0`, curve, [14, 20]],
    [
      'feedback, which repeats the score',
      `x,screen,key,correct ${trials} 14*1,feedback,,1 6*1,feedback,,0`,
      curve,
      [14, 20],
    ],
    ['with no response column', 'x,event,correct 14*1,probe,1 6*1,probe,0 20*1,ITI,0', curve, [14, 20]],
    [
      'with the correct column named',
      `x,event,key,ok ${trials} 20*1,fixation,,0`,
      { ...curve, correct: 'ok' },
      [14, 20],
    ],
    ['with nothing to name them', 'x,key,correct 14*1,f,1 6*1,j,0 20*1,,0', curve, [14, 20]],
    ['but not a condition called feedback', `x,phase,key,correct ${trials} 5*1,feedback,f,1`, curve, [19, 25]],
    ['a code in both stimulus and response', 'x,side,key 9*1,1,1 9*1,2,2 2*1,2,1 1,-99,-99', curve, [18, 20]],
    ['a code for no level', 'x,correct 4*1,0 4*2,1 4*4,1 999,0 -99,1', curve, [8, 12]],
  ]);

  test('they are left out for what they are', () => {
    const { leftOut } = readDataset(repeated(`x,event,key,correct ${trials} 20*1,fixation,,0`), curve);
    expect(leftOut).toMatchObject([{ reason: '"event" names something other than a trial ("fixation")', count: 20 }]);
  });
});

describe('skipping that could bias the fit is refused, with a condition that allows it', () => {
  const rated = 'signal,response,confidence 30*1,1,2 10*0,1,1';
  test.each([
    [
      'codes for errors',
      'stimulus,response 40*1,1 9*1,3 38*2,2 13*2,4',
      second,
      /every other trial is correct/,
      [78, 78],
    ],
    ['a blank for wrong', 'x,correct 30*1,1 10*1,', curve, /"correct=VALUE"/, [30, 30]],
    [
      'no response on errors',
      'x,side,key,acc 20*1,l,l,1 20*1,r,r,1 9*1,l,,0',
      curve,
      /^"acc" scores the 9 rows/,
      [40, 40],
    ],
    [
      'no response to one stimulus',
      'signal,key 40*1,y 9*1,n 9*0,y 11*0,n 30*0,',
      detection,
      /"0" in "signal"/,
      [51, 69],
    ],
    ['no response at low levels', 'x,key 9*1,y 9*1,n 30*1, 40*2,y 9*2,n', yesNo, /level below 2/, [49, 67]],
    ['a third answer', 'x,side,key 20*1,l,l 20*1,r,r 9*1,l,r 9*1,l,same 9*1,r,same', curve, /too many/, [40, 49]],
    ['no rating after a no', `${rated} 2*0,0,1 30*0,0, 10*1,0,`, { shape: 'rating' }, /"0" in "response"/, [32, 42]],
    ['no level on errors', 'x,correct 60*1,1 5*1,0 20*NA,0', curve, /20 of them are wrong/, [60, 65]],
    [
      'screens with answers',
      'x,event,correct 3*1,probe,1 1,probe,0 3*1,feedback,1',
      curve,
      /may not be trials/,
      [3, 4],
    ],
    ['a level of 999', 'x,correct 1,0 2,1 3,1 999,0', curve, /"999" is far/, [2, 3]],
    ['a rare level of 99', 'x,correct 9*1,0 9*2,1 9*3,1 99,0', curve, /"99" is far/, [18, 27]],
  ])('%s', (_, text, choices, cause, expected) => {
    let message = '';
    try {
      readDataset(repeated(text), choices);
    } catch (error) {
      message = error.message;
    }
    expect(message).toMatch(cause);
    const where = [...message.matchAll(/--where '(.*?)'/g)].map(([, condition]) => condition);
    expect(totalsOf(repeated(text), { ...choices, where })).toEqual(expected);
  });

  test('on the page, the refusal names the field', () => {
    expect(() => readDataset(repeated('x,correct 30*1,1 10*1,NA'), { onPage: true })).toThrow(
      /"correct!=NA" in “Only rows/,
    );
  });

  test('an excluded value must occur, and its rows are on record', () => {
    const text = repeated('x,who,correct 1,a,1 1,b,0 1,c,1');
    expect(readDataset(text, { where: ['who!=B'] }).leftOut).toMatchObject([
      { reason: expect.stringContaining('"b"'), count: 1, lines: [3] },
    ]);
    expect(() => readDataset(text, { where: ['who!=d'] })).toThrow(/No row has "d"/);
  });
});

describe('ordinary gaps are skipped', () => {
  testTotals([
    [
      'a few more misses of one stimulus',
      'stimulus,response 400*1,1 90*1,2 8*1,-10 400*2,2 70*2,1 40*2,-10',
      second,
      [800, 960],
    ],
    ['a few more at hard levels', 'x,correct 300*1,1 150*1,0 50*1, 480*2,1 15*2,0 5*2,', curve, [780, 945]],
    ['no right answer at a level of zero', 'x,correct 40*-1,1 9*-1,0 50*0,NA 40*1,1 9*1,0', curve, [80, 98]],
    ['practice with no level', 'x,correct 60*1,1 40*1,0 30*,1', curve, [60, 100]],
    [
      'no rating on a missed trial',
      'signal,response,conf,acc 30*1,1,2,1 9*1,0,1,0 30*0,0,2,1 9*1,,,0 9*0,,,0',
      { shape: 'rating' },
      [60, 69],
    ],
  ]);
});
