// Opening the built tutorial, and waiting for its figures.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchHeadlessShell } from './chromium.js';

export const SINGLE_FILE = pathToFileURL('dist/ideal-observer.html').href;
export const SITE = pathToFileURL('dist/site/').href;

// eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
const inWorker = test.extend('sharedBrowser', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const browser = await launchHeadlessShell();
  onCleanup(() => browser.close());
  return browser;
});

/**
 * Gives `open`, whose page has a context of its own, closes with the test and fails it on any uncaught error.
 * A worker's files share one browser, unless they give a way to `launch` their own.
 */
export function useBrowser(launch) {
  let browser;
  if (launch) {
    beforeAll(async () => void (browser = await launch()));
    afterAll(() => browser.close());
  } else inWorker.beforeAll(({ sharedBrowser }) => void (browser = sharedBrowser));
  return async function open(address, options = {}) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(address);
    return page;
  };
}

/** In the page. One string crosses far faster than many numbers do. What JSON can't hold is written as a tag. */
function stateAndValues({ dataset, values }) {
  const isOdd = (value) =>
    value === undefined || Object.is(value, -0) || (typeof value === 'number' && !Number.isFinite(value));
  const tagged = (value) => ({ $odd: Object.is(value, -0) ? '-0' : String(value) });
  return JSON.stringify({ state: dataset.state, values }, (_, value) => (isOdd(value) ? tagged(value) : value));
}

function untagged(value) {
  if (value?.$odd) return value.$odd === 'undefined' ? undefined : Number(value.$odd);
  if (typeof value === 'object') for (const key in value) value[key] = untagged(value[key]);
  return value;
}

export async function settled(element) {
  const finished = element.and(element.page().locator('[data-state=ready], [data-state=error]'));
  return untagged(JSON.parse(await finished.evaluate(stateAndValues, undefined, { timeout: 50_000 })));
}

/** Opens one figure alone by its link. `change` sets parameters and gives the values that result. */
export async function openFigure(open, id, query = '', options = {}) {
  const page = await open(`${SITE}index.html#figure=${id}${query && `&${query}`}`, options);
  const element = page.locator('ideal-observer[fill]');
  const valuesWhenReady = async () => {
    const { state, values } = await settled(element);
    expect(state, state === 'error' ? await element.getByRole('alert').textContent() : '').toBe('ready');
    return values;
  };
  const change = async (changes) => {
    await element.evaluate((figure, changes) => void (figure.parameters = changes), changes);
    return valuesWhenReady();
  };
  return { page, element, change, values: await valuesWhenReady() };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** All of axe's rules, with WCAG 2.2's on target size, unless `only` names some. */
export async function accessibilityFaults(page, only) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const options = only ? { runOnly: only } : { rules: { 'target-size': { enabled: true } } };
  const violations = await page.evaluate(
    async (options) => (await window.axe.run({ ...options, resultTypes: ['violations'] })).violations,
    options,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** The width to which WCAG asks a page to reflow. */
export const NARROWEST = { width: 320, height: 640 };
const RULES_OF_LOOK = ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'];

/** Checks a page narrow and light, then wide and dark, where only the rules about its look can differ. */
export async function expectAccessible(page) {
  for (const [colorScheme, viewport, rules] of [
    ['light', NARROWEST],
    ['dark', { width: 1280, height: 720 }, RULES_OF_LOOK],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect.soft(await accessibilityFaults(page, rules), colorScheme).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  }
}
