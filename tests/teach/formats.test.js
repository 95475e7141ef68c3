// The readers of links and stored records, against sound, broken and generated text.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../web/figures/exercises.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { versioned } from '../../web/page/element/sharing.ts';
import { DeviceProgress, PROGRESS_KEY } from '../../web/page/work/progress.ts';
import { readAssignment, writeAssignment } from '../../web/teach/assignment.ts';
import { digest } from '../../web/page/work/digest.ts';
import { readAddress } from '../../web/teach/outputs.ts';
import { readSuspended, writeSuspended } from '../../web/teach/scorm/suspend-data.ts';
import { attributesFor, readPreset } from '../../web/teach/preset.ts';

fc.configureGlobal({ seed: 7, numRuns: 500 });

const anyText = fc.string({ unit: 'binary' });

/** Sound text with a stretch cut out and something else put in. */
const damaged = (sound) =>
  fc
    .tuple(
      sound,
      fc.nat(),
      fc.nat(8),
      fc.oneof(anyText, fc.constantFrom('', '%', '&', '=', ',', ';', ':', '"', '__proto__')),
    )
    .map(
      ([text, at, length, patch]) =>
        text.slice(0, at % (text.length + 1)) + patch + text.slice((at % (text.length + 1)) + length),
    );

/** What was read, or nothing where it was refused with a sentence of ours. */
function readOrRefuse(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(RangeError);
    expect(error.message).toMatch(/^(This link|There is no figure|.* must be ).*\.$/s);
  }
}

