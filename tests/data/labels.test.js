import { describe, expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { pairsOf } from '../../web/analysis/contrasts.ts';
import { cellsOf, lines, notesOf } from './tables.js';

/** A table of single trials, with so many under each label. */
const study = (rows, header = 'g') =>
  lines(`${header},x,correct`, ...Object.entries(rows).flatMap(([label, n]) => Array(n).fill(`${label},1,1`)));
const sizes = (rows, choices) =>
  Object.fromEntries(
    readDataset(study(rows), { by: ['g'], ...choices }).groups.map(({ group, cells }) => [group.g, cells[0].trials]),
  );
const kept = (rows, value, header = 'g') =>
  cellsOf(study(rows, header), { level: 'x', where: [`${header}=${value}`] })[0][3];

describe('groups', () => {
  test.each([
    { BB: 40, Bb: 20, bb: 3 },
    { RR: 1, Rr: 1, rr: 1 },
    { 'Ob/Ob': 9, 'Ob/ob': 9, 'ob/ob': 9 },
    { AaBb: 9, Aabb: 9, aaBb: 9, aabb: 9 },
    { 2.1: 5, '2.10': 1 },
    { '007': 5, 7: 5 },
    { 1: 5, '1.000': 5 },
  ])('%j stay apart', (rows) => expect(sizes(rows)).toEqual(rows));

  test.each([
    [{ s1: 5, S1: 1 }, { s1: 6 }],
    [{ s1: 90, S1: 10 }, { s1: 100 }],
    [{ JJ: 50, jj: 1 }, { JJ: 51 }],
    [{ Aaron: 31, aaron: 30 }, { Aaron: 61 }],
    [{ control: 31, Control: 30, CONTROL: 2 }, { control: 63 }],
    [{ Zoë: 6, 'Zoe\u0308': 5 }, { Zoë: 11 }],
    [{ 2: 6, '2.0': 5 }, { 2: 11 }],
    [{ 0.5: 6, '0.50': 5 }, { 0.5: 11 }],
  ])('%j are one', (rows, merged) => expect(sizes(rows)).toEqual(merged));

  test.each([
    { A: 20, a: 20 },
    { A: 1, a: 1 },
    { Bb: 60, bb: 6 },
    { WORD: 20, word: 10 },
  ])('%j may be one or two, and naming each keeps them apart', (rows) => {
    expect(() => sizes(rows)).toThrow(/Line \d+, column "g".*letter case.*"g=/);
    expect(sizes(rows, { where: Object.keys(rows).map((label) => `g=${label}`) })).toEqual(rows);
  });

  test('a doubt about labels that were left out stops nothing', () =>
    expect(sizes({ A: 9, a: 9, b: 4 }, { where: ['g=b'] })).toEqual({ b: 4 }));

  test("a spreadsheet's error is no group", () => expect(sizes({ a: 3, '#NULL!': 2 })).toEqual({ a: 3 }));
});

describe('a condition', () => {
  test('keeps only the label that it spells, and notes the others like it', () => {
    expect(['3.1', '3.10'].map((value) => kept({ 3.1: 2, '3.10': 5 }, value))).toEqual([2, 5]);
    expect(['BB', 'Bb', 'bb'].map((value) => kept({ BB: 4, Bb: 5, bb: 6 }, value))).toEqual([4, 5, 6]);
    expect(notesOf(study({ A: 4, a: 5 }), { where: ['g=A'] })).toMatch(/left out "a"/);
  });

  test('keeps stray capitals, and other ways to write a measurement', () => {
    expect(['main', 'Main', 'MAIN'].map((value) => kept({ main: 9, Main: 1, b: 3 }, value))).toEqual([10, 10, 10]);
    expect(kept({ 1: 2, '1.0': 3, 2: 9 }, '1')).toBe(5);
    expect(kept({ '1.50': 2, 2: 9 }, '1.5')).toBe(2);
    expect(kept({ 1.5: 2, '1.50': 3, 2: 9 }, '1.50', 'contrast')).toBe(5);
  });

  test('is refused where it could mean several labels, or a visit that never was', () => {
    expect(() => kept({ BB: 4, Bb: 5, bb: 6 }, 'bB')).toThrow(/"bB" could be any of.*letter case/);
    expect(() => kept({ 1.1: 4, 1.2: 5 }, '1.10')).toThrow(/No row has "1.10"/);
  });

  test('never falls back on another label because its own rows were left out', () => {
    const text = lines('sex,g,x,correct', ...['f,BB', 'm,Bb', 'm,bb'].map((labels) => `${labels},1,1`));
    expect(() => readDataset(text, { where: ['sex=f', 'g=Bb'] })).toThrow(/other conditions has "Bb"/);
  });
});

test.each([{ by: ['g'] }, { where: ['g=Bo'] }])(
  'labels written once above their rows are refused under %j',
  (choices) => {
    const text = lines('g,x,correct', 'Ann,1,1', ',2,1', ',3,1', 'Bo,1,0', ',2,1');
    expect(() => readDataset(text, choices)).toThrow(/Line 2.*"Ann".*merged cells.*Fill/);
  },
);

test('blocks are told apart as groups are', () => {
  const blocks = (rows) => cellsOf(study(rows), { shape: 'curve', block: 'g' }).map((cell) => cell[3]);
  expect(blocks({ 1.1: 3, '1.10': 4, late: 5, Late: 1 })).toEqual([3, 4, 6]);
  expect(() => blocks({ A: 9, a: 9 })).toThrow(/letter case/);
});

test('a contrast takes the groups that it spells, or else the only ones like them', () => {
  const dataset = readDataset(study({ BB: 4, Bb: 4, bb: 4, wild: 4 }), { by: ['g'] });
  const pairs = (first, second) => pairsOf(dataset, { column: 'g', first, second });
  expect(pairs('Bb', 'bb')).toEqual([[{ g: 'Bb' }, { g: 'bb' }]]);
  expect(pairs('BB', 'Wild')).toEqual([[{ g: 'BB' }, { g: 'wild' }]]);
  expect(() => pairs('bB', 'wild')).toThrow(/could be any of/);
});
