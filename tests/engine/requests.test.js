import { expect, test } from 'vitest';
import { evenlySpaced, fit, fitFile, logSpaced, performance, simulate } from '../../dist/engine.node.js';

const CSV = 'who,level,correct,total\na,1,76,100\na,2,92,100\nb,1,70,100\nb,2,90,100\n';
const SDT = { model: 'sdt', cells: [{ level: 1, correct: 7, trials: 10 }] };

test.each([
  [{ by: ['who'] }, 'fitFile takes no "by" in request. It belongs in request.columns.by.'],
  [{ columns: { pool: 'who' } }, 'It belongs in request.pool.'],
  [{ level_at: [0.75] }, 'It belongs in request.levelAt.'],
  [{ prior: {} }, 'It belongs in request.priors.'],
  [{ signal: AbortSignal.abort() }, 'It belongs in options.signal.'],
  [{ curve: { task: '2afc' } }, 'It is an option of fit.'],
  [{ columns: { group: ['who'] } }, /no "group" in request.columns. The options there are level, .* by, where/],
  [{ constructor: 1 }, 'no "constructor"'],
  [{ columns: { by: 'who' } }, 'request.columns.by must be a list of texts.'],
  [{ columns: { where: { who: 'a' } } }, 'request.columns.where must be a list of texts.'],
  [{ columns: ['who'] }, 'request.columns must be an object'],
  [{ fix: ['ceiling=1'] }, 'request.fix must be an object with a value under each parameter'],
  [{ share: 'width' }, 'request.share must be a list of texts.'],
  [{ contrast: 'who=a,b' }, 'request.contrast must be an object with some of column, first, second.'],
  [{ contrast: [{ column: 'who', first: 'a' }] }, 'request.contrast.second must be text.'],
])('fitFile refuses %j, and says what to write', async (request, message) => {
  await expect(fitFile(CSV, { task: '2afc', ...request })).rejects.toThrow(message);
});

test.each([
  ['request.columns', () => fitFile(CSV, { task: '2afc' }, { columns: { by: ['who'] } })],
  ['request.curve.task', () => fit({ ...SDT, task: '2afc' })],
  ['request.fix', () => fit({ ...SDT, curve: { task: '2afc', fix: {} } })],
  ['request.parameters', () => simulate({ model: 'sdt', levels: [1], fix: { variance: 2 } })],
  ['request.parameters', () => performance({ model: 'sdt', levels: [1], Parameters: {} })],
])('a misplaced option is sent to %s', async (place, call) => {
  await expect(call()).rejects.toThrow(`It belongs in ${place}.`);
});

test('an option that is undefined counts as not given', async () => {
  expect((await fitFile(CSV, { model: 'sdt', by: undefined, columns: undefined })).fits).toHaveLength(1);
});

test('a contrast may be one comparison or a list', async () => {
  const contrast = { column: 'who', first: 'a', second: 'b' };
  const made = async (contrast) => (await fitFile(CSV, { model: 'sdt', columns: { by: ['who'] }, contrast })).contrasts;
  const [one] = await made(contrast);
  expect(await made([contrast, { ...contrast, first: 'b', second: 'a' }])).toMatchObject([
    one,
    { first: { who: 'b' } },
  ]);
});

const bytes = (text) => new TextEncoder().encode(text);

test.each([
  ['an ArrayBuffer', bytes(CSV).buffer],
  ['a view of part of one', new DataView(bytes(`junk${CSV}junk`).buffer, 4, CSV.length)],
  ['a list of them', [{ name: 'a.csv', content: bytes(CSV).buffer }]],
])('%s is read as its text is', async (_, content) => {
  expect((await fitFile(content, { model: 'sdt' })).fits[0].data).toEqual({ trials: 400, correct: 328, levels: 2 });
});

test.each([[undefined], [{ level: [1] }], [['a.csv']]])('%j is refused as content', async (content) => {
  await expect(fitFile(content, { model: 'sdt' })).rejects.toThrow('must be text, bytes, an ArrayBuffer or a Blob');
});

test.each([
  ['a promise', Promise.resolve(CSV), 'Await it first'],
  ['a promise in a list', [{ name: 'a.csv', content: Promise.resolve(CSV) }], 'Await it first'],
  ['a path', 'data/study 1.csv', 'Read the file'],
])('%s is refused as content, with what to do', async (_, content, advice) => {
  await expect(fitFile(content, { model: 'sdt' })).rejects.toThrow(advice);
});

test.each([
  [{ fix: new Map([['variance', 1]]) }, {}, 'request.fix must be an object'],
  [{}, { signal: new AbortController() }, 'options.signal must be an AbortSignal'],
  [{}, { onProgress: 3 }, 'options.onProgress must be a function'],
])('what would be ignored or fail obscurely is refused by name (%#)', async (request, options, message) => {
  await expect(fitFile(CSV, { model: 'sdt', ...request }, options)).rejects.toThrow(message);
});

test.each([2.5, -1, 1e10, NaN])('%d is no number of levels', (count) => {
  for (const spaced of [evenlySpaced, logSpaced]) expect(() => spaced(1, 10, count)).toThrow('must be a whole number');
});
