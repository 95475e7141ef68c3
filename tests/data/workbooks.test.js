import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS, readDataset, readHeaders, readSheets } from '../../web/data/index.ts';
import { cellsOf, notesOf } from './tables.js';
import { partsOf, workbook, zip } from './workbook.js';

const styled = (style, value) => `<c s="${style}"><v>${value}</v></c>`;
const [PERCENT, DATE, UNIT] = [1, 2, 3];

const HEADER = ['level', 'correct'];
const ONE = [HEADER, [1, 1]];

test('booleans, formulas and numbers with units are read by their values', () => {
  const sum = '<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>';
  const Data = [HEADER, [sum, '<c t="b"><v>1</v></c>'], [styled(UNIT, 0.3), '<c t="b"><v>0</v></c>']];
  expect(cellsOf(workbook({ Data }))).toEqual([[0.3, 0, 1, 2]]);
});

test('percentages are read as they are shown', () => {
  const Data = [
    ['level', 'p', 'total'],
    [styled(PERCENT, 0.07), styled(PERCENT, 0.01), 200],
  ];
  expect(cellsOf(workbook({ Data }))).toEqual([[7, 0, 2, 200]]);
});

test('shared texts are joined from their runs, and cells are placed by their addresses', () => {
  const Data = [
    [...HEADER, '<c r="D1" t="s"><v>1</v></c>'],
    [1, 1],
  ];
  expect(readHeaders(workbook({ Data }))).toEqual([...HEADER, 'column 3', 'R&D "é"']);
});

test("a level that became a date is refused, at the sheet's own row number", () => {
  const Data = [['Pilot\nstudy'], [], HEADER, [1, 1], [], [styled(DATE, 45413), 1]];
  expect(() => readDataset(workbook({ Data }))).toThrow(/Line 6.*"2024-05-01" is not a number/);
});

test('empty sheets are passed over', () => expect(notesOf(workbook({ Blank: [], Data: ONE }))).toMatch(/sheet "Data"/));

test('among several sheets, one must be named', () => {
  const content = workbook({ Ann: ONE, Blank: [], Bo: [HEADER, [2, 0]] });
  expect(readSheets(content)).toEqual(['Ann', 'Bo']);
  expect(() => readDataset(content)).toThrow(/"Ann", "Bo". Name the sheet/);
  for (const sheet of ['bo', '3']) expect(cellsOf(content, { sheet })).toEqual([[2, 0, 0, 1]]);
  expect(() => readDataset(content, { sheet: 'Cy' })).toThrow(/no sheet "Cy".*"Ann"/);
  expect(() => readDataset(content, { sheet: 'Blank' })).toThrow(/"Blank" is empty/);
});

test('workbooks and text files can be read together', () => {
  const files = [workbook({ ONE }), 'level,correct\n1,0'].map((content, at) => ({ name: `f${at}`, content }));
  expect(cellsOf(files)).toEqual([[1, 0, 1, 2]]);
});

test("a workbook over 200 MB is refused from the archive's index", () => {
  const content = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(1) }, { level: 0 }));
  const SIZE_OFFSET = 24;
  content.writeUInt32LE(LIMITS.unpackedBytes + 1, content.lastIndexOf('PK\x01\x02') + SIZE_OFFSET);
  expect(() => readDataset(content)).toThrow(/unpacks to 201 MB.*200 MB/);
});

test('other archives, and workbooks cut short, are refused', () => {
  expect(() => readDataset(zip({ 'a.csv': '1,1' }))).toThrow(/zip archive, but not/);
  expect(() => readDataset(workbook({ ONE }).slice(0, 300))).toThrow(/damaged/);
});

test('a sheet of notes is no rival to a table', () => {
  const Notes = [['<c r="A1" t="s"><v>1</v></c>']];
  expect(cellsOf(workbook({ Notes, ONE }))).toEqual([[1, 0, 1, 1]]);
});

