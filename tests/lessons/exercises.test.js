import { describe, expect, test } from 'vitest';
import { mark } from '../../web/page/exercises/marking.ts';
import { DeviceProgress } from '../../web/page/work/progress.ts';
import { build, lesson } from './tutorial.js';

const block = (opening, text = 'Words.') => `::: ${opening}\n\n${text}\n\n:::\n\n`;
const page = (id, body) => ({ '01-first.md': lesson(`:::: exercise ${id}\n\n${body}::::`) });

describe('the build', () => {
  test('writes an exercise with its first numbers, so that it reads without a script', async () => {
    const body = `Double [](given:n).\n\n${block('hint squared')}${block('hint')}${block('solution', "It is [](solved:answer '.1f').")}`;
    const text = (await build(page('double', body)))['site/first.html'].replace(/<[^>]+>/g, '');
    expect(text).toContain('Double 3.');
    expect(text).toContain('It is 6.0.');
  });

  test.each([
    ['double', block('hint') + block('solution'), /needs a "::: hint squared"/],
    ['double', block('hint squared') + block('hint'), /one solution/],
    ['pick', `- [A](option:a)\n\n${block('hint')}${block('solution')}`, /no option is the answer/],
    ['triple', block('solution'), /unknown exercise/],
  ])('refuses an unfinished exercise %s', (id, body, message) =>
    expect(build(page(id, body))).rejects.toThrow(message),
  );
});

describe('marking', () => {
  const solved = { answer: 0.76, tolerance: 0.01, mistakes: { 'one-place': 0.84 } };

  test.each([
    '0.76',
    '.755',
    ' 0,76 ',
    '76%',
    '76 %',
    '7.6e-1',
    '19/25',
    'p = 0.76',
    'about 76 per cent',
    '76% correct',
    '0.76.',
  ])('%j is right', (reply) => {
    expect(mark(reply, solved)).toEqual({ outcome: 'right' });
  });

  test.each([
    ['84%', { outcome: 'wrong', hint: 'one-place' }],
    ['0.5', { outcome: 'wrong', hint: undefined }],
    ['76', { outcome: 'needsPercent' }],
    ['', { outcome: 'unreadable' }],
    ['0.76°', { outcome: 'otherUnit' }],
    ['0.76 or 0.84', { outcome: 'unreadable' }],
    ['1/0', { outcome: 'unreadable' }],
    ['0.7.6', { outcome: 'unreadable' }],
  ])('%j is told why not', (reply, marking) => expect(mark(reply, solved)).toEqual(marking));

  test.each([
    ['−12.5°', 'right'],
    ['–12,5 Degrees', 'right'],
    ['≈ -12.5 deg.', 'right'],
    ['-12.5º', 'right'],
    ['-12 1/2', 'right'],
    ['-12½° to the right', 'right'],
    ['12.5°', 'wrong'],
    ['-12.5 cm', 'otherUnit'],
    ['-12.5 rad', 'otherUnit'],
    ['-1250%', 'otherUnit'],
  ])('for an answer of −12.5 degrees, %j is %s', (reply, outcome) => {
    expect(mark(reply, { answer: -12.5, unit: 'degrees', tolerance: 0.1 }).outcome).toBe(outcome);
  });

  test.each(['4.8', '4.8%', '0.048'])('where a percentage is asked for, %j is right', (reply) => {
    expect(mark(reply, { answer: 0.048, unit: 'percent', tolerance: 0.004 }).outcome).toBe('right');
  });

  test('a comma may group thousands, and a true minus sign is read', () => {
    expect(mark('−1,250', { answer: -1250, tolerance: 1 }).outcome).toBe('right');
  });
});

describe('progress', () => {
  const storeOf = (text) => {
    const store = { text, getItem: () => store.text, setItem: (_, written) => (store.text = written) };
    return store;
  };

  test('a stored record of version 1 opens whole', () => {
    const store = storeOf('{"version":1,"exercises":{"a":{"seed":4,"solved":true}}}');
    expect(new DeviceProgress(() => store).of('a')).toEqual({ seed: 4, solved: true });
  });

  test("two tabs keep each other's work", () => {
    const store = storeOf(null);
    const [one, two] = [new DeviceProgress(() => store), new DeviceProgress(() => store)];
    one.record('a', { solved: true });
    two.record('b', { solved: true });
    expect(Object.keys(JSON.parse(store.text).exercises)).toEqual(['a', 'b']);
  });

  test("a later version's record is left as it is", () => {
    const store = storeOf('{"version":2}');
    new DeviceProgress(() => store).record('a', { solved: true });
    expect(store.text).toBe('{"version":2}');
  });

  test.each([null, '{', 'null', '{"version":1,"exercises":{"a":{"seed":-1}}}'])(
    'the broken record %j starts afresh',
    (text) => {
      expect(new DeviceProgress(() => storeOf(text)).of('a')).toEqual({ seed: 1, solved: false });
    },
  );

  test('it lasts for the page where storage throws', () => {
    const progress = new DeviceProgress(() => {
      throw new Error('refused');
    });
    progress.record('a', { solved: true });
    expect(progress.of('a').solved).toBe(true);
  });
});
