// From a changed parameter to the redrawn canvas, for every control of every figure, each on a freshly opened page.
// Name figures, or `all`, to have them listed; name `chromium`, `throttled` or `firefox` to run only that.
import { FIGURES } from '../../web/page/figures.ts';
import { launchFirefox } from '../browser/firefox.js';
import { middle, printTable } from './judge.js';
import { changesFor, fitFile, makeFile, openAlone, untilSettled, useFigure } from './using.js';

const CHANGES = 40;
const FEWEST_STOPS = 4;
const VIEWPORT = { width: 900, height: 800 };
const WORST = 4;

const CONDITIONS = {
  chromium: { name: 'Chromium', target: 16 },
  // Chromium can throttle only the main thread, and not the workers.
  throttled: { name: 'Chromium, main thread 4 times slower', target: 50, rate: 4 },
  firefox: { name: 'Firefox', target: 16, isFirefox: true },
};

const timesOf = (changes) => changes.map(({ time }) => time).sort((a, b) => a - b);
const nearlyAll = (changes) => timesOf(changes)[Math.ceil(0.95 * changes.length) - 1];
const summaryOf = (changes) => [middle(timesOf(changes)).toFixed(1), nearlyAll(changes).toFixed(1)];

function slowestControl(changes) {
  const controls = [...Map.groupBy(changes, ({ control }) => control)].filter(([, { length }]) => length > 1);
  const [[name, time]] = controls.map(([name, own]) => [name, middle(timesOf(own))]).sort(([, a], [, b]) => b - a);
  return `\`${name}\` ${time.toFixed(1)}`;
}

async function timeFigures(chromium, { isFirefox, rate }, figures) {
  const browser = isFirefox ? await launchFirefox() : chromium;
  const timed = [];
  for (const figure of figures) {
    const page = await browser.newPage(isFirefox ? {} : { viewport: VIEWPORT, reducedMotion: 'reduce' });
    if (isFirefox) await page.setViewport(VIEWPORT);
    const element = await openAlone(page, figure.id);
    if (figure.id === 'fit') {
      await page.evaluate(makeFile, { rows: 400, observers: 1 });
      await element.evaluate(fitFile);
      await element.evaluate(untilSettled);
    }
    if (rate) await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    const stops = Math.max(FEWEST_STOPS, Math.ceil(CHANGES / changesFor(figure, 1).length));
    const changes = await element.evaluate(useFigure, changesFor(figure, stops));
    timed.push({ id: `\`${figure.id}\``, changes, slow: nearlyAll(changes) });
    await page.close();
  }
  if (isFirefox) await browser.close();
  return timed;
}

export async function benchFigures(browser, only) {
  const chosen = (all, nameOf) => {
    const named = all.filter((one) => only.includes(nameOf(one)));
    return named.length > 0 ? named : all;
  };
  const controlled = FIGURES.filter((figure) => changesFor(figure, 1).length > 0);
  const figures = chosen(controlled, ({ id }) => id);
  const rows = [];
  for (const [, condition] of chosen(Object.entries(CONDITIONS), ([key]) => key)) {
    const timed = await timeFigures(browser, condition, figures);
    if (only.includes('all') || figures !== controlled) {
      printTable(
        [condition.name, 'Median, ms', '95th percentile, ms', 'Slowest control’s median, ms'],
        timed.map(({ id, changes }) => [id, ...summaryOf(changes), slowestControl(changes)]),
      );
    }
    const worst = timed.toSorted((a, b) => b.slow - a.slow).slice(0, WORST);
    rows.push([
      condition.name,
      ...summaryOf(timed.flatMap(({ changes }) => changes)),
      `${timed.filter(({ slow }) => slow <= condition.target).length} of ${timed.length} within ${condition.target} ms`,
      worst.map(({ id, slow }) => `${id} ${slow.toFixed(0)}`).join(', '),
    ]);
  }
  printTable(
    [
      'Browser',
      'Median, ms',
      '95th percentile, ms',
      'Figures that meet the target',
      'Slowest figures’ 95th percentiles, ms',
    ],
    rows,
  );
}
