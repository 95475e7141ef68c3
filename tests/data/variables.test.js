// A model's data from tables and JSON. The core reads R's formats, and tests/core has those tests.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromNested, namesIn, readModelFile, toNested } from '../../web/data/index.ts';
import { workbook } from './workbook.js';

function refuseAsDump() {
  throw new Error('Taken for a dump.');
}

function read(content, names = 'x y') {
  const data = readModelFile(content, new Set(names.split(' ')), refuseAsDump);
  const values = Object.fromEntries([...data.variables].map(([name, variable]) => [name, toNested(variable)]));
  return { ...data, values, codes: Object.fromEntries(data.codes) };
}

test.each([
  ['commas', 'x,y\n0.5,1\n2,NA\n'],
  ['semicolons and decimal commas', 'x;y\r\n0,5;1\r\n2;\r\n'],
  ['a title and empty rows', 'My study\n\nx\ty\n0.5\t1\n\n2\t\n'],
  ['a title of one word', 'Pilot\nx,y\n0.5,1\n2,NA\n'],
  ['a title that looks like R', 'N = 2\nx,y\n0.5,1\n2,NA\n'],
  ["R's row names", '"x" "y"\n"1" 0.5 TRUE\n"2" 2 NA\n'],
  ['columns that would be refused', 'x,y,z,z\n0.5,1,"1,234,567",<-\n2,,oops,1\n'],
  [
    'a workbook',
    workbook({
      Data: [
        ['x', 'y'],
        [0.5, 1],
        [2, 'NA'],
      ],
    }),
  ],
])('a table with %s gives its columns as vectors', (_, content) => {
  expect(read(content)).toMatchObject({ rows: 2, values: { x: [0.5, 2], y: [1, null] } });
});

test.each(['Pilot\nx\n0.5\nNA\n-Inf\n', 'x;\n0,5;\nNA;\n-Inf;\n', 'My study\n\n"x"\n0,5\nNA\n-Inf\n'])(
  '%j is a table of one column',
  (text) => {
    expect(read(text).values).toEqual({ x: [0.5, null, -Infinity] });
  },
);

test('words are numbered in alphabetical order, whatever their capitals', () => {
  const { values, codes } = read('x,y\nvalid,1\nnone,2\nValid,3\n,4\ns10,5\ns2,6\n');
  expect(codes).toEqual({ x: { none: 1, s2: 2, s10: 3, valid: 4 } });
  expect(values.x).toEqual([4, 1, 4, null, 3, 2]);
});

test("a lone number in PsychoPy's brackets is that number", () => {
  expect(read('x,y\n[0.512],1\nNone,2\n[-2],3\n[],4\n').values.x).toEqual([0.512, null, -2, null]);
});

test('labels may hold digits, and TRUE and FALSE keep their numbers among other words', () => {
  const { values } = read('x,y\n2-back,TRUE\n1-back,late\n2-back,FALSE\n');
  expect(values).toEqual({ x: [2, 1, 2], y: [1, 2, 0] });
});

test.each([
  ['total,9', [1, 5, 9]],
  ['mean,9', [1, 5, 9]],
  ['Total,6', [1, 5]],
  ['mean,3.0', [1, 5]],
])('the last row %s is passed over only if it sums up the others', (row, y) => {
  expect(read(`x,y\nnone,1\npartial,5\n${row}\n`).values.y).toEqual(y);
});

test('a header gets a valid name, which the model may punctuate as R does', () => {
  const { values, notes, warnings } = read('rt (ms),2nd try,Größe,Y\n1,2,3,4\n', 'rt.ms X2nd_try y');
  expect(values).toEqual({ 'rt.ms': [1], X2nd_try: [2] });
  expect(notes).toContain('The column "2nd try" is called X2nd_try.');
  expect(warnings.join(' ')).toMatch(/doesn't use the columns .*"Y".* The model has y and the table has Y/);
});

test.each([
  ['x,y\n1,2\n3,4\n5,oops\n', 'Line 4, column "y": "oops" is not a number'],
  ['x,y\n0.5,1\ntimeout,2\ntimeout,3\n', 'Line 3, column "x": "timeout" is not a number, but'],
  ['x,y\n512 ms,1\n634 ms,2\ntimeout,3\n', 'Line 2, column "x": "512 ms" is more than a number'],
  ['x,y\n-5 dB,1\n0dB,2\n', '"-5 dB" is more than a number'],
  ['x,y\n"[0.5, 0.7]",1\n"[0.4, 0.6]",2\n', 'is more than a number'],
  ['x;y\n1.234.567;2\n', 'thousands separators'],
  ['{"x": [[1], 2]}', 'x[2] must be a list'],
  ['{"x": [1, "two"]}', 'x[2] is the text "two"'],
  ['x\n1\nabout 2\n3\n', '"about 2" is not a number'],
  ['// Mine\n{"x": 1}', "isn't valid JSON"],
  ['[{"x": 1}]', 'This JSON is a list'],
  [`{"x": ${'['.repeat(99)}${']'.repeat(99)}}`, 'more than 16 dimensions'],
  [`{"x": [[${'0,'.repeat(9999)}0]${',[]'.repeat(9999)}]}`, 'more than 10,000,000 values'],
  ['# Mine\nmodel {\n  x <- 1\n}', 'This is a model'],
  ['# Mine\n"x" <-\n1', 'Taken for a dump'],
  ['x[] y[]\n1 2\nEND', 'Taken for a dump'],
])('file %# is refused with the cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("JSON's outer list is the first index, and short rows are padded", () => {
  const { variables, notes } = read('{"x": [[1, 2, 3], [true, NaN]], "about": "unused"}');
  expect(variables.get('x')).toEqual({ dimensions: [2, 3], values: Float64Array.of(1, 1, 2, NaN, 3, NaN) });
  expect(notes).toEqual([expect.stringContaining('differ in length')]);
});

test("a model's names leave out its comments, functions and counters", () => {
  const model = 'for (trial in 1:N) { y[trial] ~ dnorm(mean(x), 1e5) } # cue\n/* block */';
  expect([...namesIn(model)].sort()).toEqual(['N', 'in', 'x', 'y']);
});

test('any JSON is refused in words, or gives an array that fits its dimensions', async () => {
  const fits = (x) => {
    let variable;
    try {
      variable = fromNested({ x }, new Set('x')).variables.get('x');
    } catch (error) {
      return error.name === 'Error';
    }
    return variable.values.length === variable.dimensions.reduce((size, extent) => size * extent, 1);
  };
  await fc.assert(fc.property(fc.jsonValue(), fits), { seed: 1, numRuns: 500 });
});
