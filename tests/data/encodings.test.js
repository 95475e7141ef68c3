import { describe, expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';
import { cellsOf, lines } from './tables.js';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const latin = (...rows) => Buffer.from(lines(...rows), 'latin1');
// 上 and 下 in GBK, which both decode to two replacement characters.
const [UP, DOWN] = ['\xc9\xcf', '\xcf\xc2'];

test('UTF-16 is read in either byte order', () => {
  const text = 'Größe\tlocation\tresponse\r\n1\t上\t上\r\n1\t下\t上\r\n';
  for (const content of [utf16(text), utf16(text).swap16()])
    expect(cellsOf(content, { level: 'Größe', shape: 'curve' })).toEqual([[1, 0, 1, 2]]);
});

describe('the refusal names the encoding where it hides', () => {
  const WHO = latin('who,level,correct', 'Müller,1,1', 'Bo,1,0');
  test.each([
    ['the locations', latin('level,location,response', `1,${UP},${UP}`, `1,${DOWN},${UP}`), { shape: 'curve' }],
    ['a named answer', latin('level,said', '1,größer', '1,kleiner'), { correct: 'said=größer' }],
    ['a named header', latin('Größe,correct', '1,1'), { level: 'Größe' }],
    ['every header', latin(`${UP},${DOWN}`, '1,1'), {}],
    ['a value to keep', WHO, { where: ['who=Müller'] }],
    ['a block', WHO, { shape: 'curve', block: 'who' }],
    [
      "one file's share of the rows to keep",
      [WHO, 'who,level,correct\nMüller,2,1'].map((content, at) => ({ name: `${at}.csv`, content })),
      { where: ['who=Müller'] },
    ],
  ])('%s', (_, content, choices) =>
    expect(() => readDataset(content, choices)).toThrow(/encoding is not UTF-8.*CSV UTF-8/),
  );

  test('but text that is not needed stops nothing', () => {
    expect(cellsOf(WHO)).toEqual([[1, 0, 1, 2]]);
    expect(cellsOf(WHO, { where: ['who=Bo'], by: ['who'] })).toEqual([[1, 0, 0, 1]]);
    const sides = latin('level (µA),side,correct', `1,${UP},1`, `1,${DOWN},0`);
    expect(cellsOf(sides, { shape: 'curve' })).toEqual([[1, 0, 1, 2]]);
  });
});

test('an E-Prime log is named, and its export is read', () => {
  const log = lines('*** Header Start ***', 'VersionPersist: 1', '*** Header End ***', '\tLevel: 2');
  expect(() => readDataset(utf16(log))).toThrow(/E-Prime log.*E-DataAid.*Export/);
  expect(cellsOf(utf16(lines('C:\\pilot-1-1.edat2', 'Subject\tContrast\tACC', '1\t2\t1')))).toEqual([[2, 0, 1, 1]]);
});
