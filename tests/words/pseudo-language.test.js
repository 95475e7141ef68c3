// Builds the tutorial in a made-up language, as a translator would, and looks for English in a browser.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { catalogueText } from '../../web/build/words/catalogue.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { dropFiles } from '../browser/figures/fit-files.js';
import { settled, useBrowser } from '../browser/pages.js';
import { scratchFolder } from '../hosting/host.js';
import { englishIn, recordPainting } from './english-in.js';
import { disguised, poFile, writePseudoLanguage } from './pseudo.js';

const LONG = 240_000;

const folder = scratchFolder(afterAll);
const translate = (folder) => promisify(execFile)('node', ['web/build/translate.ts', folder]);
const launch = useBrowser();
let built;

beforeAll(async () => {
  writePseudoLanguage(folder, catalogueText());
  built = await translate(folder);
}, LONG);

async function open(file) {
  const page = await launch('about:blank');
  await page.addInitScript(recordPainting);
  await page.goto(`${pathToFileURL(join(folder, 'dist')).href}/${file}`);
  return page;
}

/** Each English text that this test has met, with where it first did. */
const found = new Map();

async function look(page, where, html) {
  for (const text of await page.evaluate(englishIn, html)) if (!found.has(text)) found.set(text, where);
}

afterEach(() => {
  const offenders = [...found].map(([text, where]) => `${where} → ${text}`);
  found.clear();
  expect(offenders, 'words that need the tag t').toEqual([]);
});

test('no page has English, and each names its language', { timeout: LONG }, async () => {
  expect(built.stdout).not.toContain('left in English');
  const page = await open('ideal-observer.html');
  await look(page, 'the single file');
  const site = join(folder, 'dist/site');
  for (const file of readdirSync(site).filter((name) => /^(?!ideal-observer).*\.html$/.test(name))) {
    const html = readFileSync(join(site, file), 'utf8');
    expect(html).toContain('<html lang="ru-RU" dir="ltr"');
    await look(page, file, html);
  }
});

/** A setting for each of a figure's modes. A playhead's first steps are the stages of its story. */
const modesOf = (parameters) =>
  Object.entries(parameters).flatMap(([name, { kind, value, options, range }]) => {
    const others = {
      choice: Object.keys(options ?? {}),
      toggle: [!value],
      playhead: [0, 1, 2].map((n) => range?.min + n),
    };
    return (others[kind] ?? []).filter((other) => other !== value).map((other) => ({ [name]: other }));
  });

/** Waits only for the first drawing, since a long computation's later ones have the same words. */
async function show(element, parameters) {
  element.parameters = parameters;
  await element.updateComplete;
  let isDrawn = false;
  element.addEventListener('redraw', () => (isDrawn = true), { once: true });
  while (!isDrawn && element.dataset.state === 'busy') await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

test('no figure has English in any of its modes, nor in its table of numbers', { timeout: 2 * LONG }, async () => {
  const page = await open('site/index.html#figure=psychometric');
  for (const { id, parameters } of FIGURES) {
    await page.evaluate((id) => (location.hash = `figure=${id}`), id);
    const element = page.locator(`ideal-observer[fill][figure="${id}"]`);
    expect((await settled(element)).state, id).toBe('ready');
    await element.getByRole('button', { name: disguised('Figure options') }).dispatchEvent('click');
    for (const item of await element.getByText(disguised('Show the numbers')).all()) await item.dispatchEvent('click');
    if (id === 'roc') expect(await page.evaluate(() => [...window.painted])).toContain(disguised('Guessing'));
    await look(page, id);
    const defaults = await element.evaluate(({ parameters }) => parameters);
    for (const mode of modesOf(parameters)) {
      await element.evaluate(show, { ...defaults, ...mode });
      await look(page, `${id} with ${JSON.stringify(mode)}`);
    }
  }
});

test(
  'a fit has no English in any view, in the reader’s notes or in the core’s refusal',
  { timeout: LONG },
  async () => {
    const page = await open('site/index.html#figure=fit');
    const element = page.locator('ideal-observer[fill]');
    await settled(element);
    const rows = [1, 2].flatMap((group) => [10, 12, 15, 19, 20].map((k, i) => `${i + 1},${k},20,${group}`));
    await dropFiles(page, { 'a.csv': ['x,k,n,g', ...rows, '6,,20,1'].join('\n') });
    await look(page, 'the question about the task');
    const press = async (button) => (await button.click(), settled(element));
    await press(element.getByRole('button', { name: disguised('One of 2') }));
    await press(element.getByText(disguised('Columns and groups')));
    await press(element.getByLabel('g', { exact: true }));
    await press(element.getByText(disguised('Which sigmoid predicts best')));
    await element.locator('.ranking').waitFor();
    await press(element.getByText(disguised('Which sigmoid predicts best')));
    for (const view of await element
      .getByRole('group', { name: disguised('View') })
      .getByRole('button')
      .all()) {
      await press(view);
      await look(page, `the view ${await view.textContent()}`);
    }

    await press(element.getByText(disguised('Priors and fixed values')));
    const prior = element.getByLabel(disguised('Prior for width'));
    await prior.fill('normal(1, -1)');
    await prior.blur();
    await element
      .getByText(disguised("A normal prior's standard deviation must be above 0, not -1."))
      .first()
      .waitFor();
    await look(page, 'the refusal');
  },
);

test('the builder has no English, for a figure or for lessons', async () => {
  const page = await open('site/teach.html');
  const element = page.locator('ideal-observer[figure=builder]');
  await element.scrollIntoViewIfNeeded();
  await settled(element);
  await look(page, 'a figure');
  await element.getByText(disguised('Lessons and exercises')).click();
  await element.getByRole('checkbox').first().check();
  await settled(element);
  await look(page, 'lessons');
});

test('the embed script speaks the language in a page of another', async () => {
  const host =
    '<html lang="fr"><script src="ideal-observer.js"></script><ideal-observer figure="roc"></ideal-observer>';
  writeFileSync(join(folder, 'dist/host.html'), host);
  const page = await open('host.html');
  await settled(page.locator('ideal-observer'));
  expect(
    await page.getByText(disguised('Every criterion at once')).evaluate((title) => title.matches(':lang(ru)')),
  ).toBe(true);
  await look(page, 'the embed');
});

test('a part translation builds, and lists what stays in English', { timeout: LONG }, async () => {
  const part = join(folder, 'part');
  mkdirSync(join(part, 'lessons'), { recursive: true });
  writeFileSync(join(part, 'messages.po'), poFile([{ msgid: 'Contents', msgstr: ['תוכן'] }], { Language: 'he' }));
  writeFileSync(join(part, 'lessons/glossary.md'), readFileSync(join(folder, 'lessons/glossary.md')));
  const { stdout } = await translate(part);
  expect(stdout).toMatch(/"Figure options"[^]*\n {2}index\.md/);
  expect(stdout).not.toMatch(/"Contents"|glossary\.md/);
  expect(readFileSync(join(part, 'dist/site/index.html'), 'utf8')).toMatch(/<html lang="he" dir="rtl"[^]*תוכן/);
});

test('a bad placeholder fails the build, which names the entry', async () => {
  const bad = join(folder, 'bad');
  mkdirSync(bad);
  writeFileSync(join(bad, 'messages.po'), poFile([{ msgid: 'Lesson {0}', msgstr: ['Lektion {1}'] }]));
  await expect(translate(bad)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('“Lesson {0}” has {1}'),
  });
});
