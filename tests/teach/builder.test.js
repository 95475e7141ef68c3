// Each output is made in the builder, and then opened as a student would open it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { FIGURES } from '../../web/page/figures.ts';
import { solve } from '../browser/answering.js';
import { launchChromium } from '../browser/chromium.js';
import { accessibilityFaults, settled, SINGLE_FILE, SITE, useBrowser } from '../browser/pages.js';
import { hostFolder, scratchFolder } from '../hosting/host.js';
import { AWKWARD, builderOn, exercisesOn, LESSON, PROMPT } from './builder.js';

const open = useBrowser();
/** Only the whole browser has a private window's rules for storage. */
const openPrivately = useBrowser(launchChromium);
const CHOSEN = ['max-rule-score', 'cost-of-bias', 'cautious-or-noisy'];
const SLOW = 240_000;

function pageOf(markup, folder = scratchFolder()) {
  writeFileSync(join(folder, 'page.html'), `<!doctype html><meta charset="utf-8">${markup}`);
  return pathToFileURL(join(folder, 'page.html')).href;
}

async function setUpFigure({ builder, field }) {
  const setting = (name) => builder.locator(`.setting:has([data-parameter=${name}])`);
  await setting('variance').getByRole('spinbutton').fill('4');
  await setting('variance').getByRole('radio', { name: 'Locked' }).check();
  await setting('seed').getByRole('radio', { name: 'Hidden' }).check();
  await field('Your prompt').fill(PROMPT);
}

async function expectFigureAsSet(figure) {
  await figure.scrollIntoViewIfNeeded();
  await figure.locator('canvas').waitFor();
  expect(await figure.evaluate(({ parameters }) => [parameters.variance, window.ran])).toEqual([4, undefined]);
  expect(await figure.locator('.prompt').textContent()).toBe(PROMPT);
  expect(await figure.locator('[data-parameter=variance] [type=range]').isDisabled()).toBe(true);
  expect(await figure.locator('[data-parameter=trials] [type=range]').isDisabled()).toBe(false);
  expect(await figure.locator('[data-parameter=seed]').count()).toBe(0);
}

async function expectLessonAsSet(page) {
  await page.locator('.page-assignment .tally', { hasText: 'of 3' }).waitFor();
  expect(await page.locator('h1').first().textContent()).toBe(AWKWARD);
  expect(await page.locator('.page-assignment .prompt').textContent()).toBe(PROMPT);
  const articles = await page.locator('article').evaluateAll((all) => [window.ran, ...all.map(({ id }) => id)]);
  expect(articles).toEqual([undefined, 'index', LESSON, 'glossary', 'references']);
  expect(await exercisesOn(page)).toEqual(CHOSEN);
  expect(await page.locator('.message').count()).toBe(0);
}

async function setUpLesson({ chooseLesson, field }) {
  await chooseLesson();
  await field('Title').fill(AWKWARD);
  await field('Your prompt').fill(PROMPT);
}

