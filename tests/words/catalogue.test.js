import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { CATALOGUE_FILE, catalogueText } from '../../web/build/words/catalogue.ts';
import { readTranslation } from '../../web/build/words/po.ts';
import { messagesInTypeScript } from '../../web/build/words/typescript.ts';
import { plural, t } from '../../web/words/index.ts';
import { poFile } from './pseudo.js';

const RUSSIAN =
  'nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);';
const ENTRIES = [
  { text: 'Trial {0} of {1}', files: ['a.ts'] },
  { text: '{0} trial', plural: '{0} trials', files: ['a.ts'] },
  { text: 'Seed', files: ['a.ts'] },
  { text: '{0} must be above 0, not {1}.', files: ['a.ts'] },
  { text: 'The step size', files: ['a.ts'] },
];

const read = (messages, headers) => {
  const entries = Object.entries(messages).map(([msgid, forms]) => ({
    msgid,
    msgid_plural: ENTRIES.find(({ text }) => text === msgid)?.plural,
    msgstr: [forms].flat(),
  }));
  return readTranslation(poFile(entries, headers), ENTRIES);
};

async function speaking(messages, headers) {
  vi.stubGlobal('IDEAL_OBSERVER_TRANSLATION', read(messages, headers).translation);
  vi.resetModules();
  return { ...(await import('../../web/words/index.ts')), ...(await import('../../web/words/core.ts')) };
}

// Later files must load the modules in English again.
afterEach(() => void vi.unstubAllGlobals().resetModules());

test('the catalogue holds what the sources say (if not, run `npm run format`)', () => {
  expect(readFileSync(CATALOGUE_FILE, 'utf8')).toBe(catalogueText());
});

test('the English scripts carry no catalogue', () => {
  expect(readFileSync('dist/ideal-observer.js', 'utf8')).not.toContain('must be from {1} to {2}');
});

test('English is written as it stands, and a value is never read as a placeholder or a plural', () => {
  expect(t`${'{1} $&'} of
    ${2}`).toBe('{1} $& of 2');
  expect([0, 1, 2].map((n) => plural(n)`${'[a|b]'} [is|are]`)).toEqual(['[a|b] are', '[a|b] is', '[a|b] are']);
});

test('tagged templates are found wherever they nest', () => {
  const source = 'html`<p>${plural(n)`${n} [row|rows] of\n  ${t`all`}`}</p>`; other`Not this`;';
  expect(messagesInTypeScript(source)).toMatchObject([
    { text: '{0} row of {1}', plural: '{0} rows of {1}' },
    { text: 'all' },
  ]);
});

test('a translation can reorder values, and what it lacks stays English and is listed', async () => {
  const messages = { 'Trial {0} of {1}': '{1}回中{0}回目', Seed: '' };
  const { t, plural } = await speaking(messages);
  expect([t`Trial ${3} of ${10}`, t`Seed`, plural(2)`${2} [trial|trials]`]).toEqual([
    '10回中3回目',
    'Seed',
    '2 trials',
  ]);
  expect(read(messages).missing).toEqual(ENTRIES.slice(1).map(({ text }) => text));
});

test('a fuzzy entry stays English', () => {
  const file = poFile([{ msgid: 'Seed', msgstr: ['Samen'], comments: { flag: 'fuzzy' } }]);
  expect(readTranslation(file, ENTRIES).missing).toContain('Seed');
});

test('plurals follow the file’s rule, as the platform has it for Russian', async () => {
  const { plural } = await speaking({ '{0} trial': ['{0} one', '{0} few', '{0} many'] }, { 'Plural-Forms': RUSSIAN });
  const counts = Array.from({ length: 1200 }, (_, n) => n);
  const rules = new Intl.PluralRules('ru');
  expect(counts.map((n) => plural(n)`${n} [trial|trials]`)).toEqual(counts.map((n) => `${n} ${rules.select(n)}`));
});

test('a message from the core is translated with the name inside it', async () => {
  const { worded } = await speaking({
    '{0} must be above 0, not {1}.': '{1}? {0} > 0!',
    'The step size': 'Schritt',
  });
  expect(worded({ id: 'notPositive', args: [{ id: 'stepSize', args: [] }, -1] })).toBe('-1? Schritt > 0!');
});

test('the language gives the direction', () => {
  expect(read({}, { Language: 'pt_BR' }).translation).toMatchObject({ language: 'pt-BR', direction: 'ltr' });
  expect(read({}, { Language: 'ar' }).translation).toMatchObject({ language: 'ar', direction: 'rtl' });
});

test.each([
  [{ 'Trial {0} of {1}': '{0} von {2}' }, {}, /“Trial \{0\} of \{1\}” has \{2\}.*\n.*lacks \{1\}/],
  [{ 'Trial {0} of {1}': '{0} von {1} {n}' }, {}, /“Trial \{0\} of \{1\}” has a brace/],
  [{ '{0} trial': ['{0}', '{0}'] }, { 'Plural-Forms': RUSSIAN }, /“\{0\} trial” has 2 forms, not 3/],
  [{}, { Language: '' }, /Language header/],
  [{}, { 'Plural-Forms': 'nplurals=INTEGER; plural=EXPRESSION;' }, /Plural-Forms header/],
  [{}, { 'Plural-Forms': 'nplurals=2; plural=n ? ;' }, /Plural-Forms header/],
  [{}, { 'Plural-Forms': 'nplurals=2; plural=n;' }, /Plural-Forms header/],
])('%j with %j is refused by name', (messages, headers, reason) => {
  expect(() => read(messages, headers)).toThrow(reason);
});
