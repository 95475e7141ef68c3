// Telling the header, the comments and the rows apart.
import { describe, expect, test } from 'vitest';
import { readDataset, readHeaders } from '../../web/data/index.ts';
import { cellsOf, lines } from './tables.js';

const SEPARATORS = [',', ';', '\t', ' '];

describe.each(SEPARATORS)('with %j between the cells', (separator) => {
  const table = (...rows) => lines(...rows).replaceAll(',', separator);
  const twice = (names) => names.flatMap((name) => [`${name},1,6,10`, `${name},2,9,10`]);
  const observers = (...rows) =>
    readDataset(table('rat,level,correct,total', ...rows), { by: ['rat'] }).groups.map(({ group }) => group.rat);

  test.each([[['#7', '#8']], [['#7', '#12b', 'sham']], [['#A', '#B']], [['#00ff00', '#fff']]])(
    'observers called %j are rows',
    (names) => expect(observers(...twice(names))).toEqual(names),
  );

  test('comments among them are still comments', () =>
    expect(observers('# fed at 9', ...twice(['#7']), '#7 was asleep', '#no more rats today')).toEqual(['#7']));

  test('a row that was switched off stays off', () => {
    expect(observers(...twice(['r1']), '#r1,4,1,10', '# r2,4,1,10', '%r3,4,1,10')).toEqual(['r1']);
    expect(cellsOf(table('size,correct', '1,1', '1,0', '0.5,1', '#9,1'), { level: 'size' })).toHaveLength(2);
  });

  test.each([[['r1', '#r2']], [['1', '#2']]])('observers called %j are in doubt', (names) =>
    expect(() => observers(...twice(names))).toThrow(/Line 4.*comment or a row/),
  );

  test.each([
    ['trial,kind,said', '1,target,n', '2,lure,y', '3,target,y'],
    ['trial,kind,said', '1,target,n', '2,lure,y'],
    ['kind,said,rt', 'target,n,late', 'lure,n,0.4', 'target,y,0.5'],
    ['kind,response', 'target,n', 'lure,y', 'target,y', 'lure,n'],
    ['word,kind,said', 'key,target,n', 'side,lure,n', 'count,target,y'],
    ['target,response', 'target,n', 'lure,y', 'target,y'],
    ['level,correct,2024', '1,1,0', '2,1,0'],
  ])('%s is the header, and not %s', (header, ...rows) =>
    expect(readHeaders(table(header, ...rows))).toEqual(header.split(',')),
  );

  test('without a header, a row of such words is still a row', () =>
    expect(readHeaders(table('1,target,n', '2,lure,n', '3,target,y'))[0]).toBe('column 1'));

  describe("R's row names shift no column", () => {
    const QUOTED = ['"cue","level","correct"', '"12","no cue",0.5,1', '"3","a",0.5,0', '"7","a",2,1'];
    const CELLS = [
      [0.5, 0, 1, 2],
      [2, 0, 1, 1],
    ];
    test.each(
      Object.entries({
        'in quotes': table(...QUOTED),
        'without quotes': table('level,correct', '1,0.5,1', '2,0.5,0', '5,2,1'),
        'before trial numbers': table('trial,level,correct', '1,1,0.5,1', '2,2,0.5,0', '3,3,2,1'),
        'beside a missing value': table(...QUOTED, '"9","a",2,NA'),
        'beside commas in text': table(...QUOTED).replaceAll('"a"', '"a,b"'),
        'under a repeated header': table(...QUOTED.slice(0, 3), QUOTED[0], '"3","a",2,1'),
      }),
    )('%s', (_, text) => expect(cellsOf(text)).toEqual(CELLS));
  });

  test('a last column without a header is not taken for row names', () =>
    expect(() => readDataset(table('trial,level,correct', '1,0.5,1,0', '2,0.5,0,1', '3,2,1,1'))).toThrow(/4 values/));
});

test('nor are decimal commas, or a comma at the end of each row', () => {
  expect(() => readDataset(lines('level,correct', '1,5,1', '2,5,0', '3,5,1'))).toThrow(/3 values.*point/);
  expect(cellsOf(lines('level,correct', '"1",1,', '"2",0,', '"3",1,'))).toHaveLength(3);
});
