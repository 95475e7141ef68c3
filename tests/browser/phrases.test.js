// Every phrase of the real lessons, pressed on a phone after the reader has played with its figure.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIGURES } from '../../web/page/figures.ts';
import { publicEntries } from '../../web/figures/parameters.ts';
import { serve } from '../cli/run.js';
import { expectAccessible, settled, SINGLE_FILE, SITE, useBrowser } from './pages.js';

const open = useBrowser();
const PHONE = { viewport: { width: 375, height: 630 }, hasTouch: true };
const PAGES = readdirSync('web/lessons')
  .filter((file) => file.endsWith('.md') && readFileSync(`web/lessons/${file}`, 'utf8').includes('(set:'))
  .map((file) => file.replace(/^\d+-|\.md$/g, ''));

function otherValue({ kind, value, range, options }) {
  const other = (number) => (number === range.min ? range.max : range.min);
  if (kind === 'toggle') return !value;
  if (kind === 'choice') return Object.keys(options).findLast((key) => key !== value);
  return kind === 'numbers' ? value.map(other) : other(value);
}

/** Every parameter away from its default, by figure. */
const DISTURBED = Object.fromEntries(
  FIGURES.map(({ id, parameters }) => [
    id,
    Object.fromEntries(publicEntries(parameters).map(([name, parameter]) => [name, otherValue(parameter)])),
  ]),
);

/** What the reader sees once a phrase has been pressed at this share of the way down the window. Runs in the page. */
async function press(phrase, share) {
  const frames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  };
  const figure = document.getElementById(phrase.dataset.figure).querySelector('ideal-observer');
  phrase.closest('details')?.toggleAttribute('open', true);
  scrollBy(0, phrase.getBoundingClientRect().top - share * innerHeight);
  await frames(2);
  const before = scrollY;
  phrase.click();
  await frames(3);
  const isOnTop = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const { top, bottom } = figure.extentOf(phrase.dataset.panel);
  const rows = Array.from({ length: (bottom - top) / 10 }, (_, i) => top + 10 * i + 5);
  return {
    isRead: [...phrase.getClientRects()].every(({ x, y, width, height }) =>
      isOnTop(phrase, x + width / 2, y + height / 2),
    ),
    seen: 10 * rows.filter((y) => isOnTop(figure, innerWidth / 2, y)).length,
    height: bottom - top,
    scrolled: Math.abs(scrollY - before),
  };
}

async function expectTogether(phrase, share) {
  const { isRead, seen, height, scrolled } = await phrase.evaluate(press, share);
  const words = await phrase.textContent();
  const { height: window } = phrase.page().viewportSize();
  expect.soft(isRead, `“${words}” is in view`).toBe(true);
  expect.soft(seen, `the figure of “${words}”`).toBeGreaterThanOrEqual(Math.min(height - 20, 0.45 * window));
  expect.soft(scrolled, `the page under “${words}”`).toBeLessThan(window);
}

test.each(PAGES)('%s: each phrase gives the same figure however it was disturbed', async (slug) => {
  const page = await open(`${SITE}${slug}.html`, PHONE);
  const outcomes = await page.$$eval(
    '.phrase',
    (phrases, disturbed) => {
      const figureOf = ({ dataset }) => document.getElementById(dataset.figure).querySelector('ideal-observer');
      const opening = new Map(phrases.map(figureOf).map((figure) => [figure, figure.parameters]));
      return phrases.map((phrase) => {
        const figure = figureOf(phrase);
        const from = (parameters) => {
          figure.parameters = parameters;
          const start = figure.parameters;
          phrase.click();
          return { start, end: figure.parameters };
        };
        const [fresh, played] = [from(opening.get(figure)), from(disturbed[figure.getAttribute('figure')])];
        return { words: phrase.textContent, fresh, played };
      });
    },
    DISTURBED,
  );
  expect(outcomes.length).toBeGreaterThan(0);
  for (const { words, fresh, played } of outcomes) {
    expect(played.start, words).not.toEqual(fresh.start);
    expect(played.end, words).toEqual(fresh.end);
  }
});

