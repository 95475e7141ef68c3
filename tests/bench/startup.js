// From asking for a lesson to its first live figure, with an empty cache and a new renderer each time.
import { serve } from '../cli/run.js';
import { printTable } from './judge.js';
import { LESSONS } from './using.js';

const REPEATS = 5;
/** A new window first loads the browser's own pages, such as its address bar's, and those would share the cores. */
const SETTLING_MILLISECONDS = 2000;

/** Times are from the start of the navigation. */
function watch() {
  window.firstFigure = new Promise((resolve) => addEventListener('redraw', () => resolve(performance.now())));
}

async function timeOpening(browser, address) {
  // Tall enough for the first figure to be in view at once.
  const page = await browser.newPage({ viewport: { width: 1200, height: 1600 } });
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  await page.addInitScript(watch);
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  const times = await page.evaluate(async () => {
    document.querySelector('ideal-observer').scrollIntoView({ block: 'nearest' });
    const figure = await window.firstFigure;
    await new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }));
    return [performance.getEntriesByType('paint').at(-1).startTime, figure];
  });
  await page.close();
  return times;
}

export async function benchStartup(browser, only) {
  const { address, stop } = await serve();
  process.once('exit', stop);
  const rows = [];
  for (const lesson of only.length > 0 ? only : LESSONS) {
    const runs = [];
    for (let run = 0; run < REPEATS; run++) runs.push(await timeOpening(browser, `${address}${lesson}.html`));
    const median = (column) => runs.map((times) => times[column]).sort((a, b) => a - b)[(REPEATS - 1) / 2];
    rows.push([`\`${lesson}\``, median(0).toFixed(0), median(1).toFixed(0)]);
  }
  stop();
  printTable(['Lesson', 'Text painted, ms', 'First figure drawn, ms'], rows);
}
