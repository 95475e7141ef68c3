// The built script, in a page that isn't ours.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../hosting/host.js';
import { settled, useBrowser } from './pages.js';

const open = useBrowser();

test('the script needs nothing else, and keeps its Greek in a page of another encoding', async () => {
  const folder = scratchFolder();
  copyFileSync('dist/ideal-observer.js', join(folder, 'ideal-observer.js'));
  writeFileSync(
    join(folder, 'page.html'),
    `<meta charset="windows-1252"><script src="ideal-observer.js"></script>
     <ideal-observer figure="grid-posterior" variance="2" seed="7" lock="variance"></ideal-observer>`,
  );
  const page = await open(pathToFileURL(join(folder, 'page.html')).href, { offline: true });
  const element = page.locator('ideal-observer');
  const { mean, sd } = (await settled(element)).values.fit.parameters.variance;
  expect(Math.abs(mean - 2)).toBeLessThan(4 * sd);
  expect(await element.getByLabel('True noise variance σ²').first().isDisabled()).toBe(true);
});

test('a figure saves its numbers in a page that has an AMD loader, as Moodle has', async () => {
  const folder = scratchFolder();
  copyFileSync('dist/ideal-observer.js', join(folder, 'ideal-observer.js'));
  writeFileSync(
    join(folder, 'page.html'),
    `<script>window.define = Object.assign(() => {}, { amd: {} });</script><script src="ideal-observer.js"></script>
     <ideal-observer figure="grid-posterior"></ideal-observer>`,
  );
  const page = await open(pathToFileURL(join(folder, 'page.html')).href, { offline: true });
  const element = page.locator('ideal-observer');
  await settled(element);
  await element.getByRole('button', { name: 'Figure options' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), element.getByText('Save as CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/,\d\.\d+,/);
});
