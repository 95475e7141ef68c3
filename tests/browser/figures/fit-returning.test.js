import { expect, test } from 'vitest';
import { cli } from '../../cli/run.js';
import { DETECTION, RATINGS } from '../../engine/unlevelled.js';
import { hostFolder } from '../../hosting/host.js';
import { openFigure, settled, SITE, useBrowser } from '../pages.js';
import { dropFiles } from './fit-files.js';

const open = useBrowser();
const TRIALS = cli(['simulate', '--model=trial']).stdout;
const toolOn = (page) => page.locator('ideal-observer[figure=fit]:visible');
const valuesOn = async (page) => (await settled(toolOn(page))).values;
const stored = (page) => page.evaluate(() => Object.keys(sessionStorage).length);

async function choose(page, label, value) {
  await toolOn(page).getByLabel(label, { exact: true }).selectOption(value);
  return valuesOn(page);
}

test('one file after another gets the model and the numbers of the command line', async () => {
  const { page } = await openFigure(open, 'fit');
  for (const text of [RATINGS, TRIALS, DETECTION]) {
    const { model, notes, fits } = JSON.parse(cli(['fit', '-', '--json'], text).stdout);
    const { values } = await dropFiles(page, { 'a.csv': text });
    expect(values).toMatchObject({ model, notes, fits: [{ parameters: fits[0].parameters }] });
  }
});

test.each([
  ['', 'psychometric'],
  ['model=sdt', 'sdt'],
])('in a tool opened with "%s", a model chosen for one file gives way to %s for the next', async (query, model) => {
  const { page } = await openFigure(open, 'fit', query);
  await choose(page, 'Model', 'rating');
  expect((await dropFiles(page, { 'a.csv': RATINGS })).values.model).toBe('rating');
  expect((await dropFiles(page, { 'b.csv': TRIALS })).values.model).toBe(model);
});

test.each([
  ['from a folder', async () => SITE],
  ['from a server', async () => (await hostFolder('dist/site')).address],
])('Back finds the files and the choices %s, until Reset', async (_, siteOf) => {
  const site = await siteOf();
  const page = await open(`${site}fit.html`);
  await dropFiles(page, { 'é.csv': TRIALS, 'b.csv': TRIALS });
  await choose(page, 'Model', 'sdt');
  await toolOn(page).locator('summary', { hasText: 'Columns' }).click();
  await toolOn(page).getByLabel('file', { exact: true }).check();
  const left = (await valuesOn(page)).fits.map(({ group, parameters }) => ({ group, parameters }));
  expect(left.map(({ group }) => group.file)).toEqual(['b.csv', 'é.csv']);
  await expect.poll(() => stored(page)).toBe(2);

  // A fresh visit starts empty, and doesn't disturb the earlier one.
  await page.goto(`${site}index.html`);
  await page.goto(`${site}fit.html`);
  expect((await valuesOn(page)).fits).toEqual([]);
  await page.goBack();
  await page.goBack();
  expect(await valuesOn(page)).toMatchObject({ model: 'sdt', fits: left });

  await toolOn(page).locator('.menu > button').click();
  await toolOn(page).getByRole('button', { name: 'Reset' }).click();
  await expect.poll(() => stored(page)).toBe(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('Forward finds a file that was dropped on the front page, and a refusal with it', async () => {
  const page = await open(`${SITE}index.html`);
  await dropFiles(page, { 'a.csv': TRIALS });
  await choose(page, 'Model', 'rating');
  await page.goBack();
  const tool = page.locator('ideal-observer[fill]');
  await tool.waitFor({ state: 'detached' });
  await page.goForward();
  expect((await settled(tool)).state).toBe('error');
  expect(await tool.locator('.drop').textContent()).toContain('a.csv');
});

test('more draws can be taken on the page, and are in the command', async () => {
  const { page, element } = await openFigure(open, 'fit');
  await dropFiles(page, { 'a.csv': TRIALS });
  await element.locator('summary', { hasText: 'Number of draws' }).click();
  await element.getByLabel('Draws per chain').fill('12,000');
  await page.keyboard.press('Enter');
  expect((await valuesOn(page)).fits[0].drawsPerChain).toBe(12_000);
  expect(await element.locator('.quoted code').textContent()).toContain('--draws=12000');
});

test('a fit to many levels says that it is under way before its progress leaves 0', async () => {
  const { page, element } = await openFigure(open, 'fit');
  const rows = Array.from({ length: 90_000 }, (_, i) => `${1 + i / 1000},${1 + (i % 2)},${i % 7 ? 1 + (i % 2) : 1}`);
  await element.evaluate((tool) => {
    window.waits = [];
    tool.addEventListener('redraw', () => tool.values.levels && window.waits.push(tool.values.progress));
  });
  await element.locator('[type=file]').setInputFiles({
    name: 'a.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['level,location,response', ...rows].join('\n')),
  });
  await element.getByText(/Fitting… \d+ s so far. A fit to 90,000 distinct levels is slow/).waitFor();
  expect(await page.evaluate(() => window.waits[0])).toBe(0);
  expect(await element.getByRole('button', { name: 'Stop' }).count()).toBe(1);
});