test('after a new random draw, the widest prior still turns the evidence against the true model', async () => {
  const page = await open(`${SITE}ideal-observer.html`);
  const figure = page.locator('[figure=model-comparison]');
  await figure.getByRole('button', { name: 'New random draw' }).click();
  await page.getByRole('button', { name: 'a wider one still' }).click();
  expect((await settled(figure)).values).toMatchObject({ bestByEvidence: 0, bestByPrediction: 1 });
});

test.each(PAGES)('%s: on a phone each phrase is seen with its figure', { timeout: 180_000 }, async (slug) => {
  const page = await open(`${SITE}${slug}.html`, PHONE);
  for (const [i, phrase] of (await page.locator('.phrase').all()).entries()) {
    if (i % 2) await page.keyboard.press('Escape');
    await expectTogether(phrase, [0.15, 0.5, 0.85][i % 3]);
  }
});

test('in the single file a docked figure is accessible, moves no text, and goes back on request or as one reads on', async () => {
  const page = await open(SINGLE_FILE, PHONE);
  const phrase = page.getByRole('button', { name: 'expects birds on the left' });
  const [docked, putBack] = [page.locator('[data-docked]'), page.getByRole('button', { name: 'Put it back' })];
  await expectTogether(phrase, 0.8);
  const place = await phrase.boundingBox();
  await putBack.click();
  expect([await docked.count(), await phrase.boundingBox()]).toEqual([0, place]);
  expect(await phrase.evaluate((one) => one === document.activeElement)).toBe(true);

  await expectTogether(page.getByRole('button', { name: 'Run 400 trials', includeHidden: true }), 0.8);
  await page.evaluate(() => scrollBy(0, 2000));
  await docked.waitFor({ state: 'detached' });
});

test('a lesson with a docked figure passes axe', { timeout: 180_000 }, async () => {
  const page = await open(`${SITE}lab.html`, { viewport: { width: 320, height: 640 } });
  await page.getByRole('button', { name: 'By ear' }).last().click();
  await page.locator('[data-docked]').waitFor();
  await expectAccessible(page);
});

test('in a frame as tall as its lesson, the figure docks in the part that the reader sees', async ({
  onTestFinished,
}) => {
  const { address, stop } = await serve();
  onTestFinished(stop);
  const page = await open(`${address}glossary.html`, PHONE);
  await page.setContent(`<body style="margin: 0">
    <iframe sandbox="allow-scripts" src="perception-as-inference.html" width="375" height="30000" frameborder="0"></iframe>`);
  const frame = page.frameLocator('iframe');
  const phrase = frame.getByRole('button', { name: 'expects birds on the left' });
  const { y } = await phrase.boundingBox();
  await page.evaluate((top) => scrollTo(0, top), y - 500);
  await phrase.click();
  const [figure, words] = [
    await frame.locator('[data-docked] ideal-observer').boundingBox(),
    await phrase.boundingBox(),
  ];
  expect(figure.y).toBeGreaterThanOrEqual(0);
  expect(figure.height).toBeGreaterThan(250);
  expect(figure.y + figure.height).toBeLessThan(words.y);
  expect(words.y + words.height).toBeLessThan(PHONE.viewport.height);
});

test('turning the phone keeps the reader’s place, and on its side a docked figure shrinks to fit', async () => {
  const page = await open(`${SITE}ideal-observer.html`, PHONE);
  const phrase = page.getByRole('button', { name: 'a faint signal' });
  await phrase.evaluate(async (one) => {
    one.closest('p').scrollIntoView();
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(async () => Math.abs((await phrase.boundingBox()).y - 180)).toBeLessThan(180);
  const { isRead, seen, height } = await phrase.evaluate(press, 0.7);
  expect([isRead, seen >= 0.8 * height]).toEqual([true, true]);
});
