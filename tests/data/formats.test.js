import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDataset, readHeaders } from '../../web/data/index.ts';
import { cellsOf, lines, notesOf, tally, trials } from './tables.js';

const ROWS = ['0.5,6,10', '1.5,8,10', '2.5,19,20'];
const CLEAN = lines('level,correct,total', ...ROWS);
const CELLS = [
  [0.5, 0, 6, 10],
  [1.5, 0, 8, 10],
  [2.5, 0, 19, 20],
];
const european = (text) => text.replaceAll(',', ';').replaceAll('.', ',');
const bytes = (text) => new TextEncoder().encode(text);

describe('a table gives the same counts', () => {
  test.each(
    Object.entries({
      'as bytes with a byte-order mark': bytes(`\uFEFF${CLEAN}`),
      'with mixed line ends': 'level,correct,total\r\n0.5,6,10\r1.5,8,10\r\r\n2.5,19,20',
      'with aligned spaces': lines('level  correct total', '  0.5  6\t10 ', '  1.5  8  10', '  2.5 19  20'),
      'with tabs that line the columns up': CLEAN.replaceAll(',', '\t').replace(/5\t/g, '5\t\t'),
      'with spaces and decimal commas': european(CLEAN).replaceAll(';', ' '),
      'with quoted decimal commas': CLEAN.replace(/(\d)\.5/g, '"$1,5"'),
      'with spaces before quotes': CLEAN.replace(/[^,\n]+/g, ' "$&"'),
      'with a tab after each comma': CLEAN.replaceAll(',', ',\t'),
      'without a header': lines(...ROWS),
      'without a header, with decimal commas': european(lines(...ROWS)),
      'under a title with a comma in it': `Study 1, 2024\n\n${european(CLEAN)}`,
      'under padded details of the export': `Subject,12,\nDate,2024-03-01,\n,,\n${CLEAN}`,
      'under a row of group names': `Stimulus,Results,Results\n${CLEAN}`,
      "under Excel's separator line": `sep=;\n${european(CLEAN)}`,
      'with its header in a comment': lines('# total correct level', '10 6 0.5', '10 8 1.5', '20 19 2.5'),
      'with comments among the rows': lines('% pilot', 'level,correct,total', '#9,1,10', ...ROWS, '// the end'),
      'inside a code fence': `\`\`\`csv\n${CLEAN}\`\`\``,
      'with empty rows and an empty last column': CLEAN.replaceAll('\n', ',\n,,,\n \n'),
      'joined from two files': lines('level,correct,total', ROWS[0], '\uFEFFLevel,Correct,Total', ...ROWS.slice(1)),
      'with units in its header': lines('Contrast (%),N correct,n_trials', ...ROWS),
      'with numbers spelled otherwise': lines('level,correct,total', '5E-1,6.0,1e1', '+1.50,８,10', '2.5,19,20'),
      'beside text with separators and line breaks': lines(
        'level,correct,total,remark',
        ...ROWS.map((row) => `${row},"a; 1, 2\n# b ""c"""`),
      ),
      'beside a header that is not UTF-8': Uint8Array.from(
        lines('level,correct,total,Größe', ...ROWS.map((row) => `${row},1`)),
        (letter) => letter.charCodeAt(0),
      ),
    }),
  )('%s', (_, content) => expect(cellsOf(content)).toEqual(CELLS));

  test('under any mixture of separator, line end, quoting, case, title and decimal mark', () => {
    const style = fc.record({
      separator: fc.constantFrom(',', ', ', ';', '\t', '|', ' ', '   '),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      title: fc.constantFrom([], ['Pilot'], ['Session 2 of the main study', ''], ['# saved by hand']),
      quoted: fc.boolean(),
      capitals: fc.boolean(),
      decimalComma: fc.boolean(),
    });
    return fc.assert(
      fc.property(trials, style, (rows, { separator, lineEnd, title, quoted, capitals, decimalComma }) => {
        const field = (value) => {
          const text = decimalComma && !separator.includes(',') ? String(value).replace('.', ',') : String(value);
          return quoted ? `"${text}"` : text;
        };
        const table = [['level', 'location', 'response'], ...rows].map((row) => row.map(field).join(separator));
        const text = [...title, ...table].join(lineEnd);
        expect(cellsOf(capitals ? text.toUpperCase() : text)).toEqual(tally(rows));
      }),
      { numRuns: 500 },
    );
  });
});

test('titles, comments and repeated headers are noted, and are not skipped rows', () => {
  const text = `Pilot\n${CLEAN}# again\n${CLEAN}`;
  expect(notesOf(text)).toMatch(/1 title line.*line 1\.\n.*1 comment line.*line 6\.\n.*1 repeated header.*line 7/);
  expect(readDataset(text).skippedRows).toBe(0);
});