describe('a link to lessons', () => {
  const OUTLINE = [
    { slug: 'one', exercises: [{ id: 'a' }, { id: 'b' }] },
    { slug: 'two', exercises: [{ id: 'c' }] },
  ];
  const assignments = fc.record(
    {
      lessons: fc.constant(['one', 'two']),
      exercises: fc.subarray(['a', 'b', 'c']),
      title: anyText,
      prompt: anyText,
      hasOwnNumbers: fc.boolean(),
      withholdsSolutions: fc.boolean(),
    },
    { noNullPrototype: true },
  );
  const links = assignments.map(writeAssignment);

  test('of version 1 opens as it always has', () => {
    const link = '#lessons=two,one&exercises=c,a&numbers=own&solutions=after&title=Week+4&prompt=A%0Ab+%26+c&v=1';
    expect(readAssignment(link, OUTLINE).assignment).toEqual({
      lessons: ['one', 'two'],
      exercises: ['a', 'c'],
      title: 'Week 4',
      prompt: 'A\nb & c',
      hasOwnNumbers: true,
      withholdsSolutions: true,
    });
    expect(readAssignment('#lessons=one&v=1', OUTLINE).assignment.exercises).toEqual(['a', 'b']);
  });

  test('carries any text unchanged, in characters that mail and markup leave alone', () => {
    fc.assert(
      fc.property(assignments, (assignment) => {
        const link = writeAssignment(assignment);
        expect(link).toMatch(/^#[\w%+*.,=&-]+$/);
        expect(readAssignment(link, OUTLINE)).toEqual({ assignment, warnings: [] });
      }),
    );
  });

  test('is refused wherever it is cut short', () => {
    fc.assert(
      fc.property(links, fc.nat(), (link, at) => {
        expect(() => readAssignment(link.slice(0, at % link.length), OUTLINE)).toThrow('Copy the whole of it again');
      }),
    );
  });

  test('once damaged, is refused clearly or names only what exists', () => {
    fc.assert(
      fc.property(damaged(links), (link) => {
        const { lessons, exercises } = readOrRefuse(() => readAssignment(link, OUTLINE))?.assignment ?? {};
        if (!lessons) return;
        const offered = lessons.flatMap((slug) => OUTLINE.find((lesson) => lesson.slug === slug).exercises);
        expect(offered.map(({ id }) => id)).toEqual(expect.arrayContaining(exercises));
      }),
    );
  });

  test.each([
    ['#lessons=one&v=2', /format 2, which needs a newer copy/],
    ['#lessons=three&v=1', /The lessons are: one, two/],
    ['#lessons=one&numbers=all&v=1', /“numbers” must be “same” or “own”, not “all”/],
  ])('%s is refused with its cause', (link, cause) => expect(() => readAssignment(link, OUTLINE)).toThrow(cause));

  test('names each thing that it had to leave out', () => {
    const { warnings } = readAssignment('#lessons=one,gone&exercises=a,c&colour=red&v=1', OUTLINE);
    expect(warnings.map((warning) => warning.split(': ')[1])).toEqual(['gone.', 'c.', 'colour.']);
  });
});

describe('a link to a figure', () => {
  const SOUND = '#figure=psychometric&variance=4&trials=20&lock=variance&hide=seed&prompt=Why%3F&v=1';

  test('is written again as it was read', () => {
    expect(versioned(attributesFor(readPreset(SOUND, FIGURES).preset))).toBe(SOUND);
  });

  test('once damaged, is refused clearly or holds only values that the figure takes', () => {
    fc.assert(
      fc.property(damaged(fc.constant(SOUND)), (link) => {
        const { figure, settings } = readOrRefuse(() => readPreset(link, FIGURES))?.preset ?? {};
        for (const [name, { accepts }] of Object.entries(figure?.parameters ?? {}))
          expect(accepts(settings[name])).toBe(true);
      }),
    );
  });
});

test.each([
  ['example.edu/course', 'https://example.edu/course/'],
  [' http://me:secret@example.edu:8080/a/index.html#top ', 'http://example.edu:8080/a/index.html'],
])('the address %j is read as %s', (typed, address) => expect(readAddress(typed).href).toBe(address));

test.each(['', 'javascript:alert(1)', 'data:text/html,x', 'not a url'])('%j is no address', (typed) => {
  expect(() => readAddress(typed)).toThrow('must be a web address');
});

test('the digest is FNV-1a, by its published test vectors', () => {
  expect(['', 'a', 'foobar'].map(digest)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

describe('suspend data', () => {
  const IDS = EXERCISES.map(({ id }) => id);
  const attempts = new Map(IDS.map((id) => [id, { seed: 2 ** 32 - 1, solved: true }]));
  const FULLEST = writeSuspended({ attempts, unread: [] }, IDS);

  test('of version 1 opens as it always has', () => {
    expect([...readSuspended('io1;a-b:z:1;c:10:0').attempts]).toEqual([
      ['a-b', { seed: 35, solved: true }],
      ['c', { seed: 36, solved: false }],
    ]);
  });

  test('holds every exercise with the longest seed', () => {
    expect(FULLEST.length).toBeLessThanOrEqual(4096);
    expect(readSuspended(FULLEST)).toEqual({ attempts, unread: [] });
  });

  test('once damaged, loses nothing more by being read and written', () => {
    fc.assert(
      fc.property(fc.oneof(damaged(fc.constant(FULLEST)), anyText), (text) => {
        const read = readSuspended(text);
        if (!read) return void expect(text).toMatch(/^;*io\d/);
        expect(readSuspended(writeSuspended(read, IDS))).toEqual(read);
      }),
    );
  });

  test('gives its room to the exercises that are set', () => {
    const old = Array.from({ length: 500 }, (_, index) => [`old-${index}`, { seed: 1, solved: true }]);
    const text = writeSuspended({ attempts: new Map([...old, ...attempts]), unread: ['?'.repeat(4000)] }, IDS);
    expect(text.length).toBeLessThanOrEqual(4096);
    expect(text.startsWith(FULLEST)).toBe(true);
  });
});

describe('progress on a device', () => {
  function device(text) {
    const items = new Map(text === undefined ? [] : [[PROGRESS_KEY, text]]);
    const store = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
    return { items, store, tab: () => new DeviceProgress(() => store) };
  }
  const SOUND = '{"version":1,"exercises":{"a":{"seed":4,"solved":true},"b":{"seed":2,"solved":false}}}';
  const records = fc.oneof(
    damaged(fc.constant(SOUND)),
    fc.json(),
    fc.record({ version: fc.oneof(fc.nat(3), fc.jsonValue()), exercises: fc.jsonValue() }).map(JSON.stringify),
  );

  test('works whatever is stored, and destroys none of it', () => {
    fc.assert(
      fc.property(records, (text) => {
        const { items, tab } = device(text);
        const progress = tab();
        expect(progress.of('a')).toMatchObject({ seed: expect.any(Number), solved: expect.any(Boolean) });
        const hadProblem = progress.problem !== undefined;
        progress.record('fresh', { solved: true });
        expect(progress.of('fresh').solved).toBe(true);
        if (hadProblem) return void expect([...items.values()]).toContain(text);
        const written = JSON.parse(items.get(PROGRESS_KEY));
        delete written.exercises.fresh;
        expect(JSON.stringify(written)).toBe(JSON.stringify(JSON.parse(text)));
      }),
    );
  });

  test("forgetting leaves a later version's record alone", () => {
    const { items, tab } = device('{"version":2}');
    tab().clear();
    expect([[...items.values()], tab().problem]).toEqual([['{"version":2}'], expect.stringContaining('newer version')]);
  });

  test('any turns of two tabs leave what one tab would have', () => {
    const change = fc.oneof(fc.record({ seed: fc.nat() }), fc.constant({ solved: true }), fc.constant('clear'));
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(1), fc.constantFrom('a', 'b'), change)), (turns) => {
        const { tab } = device();
        const tabs = [tab(), tab()];
        let expected = {};
        for (const [who, id, change] of turns) {
          if (change === 'clear') tabs[who].clear();
          else tabs[who].record(id, change);
          expected = change === 'clear' ? {} : { ...expected, [id]: { ...expected[id], ...change } };
        }
        for (const id of ['a', 'b']) expect(tabs[0].of(id)).toEqual({ seed: 1, solved: false, ...expected[id] });
      }),
    );
  });

  test('what a full store refused is said to be unsaved, and is saved once there is room', () => {
    const { store, tab } = device();
    const [progress, { setItem }] = [tab(), store];
    store.setItem = () => {
      throw new Error('full');
    };
    progress.record('a', { solved: true });
    expect(progress.problem).toContain('forgotten');
    store.setItem = setItem;
    progress.record('b', { solved: true });
    expect([progress.problem, tab().of('a').solved]).toEqual([undefined, true]);
  });
});
