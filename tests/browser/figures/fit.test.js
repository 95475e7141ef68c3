import { expect, test } from 'vitest';
import { cli, serve } from '../../cli/run.js';
import { accessibilityFaults, openFigure, settled, SINGLE_FILE, useBrowser } from '../pages.js';
import { dropFiles } from './fit-files.js';

const open = useBrowser();
const TRIALS = cli(['simulate', '--model=trial', '--fix=lapse=0.02']).stdout;
const [FROM_NODE] = JSON.parse(cli(['fit', '-', '--json'], TRIALS).stdout).fits;

const drop = (page, text, name = 'trials.csv') => dropFiles(page, { [name]: text });

test('a file dropped on the served front page gives the very numbers of the command line, in a worker', async ({
  onTestFinished,
}) => {
  const { address, stop } = await serve();
  onTestFinished(stop);
  const page = await open(address);
  expect((await drop(page, TRIALS)).values.fits[0].parameters).toEqual(FROM_NODE.parameters);
  expect(page.workers()).not.toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('so does the single file, with the network off', async () => {
  const page = await open(SINGLE_FILE, { offline: true });
  expect((await drop(page, TRIALS)).values.fits[0].parameters).toEqual(FROM_NODE.parameters);
});

test.each([
  ['level,correct,total\n1,6,10\n2,14,10\n', /14/],
  ['intensity,location,response\n', /no .*rows|no data|empty/i],
  ['\0\0\0\x01', /text|binary/i],
])('%j gets a message, and the next file still fits', async (text, message) => {
  const { page, element } = await openFigure(open, 'fit');
  expect((await drop(page, text)).state).toBe('error');
  expect(await element.getByRole('alert').textContent()).toMatch(message);
  expect((await drop(page, TRIALS)).values.fits[0].data.trials).toBe(1000);
});

test('counts without locations get a question about the task, and a reason if Model 2 is chosen', async () => {
  const { page, element } = await openFigure(open, 'fit');
  const { values } = await drop(page, 'intensity,correct,total\n1,76,100\n2,92,100\n');
  expect(values).toMatchObject({ model: 'psychometric', fits: [] });
  expect(await element.locator('.question').textContent()).not.toContain('--task');
  await element.getByLabel('Model', { exact: true }).selectOption('trial');
  expect(await element.getByRole('alert').textContent()).toContain('choose Model 1');
});

test('weak data show a limit and a warning where the estimate would be', async () => {
  const { page, element } = await openFigure(open, 'fit', 'model=sdt');
  const { values } = await drop(page, 'level,correct,total\n0.1,5,10\n0.5,6,10\n1,6,10\n');
  expect(await element.locator('tbody').textContent()).toMatch(/above [\d.]+/);
  expect(await element.locator('.figure').textContent()).not.toContain(
    values.fits[0].parameters.variance.median.toFixed(1),
  );
  expect(await element.locator('.warning').count()).toBe(1);
});

test('columns can be named by hand, and names that look like HTML stay text', async () => {
  const { page, element } = await openFigure(open, 'fit');
  const renamed = TRIALS.replace('intensity,location,response', '<img src=x>,b,c');
  expect((await drop(page, renamed, '<img src=y>.csv')).state).toBe('error');
  for (const [label, column] of [
    ['Level', '<img src=x>'],
    ['Stimulus or location', 'b'],
    ['Response', 'c'],
  ]) {
    await element.getByLabel(label, { exact: true }).selectOption(column);
  }
  expect((await settled(element)).values.fits[0].parameters).toEqual(FROM_NODE.parameters);
  expect(await element.locator('img').count()).toBe(0);
});
