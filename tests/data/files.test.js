import { expect, test } from 'vitest';
import { LIMITS, readDataset, readHeaders } from '../../web/data/index.ts';
import { readFor } from '../../web/tools/fit/reading.ts';
import { cellsOf, lines, notesOf } from './tables.js';

const A = lines('level,correct', '1,1', '1,0', '2,1');
const B = lines('Correct;rt;Level', '1;0,4;1', 'NA;0,5;2');
const files = (...contents) => contents.map((content, index) => ({ name: `${'abc'[index]}.csv`, content }));

test('columns are matched by header, whatever their order, case and separator', () => {
  expect(readHeaders(files(A, B))).toEqual(['level', 'correct', 'rt', 'file']);
  expect(cellsOf(files(A, B))).toEqual([
    [1, 0, 2, 3],
    [2, 0, 1, 1],
  ]);
});

test('one file in a list is read as it is alone', () => expect(readDataset(files(A))).toEqual(readDataset(A)));

test('the file column groups and filters', () => {
  const groups = (input) => readDataset(input, { by: ['file'] }).groups.map(({ group }) => group.file);
  expect(groups(files(A, B))).toEqual(['a.csv', 'b.csv']);
  expect(groups([...files(A), ...files(B)])).toEqual(['a.csv', 'a.csv 2']);
  expect(cellsOf(files(A, B), { where: ['file=b.csv'] })).toEqual([[1, 0, 1, 1]]);
});

test("a file's own column called file is kept", () => {
  expect(readHeaders(files('file,level,correct\nx,1,1', A))).toEqual(['file', 'level', 'correct', 'file 2']);
});

test('files without headers are matched by position', () => {
  expect(cellsOf(files('1 6 10\n', '1 7 10\n'))).toEqual([[1, 0, 13, 20]]);
});

test('left-out rows are listed by file', () => {
  expect(readDataset(files(`${A}3,\n`, B)).leftOut).toMatchObject([
    { file: 'a.csv', count: 1, lines: [5] },
    { file: 'b.csv', count: 1, lines: [3] },
  ]);
});

test('the same data twice are noted', () => expect(notesOf(files(A, A))).toMatch(/"b.csv".*same as in "a.csv"/));

test.each([
  ['a bad value', 'level,correct\n1,1\nlow,1', /"b.csv".*Line 3.*"low"/],
  ['a ragged row', 'level,correct\n1,1\n1,1\n1,1,1', /"b.csv".*Line 4/],
  ['an empty file', '', /"b.csv".*empty/],
  ['a missing column', 'level,rt\n1,1', /"b.csv".*no column "correct"/],
  ['a missing header', '1,1\n2,1', /"b.csv" has 2 columns and no header/],
])('%s is refused with the name of its file', (_, content, message) => {
  expect(() => readDataset(files(A, content))).toThrow(message);
});

test('the limit on size is for the files together', () => {
  const half = new Uint8Array(LIMITS.bytes / 2 + 1);
  expect(() => readDataset(files(half, half))).toThrow(/2 files come to 101 MB/);
});

test('the fitting tool too says that it is the files together that are too large', async () => {
  const half = { size: LIMITS.bytes / 2 + 1 };
  await expect(readFor({}, { files: [half, half] })).rejects.toThrow(/2 files come to 101 MB/);
});
