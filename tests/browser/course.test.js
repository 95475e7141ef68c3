// The real lessons, as a reader meets them.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../web/figures/exercises.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { serve } from '../cli/run.js';
import { reply, solvedFor } from './answering.js';
import { accessibilityFaults, expectAccessible, NARROWEST, settled, SINGLE_FILE, SITE, useBrowser } from './pages.js';

const open = useBrowser();
const LESSONS = readdirSync('web/lessons').flatMap((file) => /^\d+-(.*)\.md$/.exec(file)?.[1] ?? []);
const OTHER_PAGES = readdirSync('web/lessons').flatMap((file) => /^(\D.*)\.md$/.exec(file)?.[1] ?? []);
const SLOW = 300_000;

test('every figure and every exercise is in a lesson', () => {
  const html = readFileSync('dist/ideal-observer.html', 'utf8');
  expect(FIGURES.map(({ id }) => id).filter((id) => !html.includes(`<ideal-observer figure="${id}"`))).toEqual([]);
  expect(EXERCISES.map(({ id }) => id).filter((id) => !html.includes(`data-exercise="${id}"`))).toEqual([]);
});

async function openAndDraw(slug) {
  const page = await open(`${SITE}${slug}.html`, { viewport: NARROWEST });
  for (const figure of await page.locator('.page ideal-observer').all()) {
    await figure.scrollIntoViewIfNeeded();
    expect((await settled(figure)).state).toBe('ready');
  }
  return page;
}

test.each(OTHER_PAGES)('%s draws its figures, reflows and passes axe in both themes', { timeout: SLOW }, async (slug) =>
  expectAccessible(await openAndDraw(slug)),
);

test(
  'the single file, which joins those pages, keeps its landmarks and headings in order',
  { timeout: SLOW },
  async () => {
    const page = await open(SINGLE_FILE, { viewport: NARROWEST });
    const rules = [
      'landmark-unique',
      'landmark-one-main',
      'heading-order',
      'duplicate-id-aria',
      'document-title',
      'html-has-lang',
    ];
    expect(await accessibilityFaults(page, rules)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(NARROWEST.width);
  },
);

describe.each(LESSONS)('%s', (slug) => {
  test(
    'draws its figures, accepts the answer to each of three or more exercises, reflows and passes axe in both themes',
    async () => {
      const page = await openAndDraw(slug);
      const forms = await page.locator('form.exercise').all();
      expect(forms.length).toBeGreaterThanOrEqual(3);
      for (const form of forms) {
        await reply(form, await solvedFor(form));
        await form.locator('.feedback .right').waitFor();
        await form.locator('summary').click();
      }
      await page.$$eval('details.derivation', (folds) => folds.forEach((fold) => (fold.open = true)));
      await expectAccessible(page);
    },
    SLOW,
  );
});

describe('an exercise', () => {
  const withMistake = (page) =>
    page.locator('form.exercise:has(input[type=text]):has(.again):has(.hint:not([data-hint=""]))').first();

  test('aims its hint at the mistake, and keeps new numbers and progress for the next visit', async ({
    onTestFinished,
  }) => {
    const { address, stop } = await serve();
    onTestFinished(stop);
    const page = await open(`${address}two-alternative-task.html`);
    const form = withMistake(page);
    const solved = await solvedFor(form);
    const [[name, mistake]] = Object.entries(solved.mistakes);
    await reply(form, solved, mistake);
    await form.locator('.feedback .wrong').waitFor();
    const hint = await form.locator(`[data-hint="${name}"]`).textContent();
    expect(await form.locator('.feedback').textContent()).toContain(hint.trim());

    await reply(form, solved);
    await form.locator('.feedback .right').waitFor();
    const numbers = () => form.locator('.posed').allTextContents();
    const first = await numbers();
    await form.getByRole('button', { name: 'New numbers' }).click();
    await expect.poll(numbers, { timeout: 20_000 }).not.toEqual(first);
    const second = await numbers();
    await page.reload();
    await expect.poll(numbers, { timeout: 20_000 }).toEqual(second);
    expect(await page.locator('[aria-current=page] .tally').textContent()).toMatch(/^1 of \d solved/);
  });

  test('takes a right answer with its unit, and asks again if the unit is another', async () => {
    const form = (await open(`${SITE}perception-as-inference.html`)).locator('[data-exercise=heard-direction]');
    const solved = await solvedFor(form);
    await reply(form, solved, `${solved.answer.toFixed(1)} cm`);
    await form.locator('.feedback .otherUnit').waitFor();
    await reply(form, solved, `${solved.answer.toFixed(1)}°`);
    await form.locator('.feedback .right').waitFor();
    expect(await form.locator('.done').isVisible()).toBe(true);
  });

  test('works the same in a frame that refuses storage and forms', async ({ onTestFinished }) => {
    const { address, stop } = await serve();
    onTestFinished(stop);
    const page = await open(`${address}glossary.html`);
    await page.setContent(
      '<iframe sandbox="allow-scripts" src="two-alternative-task.html" width="900" height="600"></iframe>',
    );
    const form = withMistake(page.frameLocator('iframe'));
    await reply(form, await solvedFor(form));
    await form.locator('.done').waitFor();
    expect(await form.locator('.feedback').textContent()).toContain('right');
  });
});