test('a merged cell belongs to every row that it spans, and to no other', () => {
  const Data = [
    ['Pilot'],
    ['who', ...HEADER],
    ['Ann', 1, 1],
    ['', '', 0],
    ['', 2, 1],
    ['Bo', 1, 1],
    ['', 2, 0],
    ['', 3, 0],
  ];
  const { groups, leftOut } = readDataset(workbook({ Data }, ['A6:A7', 'A1:C1', 'A3:A5', 'B3:B4']), { by: ['who'] });
  expect(groups.map(({ group, cells }) => [group.who, ...cells.map(({ trials }) => trials)])).toEqual([
    ['Ann', 2, 1],
    ['Bo', 1, 1],
  ]);
  expect(leftOut).toMatchObject([{ lines: [8] }]);
});

test('a header may be merged over two rows, and a row merged with an empty one counts once', () => {
  const Data = [
    ['level', 'Results'],
    ['', 'correct', 'total'],
    [1, 6, 10],
    ['', '', ''],
  ];
  expect(cellsOf(workbook({ Data }, ['A1:A2', 'B1:C1', 'A3:A4', 'B3:B4', 'C3:C4']))).toEqual([[1, 0, 6, 10]]);
});

test('a cell that holds its value twice is read once', () => {
  const both = (type) => `<c t="${type}"><v>2</v><is><t>2</t><rPh><t>ni</t></rPh></is></c>`;
  expect(cellsOf(workbook({ Data: [HEADER, [both('inlineStr'), 1], [both('n'), 0]] }))).toEqual([[2, 0, 1, 2]]);
});

test('parts are found by their links, in any folder and letter case', () => {
  const parts = partsOf(workbook({ ONE }));
  const moved = zip({
    '_rels/.rels': parts['_rels/.rels'].replace('xl/workbook.xml', '/book/main.xml'),
    'Book/Main.xml': parts['xl/workbook.xml'],
    'book/_rels/main.xml.rels': parts['xl/_rels/workbook.xml.rels'].replace('s0.xml', '../sheets/SHEET%201.xml'),
    'Sheets\\Sheet 1.xml': parts['xl/s0.xml'].replace(/<\/?/g, '$&x:'),
  });
  expect(cellsOf(moved)).toEqual([[1, 0, 1, 1]]);
});

const edited = (content, path, from, to) => {
  const parts = partsOf(content);
  return zip({ ...parts, [path]: parts[path].replace(from, to) });
};

test('a hidden sheet is no rival, and is read when it is named', () => {
  const both = workbook({ Old: [HEADER, [2, 0]], ONE });
  const content = edited(both, 'xl/workbook.xml', 'name="Old"', '$& state="veryHidden"');
  expect(cellsOf(content)).toEqual([[1, 0, 1, 1]]);
  expect(cellsOf(content, { sheet: 'Old' })).toEqual([[2, 0, 0, 1]]);
});

test('hidden rows are read, with a note', () => {
  const content = edited(workbook({ ONE }), 'xl/s0.xml', '<row r="2"', '$& hidden="true"');
  expect(cellsOf(content)).toEqual([[1, 0, 1, 1]]);
  expect(notesOf(content)).toMatch(/hidden and filtered rows/);
});

test('a workbook that counts days from 1904 has its own dates', () => {
  const book = workbook({ Data: [HEADER, [1, 1], [styled(DATE, 43951), 1]] });
  const content = edited(book, 'xl/workbook.xml', /^/, '<workbookPr date1904="1"/>');
  expect(() => readDataset(content)).toThrow('"2024-05-01" is not a number');
});

test('a long sheet is read whole, wherever the parser pauses in it', () => {
  const rows = Array.from({ length: 3000 }, (_, at) => [12.5, at % 2, 'R&amp;D']);
  const { groups } = readDataset(workbook({ Data: [[...HEADER, 'who'], ...rows] }), { by: ['who'] });
  expect(groups).toMatchObject([{ group: { who: 'R&D' }, cells: [{ level: 12.5, correct: 1500, trials: 3000 }] }]);
});