describe('a figure', { timeout: SLOW }, () => {
  test('arrives as it was set, text and all, in each output of a site in a subfolder', async () => {
    const site = `${(await hostFolder('dist')).address}site/`;
    const teacher = await builderOn(await open(`${site}teach.html`, { serviceWorkers: 'block' }));
    await setUpFigure(teacher);
    await expectFigureAsSet(teacher.builder.locator('.preview ideal-observer'));

    const student = await open(await teacher.output('Link'), { serviceWorkers: 'block' });
    await expectFigureAsSet(student.locator('ideal-observer[fill]'));
    expect(await student.locator('.message').count()).toBe(0);
    await student.goto(pageOf(await teacher.output('Frame')));
    await expectFigureAsSet(student.frameLocator('iframe').locator('ideal-observer[fill]'));
    await student.goto(pageOf(await teacher.output('Script and element')));
    await expectFigureAsSet(student.locator('ideal-observer'));
    await student.context().setOffline(true);
    await student.goto(pathToFileURL((await teacher.download('Download the HTML file')).path).href);
    await expectFigureAsSet(student.locator('ideal-observer'));
    expect(await accessibilityFaults(student)).toEqual([]);
  });

  test('from the single file offline, comes with the script that its element needs', async () => {
    const teacher = await builderOn(await open(`${SINGLE_FILE}#figure=builder`, { offline: true }));
    await setUpFigure(teacher);
    await teacher.builder.getByText('on your own computer').waitFor();
    const folder = scratchFolder();
    await teacher.download('Download the script', folder);
    const student = await open(pageOf(await teacher.output('Script and element'), folder), { offline: true });
    await expectFigureAsSet(student.locator('ideal-observer'));
    await student.goto(await teacher.output('Link'));
    await expectFigureAsSet(student.locator('ideal-observer[fill]'));
  });

  test('keeps what is changed in the preview, and turns down a value out of range', async () => {
    const { builder, output } = await builderOn(await open(`${SITE}index.html#figure=builder`));
    const preview = builder.locator('.preview ideal-observer');
    await preview.scrollIntoViewIfNeeded();
    await preview.locator('[data-parameter=trials] [type=number]').fill('20');
    await preview.page().keyboard.press('Enter');
    await expect.poll(() => output('Link')).toBe(`${SITE}index.html#figure=psychometric&trials=20&v=1`);
    await builder.locator('.setting [data-parameter=trials] [type=number]').fill('-3');
    await preview.page().keyboard.press('Enter');
    await builder.getByRole('alert').filter({ hasText: 'not “-3”' }).waitFor();
    expect(await output('Link')).toContain('trials=20&');
  });

  test('can be any figure, which is linked to with nothing changed', async () => {
    const { builder, output } = await builderOn(await open(`${SITE}teach.html`));
    for (const { id } of FIGURES) {
      await builder.locator('select#figure').selectOption(id);
      await builder.locator(`.preview [figure="${id}"]`).waitFor();
      expect(await output('Link')).toBe(`${SITE}index.html#figure=${id}&v=1`);
    }
  });
});