test('a mark before three digits is decimal where the other numbers show it to be', () => {
  expect(cellsOf(lines('level;correct', '0,5;1', '1,234;0'))[1][0]).toBe(1.234);
  expect(cellsOf(lines('level,correct', '1.234,0'))[0][0]).toBe(1.234);
});

test.each([
  ['1', '1.414', '2'],
  ['3.162', '10', '31.623', '100'],
  ['0.500', '1.000', '250'],
  ['1.000', '250.000'],
])('levels that start %s, %s are decimals', (...levels) =>
  expect(cellsOf(lines('level,correct', ...levels.map((level) => `${level},1`))).map(([x]) => x)).toEqual(
    levels.map(Number),
  ),
);

test.each(['#NULL!', '#DIV/0!', '#NAME?', '#N/A', '#NV', '#¡VALOR!'])(
  '%s is a missing value, and no comment',
  (error) =>
    expect(readDataset(`${CLEAN}${error},1,2\n`).leftOut).toMatchObject([
      { reason: expect.stringContaining(error), lines: [5] },
    ]),
);

test('headers can be read from a file whose rows are refused, and each picks out one column', () => {
  expect(readHeaders(lines('Pilot', 'a,,b,b', '1,2,3,x'))).toEqual(['a', 'column 2', 'b (column 3)', 'b (column 4)']);
  expect(readHeaders('1 2\n')).toEqual(['column 1', 'column 2']);
});

describe('the refusal names the cause for', () => {
  test.each([
    ['an empty file', ' \n', /empty/],
    ['a header alone', 'level,correct,total\n', /no rows/],
    ['one column', '1\n2\n', /two or more columns/],
    ['a damaged workbook', Uint8Array.of(0x50, 0x4b, 3, 4, 0), /\.xlsx.*CSV/],
    ['a binary file', Uint8Array.of(0x89, 0x50, 0, 0), /binary/],
    ['UTF-16 without a byte-order mark', Buffer.from(CLEAN, 'utf16le'), /UTF-16.*CSV/],
    ['an unclosed quote', `${CLEAN}"3,1,2\n4,1,2\n`, /Line 5.*quotation mark/],
    ['decimal commas between commas', lines('level,correct,total', '0,5,6,10'), /Line 2.*4 values.*point/],
    ['a gap in a whitespace table', lines('level correct total', '1 6 10', '7 10', '3 8 10'), /Line 3.*NA/],
    ['a header repeated in another order', `${CLEAN}correct,level,total\n1,2,3\n`, /Line 5.*order/],
    ['1,234 with nothing to settle it', lines('level;correct', '1,234;1'), /Line 2.*"1,234".*1234 or 1,2340/],
    ['1.000 beside decimal commas', lines('level;correct;total', '0,5;1;1.000'), /"total".*"1.000".*thousands/],
    ['1,000 beside decimal points', lines('level,correct,total', '0.5,1,"1,000"'), /"1,000".*thousands/],
    ['thousands separators', `${CLEAN}"1,234.5",1,2\n`, /Line 5.*thousands separators/],
    ['1.000 after 500', lines('level,correct,rt', '500,1,0.4', '1.000,1,0.6'), /Line 3.*thousands.*1000/],
    ['1.000 after 62.5 and 500', lines('level,correct', '62.5,1', '500,1', '1.000,1'), /Line 4.*thousands/],
    ['1,024 after 256', lines('level;correct;rt', '4;1;0,5', '256;1;0,4', '1,024;1;0,6'), /Line 4.*thousands/],
    ['an infinite level', `${CLEAN}1e999,1,2\n`, /"1e999" is not a number/],
    ['a word below a cell of two lines', lines('level,correct,note', '1,1,"a\nb"', '', 'low,1,c'), /Line 5.*"low"/],
  ])('%s', (_, content, message) => expect(() => readDataset(content)).toThrow(message));
});

test('any text gives possible counts or a one-line refusal', () => {
  const pieces = ['level', 'correct', 'total', 'location', 'response', 'p', 'NA', ...'0123.,,,; \t\n\n\n"#-%'];
  const header = fc.constantFrom('', 'level,correct\n', 'level,correct,total\n', 'x;p;n\n', 'x side response\n');
  return fc.assert(
    fc.property(header, fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), (first, rest) => {
      let cells;
      try {
        cells = cellsOf(first + rest);
      } catch (error) {
        return error.constructor === Error && !/\n|undefined/.test(error.message);
      }
      return cells.every(([level, , correct, n]) => Number.isFinite(level) && correct >= 0 && correct <= n && n > 0);
    }),
    { numRuns: 3000 },
  );
});
