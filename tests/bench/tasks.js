// The longest task on the page's main thread while heavy work runs, from Chromium's trace. `all` lists each lesson.
import { printTable } from './judge.js';
import { fitFile, inSite, LESSONS, makeFile, openAlone, SINGLE_FILE, untilSettled } from './using.js';

async function read(page, address, figures = Infinity) {
  await page.goto(address);
  for (const element of (await page.$$('ideal-observer')).slice(0, figures)) await element.evaluate(untilSettled);
}

const fitting = (rows, observers) => async (page, begin) => {
  const element = await openAlone(page, 'fit');
  await page.evaluate(makeFile, { rows, observers });
  await begin();
  await element.evaluate(fitFile, observers > 1 ? 'subject' : undefined);
  await element.evaluate(untilSettled);
  const sentence = await element.evaluate(({ shadowRoot }) => shadowRoot.querySelector('#sentence').textContent);
  if (!(observers > 1 ? /Pooling/ : /Threshold/).test(sentence)) throw new Error(`The tool says: “${sentence}”`);
};

async function figureNine(page, begin) {
  const element = await openAlone(page, 'mc-error');
  await begin();
  await element.evaluate((figure) => void (figure.parameters = { longest: '1000000' }));
  await element.evaluate(untilSettled);
}

const reading = (address, figures) => (page, begin) => begin().then(() => read(page, address, figures));

/** Milliseconds by the clock and on the CPU for the longest task, and seconds for the whole. */
async function traced(browser, work) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, reducedMotion: 'reduce' });
  let start;
  await work(page, async () => {
    await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    start = performance.now();
  });
  const seconds = (performance.now() - start) / 1000;
  await page.evaluate(() => performance.mark('main thread'));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const main = traceEvents.find(({ name }) => name === 'main thread');
  const tasks = traceEvents.filter(({ cat, pid, tid }) => cat === 'toplevel' && pid === main.pid && tid === main.tid);
  const longest = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: longest('dur'), cpu: longest('tdur'), seconds };
}

export async function benchTasks(browser, only) {
  const rowOf = (name, { clock, cpu, seconds }) => [name, clock.toFixed(0), cpu.toFixed(0), seconds.toFixed(1)];
  const lessons = [];
  for (const lesson of LESSONS) lessons.push({ lesson, ...(await traced(browser, reading(inSite(lesson)))) });
  const listed = only.includes('all') ? lessons : lessons.toSorted((a, b) => b.clock - a.clock).slice(0, 1);
  const rows = listed.map((one) =>
    rowOf(`Opening and reading \`${one.lesson}\`${listed === lessons ? '' : ', the worst lesson'}`, one),
  );
  for (const [name, work] of Object.entries({
    'Opening the single file': reading(SINGLE_FILE, 1),
    'Fitting 1,000,000 rows': fitting(1e6, 1),
    'Pooling 12 observers': fitting(4800, 12),
    'Figure 9 in full': figureNine,
  })) {
    rows.push(rowOf(name, await traced(browser, work)));
  }
  printTable(['Work', 'Longest task by the clock, ms', 'Longest in processor time, ms', 'Whole work, s'], rows);
}