describe('lessons', { timeout: SLOW }, () => {
  test('arrive as they were set in the preview, the link and the frame, and the link reopens', async () => {
    const site = (await hostFolder('dist/site')).address;
    const page = await open(`${site}teach.html`, { serviceWorkers: 'block' });
    const teacher = await builderOn(page);
    await setUpLesson(teacher);
    await teacher.button('Show the preview').click();
    const preview = page.frameLocator('iframe');
    await expectLessonAsSet(preview);
    await preview.locator('.lessons a').click();
    await solve(preview.locator('form.exercise').first());
    expect(await preview.locator('.unsaved').textContent()).toBe('');

    const link = await teacher.output('Link');
    const student = await openPrivately(link.replace(/[^/]+#/, 'sampling.html#'), { serviceWorkers: 'block' });
    await expectLessonAsSet(student);
    await student.locator('.lessons a').click();
    await solve(student.locator('form.exercise').first());
    await student.reload();
    await expectLessonAsSet(student);
    expect(student.url()).toBe(`${link}&at=${LESSON}`);
    expect(await student.locator('.lessons .tally').textContent()).toBe('1 of 3 solved');

    await student.goto(pageOf(await teacher.output('Frame')));
    const frame = student.frameLocator('iframe');
    await frame.locator('.lessons a').click();
    await expectLessonAsSet(frame);
    // A private window gives another site's frame no storage.
    expect(await frame.locator('.unsaved').textContent()).toContain('allows no storage');

    await page.reload();
    await builderOn(page);
    await page.getByText('Start from a link').click();
    await teacher.field('Paste the link').fill(link);
    expect(await teacher.output('Link')).toBe(link);
  });

  test('make a file, from the single file offline, that works alone, has no dead link and reads without scripts', async () => {
    const teacher = await builderOn(await open(SINGLE_FILE, { offline: true }));
    await setUpLesson(teacher);
    await teacher.tick('Show a worked solution only').check();
    const file = pathToFileURL((await teacher.download('Download the HTML file')).path).href;

    const student = await open(file, { offline: true, viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
    await expectLessonAsSet(student);
    const figure = student.locator('[figure=psychometric]');
    await figure.scrollIntoViewIfNeeded();
    expect((await settled(figure)).state).toBe('ready');
    const form = student.locator('form.exercise').first();
    expect([await form.locator('.solution').isVisible(), await form.locator('.again').count()]).toEqual([false, 0]);
    await solve(form);
    expect(await form.locator('.solution').isVisible()).toBe(true);
    const dead = (links) => links.map(({ hash }) => hash).filter((hash) => !document.getElementById(hash.slice(1)));
    expect(await student.locator('a:not([href^="https:"], [href^="data:"])').evaluateAll(dead)).toEqual([]);
    expect(await student.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(await accessibilityFaults(student)).toEqual([]);

    const unscripted = await open(file, { javaScriptEnabled: false });
    expect(await unscripted.locator('main').innerText()).toMatch(/Second paragraph.*download the page and open it/s);
  });

  test('give each student numbers of their own, which last, and are marked as shown', async () => {
    const link = `${SINGLE_FILE}#lessons=${LESSON}&numbers=own&v=1`;
    const numbersOf = async (page) => {
      // A reply is marked only once its question has been posed.
      for (const form of await page.locator('form.exercise').all()) {
        await form.getByRole('button', { name: 'Check' }).click();
        await form.locator('.feedback p').waitFor();
      }
      return page.locator('.posed').allTextContents();
    };
    const page = await open(link);
    const visitAs = async (student) => {
      await page.evaluate((student) => localStorage.setItem('ideal-observer:student', student), student);
      await page.reload();
      return numbersOf(page);
    };
    const first = await numbersOf(page);
    await page.reload();
    expect(await numbersOf(page)).toEqual(first);
    expect(await visitAs('one')).not.toEqual(await visitAs('two'));

    const form = page.locator('[data-exercise=max-rule-score]');
    await form.getByRole('textbox').fill(await form.locator('[data-path="solved.answer"]').textContent());
    await form.getByRole('button', { name: 'Check' }).click();
    await form.locator('.feedback .right').waitFor();
  });

  test('a broken link says what is wrong, above whatever can be shown', async () => {
    const page = await open(`${SINGLE_FILE}#lessons=${LESSON},gone&exercises=&v=1`);
    expect(await page.locator('main > .message').textContent()).toContain('not here: gone');
    expect(await page.locator(`#${LESSON} h2`).allTextContents()).not.toContain('Exercises');
    for (const [fragment, message] of [
      [`#lessons=${LESSON}&exerc`, 'lost its end'],
      ['#figure=psychometric&v=2', 'needs a newer copy'],
    ]) {
      await page.evaluate((fragment) => (location.hash = fragment), fragment);
      await page.getByRole('alert').filter({ hasText: message }).waitFor();
    }
  });
});

test.each([
  ['light', 1100],
  ['dark', 360],
])('the builder passes axe and fits, in the %s theme at %i pixels', { timeout: SLOW }, async (colorScheme, width) => {
  const page = await open(`${SITE}teach.html`, { colorScheme, viewport: { width, height: 800 } });
  const teacher = await builderOn(page);
  for (const setUp of [setUpFigure, setUpLesson]) {
    await setUp(teacher);
    // A box that happens to lie half under the sticky bar would count as too small.
    await page.evaluate(() => scrollTo(0, 0));
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

test('neither the embed script nor a lesson carries the builder or SCORM', () => {
  const holds = (file) => /imsmanifest|LMSInitialize/.test(readFileSync(`dist/site/${file}`, 'utf8'));
  expect(['ideal-observer.js', 'site.js', 'teach.js'].map(holds)).toEqual([false, false, true]);
  expect(readFileSync(`dist/site/${LESSON}.html`, 'utf8')).not.toMatch(/teach\.js|frame--kit/);
});
