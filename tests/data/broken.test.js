// Sound files, damaged at random. The reader must give possible counts or a refusal of its own.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { cellsOf, lines } from './tables.js';
import { partsOf, workbook, zip } from './workbook.js';

const TABLES = [
  ['two-alternative', lines('who,level,location,response', 'a,1,1,1', 'a,2,2,1', 'b,1,2,2', 'b,2,1,1')],
  ['curve', lines('who;level;correct;total', 'a;0,5;6;10', 'a;1,5;9;10', 'b;0,5;5;10')],
  ['yes-no', lines('who\tlevel\tproportion\tn', 'a\t1\t20%\t10', 'a\t2\t90%\t10')],
  ['detection', lines('who stimulus response', 'a 1 1', 'a 0 1', 'a 1 0', 'b 0 0')],
  ['rating', lines('who,stimulus,response,confidence', 'a,1,1,2', 'a,0,1,1', 'a,1,0,1', 'a,0,0,2')],
];
const ODD = [
  ...',;\t\n\r "#-.%01',
  '',
  '\0',
  '\uFEFF',
  'NA',
  '1e999',
  '1e308',
  '-1',
  '0.5',
  '99999999999',
  '__proto__',
  'constructor',
];
const ODD_XML = [
  ...ODD,
  '<',
  '>',
  '&',
  '&#99999999;',
  '&constructor;',
  'ZZZZZZ1',
  '<row>',
  '</row>',
  '</c>',
  '<![CDATA[',
];

/** A text with a few of its words or signs replaced, or added to. */
const damaged = (text, pieces) =>
  fc.array(fc.tuple(fc.nat(), fc.constantFrom(...pieces), fc.nat(1)), { minLength: 1, maxLength: 4 }).map((edits) => {
    const words = text.match(/\w+|\W/g);
    for (const [at, piece, removed] of edits) words.splice(at % words.length, removed, piece);
    return words.join('');
  });

function expectCountsOrRefusal(content, choices) {
  let groups;
  try {
    ({ groups } = readDataset(content, choices));
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return void expect(error.message).not.toMatch(/\n|undefined|native code/);
  }
  expect(JSON.stringify(groups)).not.toContain('native code');
  const isPossible = ({ level, correct, trials }) =>
    Number.isFinite(level) &&
    [correct, trials].every(Number.isSafeInteger) &&
    correct >= 0 &&
    correct <= trials &&
    trials > 0;
  expect(groups.length).toBeGreaterThan(0);
  for (const { cells } of groups) expect(cells.length > 0 && cells.every(isPossible)).toBe(true);
}

test.each(TABLES)('a damaged table for %s', (shape, text) => {
  expect(readDataset(text, { shape, by: ['who'] }).groups).not.toEqual([]);
  const read = (texts, by) =>
    expectCountsOrRefusal(
      texts.map((content, i) => ({ name: `${i}.csv`, content })),
      { shape, by },
    );
  const files = fc.array(damaged(text, ODD), { minLength: 1, maxLength: 2 });
  fc.assert(fc.property(files, fc.constantFrom([], ['who']), read), { numRuns: 1000 });
});

const HEADER = ['who', 'level', 'correct', 'total'];
const SHARED = '<c r="A3" t="s"><v>1</v></c>';
const BOOK = workbook({ Data: [HEADER, ['a', 1, 6, 10], [SHARED, '<c r="B3" s="3"><v>2</v></c>', 9, 10]] });
const PARTS = partsOf(BOOK);
const withSheet = (sound, broken) => zip({ ...PARTS, 'xl/s0.xml': PARTS['xl/s0.xml'].replace(sound, broken) });

test.each(Object.keys(PARTS))('a workbook with a damaged %s', (path) =>
  fc.assert(
    fc.property(damaged(PARTS[path], ODD_XML), (xml) =>
      expectCountsOrRefusal(zip({ ...PARTS, [path]: xml }), { by: ['who'] }),
    ),
    { numRuns: 400 },
  ),
);

test('a workbook with any one bit changed is read as it was, or refused', () => {
  const sound = cellsOf(BOOK);
  for (let bit = 0; bit < 8 * BOOK.length; bit++) {
    let cells = sound;
    try {
      cells = cellsOf(BOOK.with(bit >> 3, BOOK[bit >> 3] ^ (1 << (bit & 7))));
    } catch (error) {
      if (error.constructor !== Error) throw error;
    }
    expect(cells, `bit ${bit}`).toEqual(sound);
  }
});

test.each([
  ['two rows of one number', '<row r="3"', '<row r="2"'],
  ['a row before the first', '<row r="3"', '<row r="-3"'],
  ['a row between rows', '<row r="3"', '<row r="2.5"'],
  ['a row that never ends', '</row><row r="3"', '<row r="3"'],
  ['its last row cut off', /<row r="3".*/, ''],
  ['a text that is not in its list', '<v>1</v></c><c r="B3"', '<v>7</v></c><c r="B3"'],
])('a sheet with %s is refused, and loses no row in silence', (_, sound, broken) =>
  expect(() => readDataset(withSheet(sound, broken))).toThrow(/damaged/),
);

test('a cell beyond the last column is refused', () =>
  expect(() => readDataset(withSheet('B3', 'ZZZZZZZZ3'))).toThrow(/16,384 columns/));

test('what only looks like an entity stays text', () => {
  const { groups } = readDataset(withSheet('<t>a<', '<t>&constructor;<'), { by: ['who'] });
  expect(groups.map(({ group }) => group.who)).toContain('&constructor;');
});

test('a label with a character that does not exist is refused', () =>
  expect(() => readDataset(withSheet('<t>a<', '<t>&#99999999;<'), { by: ['who'] })).toThrow(/could not be read/));

test('elements nested without end are refused', () =>
  expect(() => readDataset(withSheet('<row r="3"', `${'<a>'.repeat(1e5)}<row r="3"`))).toThrow(/damaged/));
