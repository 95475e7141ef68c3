// The memory of one tab, workers included, as it scrolls through every lesson and uses each figure, three times over.
// Name `site` or `single` to run only that.
import { execFileSync } from 'node:child_process';
import { FIGURES } from '../../web/page/figures.ts';
import { printTable } from './judge.js';
import { changesFor, inSite, LESSONS, SINGLE_FILE, untilSettled, useFigure } from './using.js';

const PASSES = 3;
const EDITIONS = {
  site: { name: 'The site', addresses: LESSONS.map(inSite) },
  single: { name: 'The single file', addresses: [SINGLE_FILE] },
};

/** Resident megabytes of the largest renderer, which is the tab's. */
async function residentIn(browserSession) {
  const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' });
  return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}

/** Moves each control of each figure once, and gives the memory after each figure. */
async function useAll(page, measure) {
  const sizes = [];
  for (const element of await page.$$('ideal-observer')) {
    const id = await element.getAttribute('figure');
    const figure = FIGURES.find((one) => one.id === id);
    await element.evaluate(untilSettled);
    if (figure) await element.evaluate(useFigure, changesFor(figure, 1));
    await element.evaluate(untilSettled);
    sizes.push(await measure());
    await element.dispose();
  }
  return sizes;
}

export async function benchMemory(browser, only) {
  const browserSession = await browser.newBrowserCDPSession();
  const rows = [];
  for (const { name, addresses } of (only.length > 0 ? only : Object.keys(EDITIONS)).map((key) => EDITIONS[key])) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, reducedMotion: 'reduce' });
    // Mostly Chromium's own code, which every tab shares.
    const empty = await residentIn(browserSession);
    const measure = async () => (await residentIn(browserSession)) - empty;
    const [most, kept] = [[], []];
    for (let pass = 0; pass < PASSES; pass++) {
      const sizes = [];
      for (const address of addresses) {
        if (page.url() !== address) await page.goto(address);
        sizes.push(...(await useAll(page, measure)));
      }
      await page.requestGC();
      most.push(Math.max(...sizes).toFixed(0));
      kept.push((await measure()).toFixed(0));
    }
    await page.close();
    rows.push([name, most.join(', '), kept.join(', '), empty.toFixed(0)]);
  }
  printTable(['Edition', 'Peak in each pass', 'After each pass and garbage collection', 'An empty tab'], rows);
}
