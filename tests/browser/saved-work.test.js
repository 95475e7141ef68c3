// A student saves their work to a file, and loads it in another browser.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digest } from '../../web/page/work/digest.ts';
import { hostFolder } from '../hosting/host.js';
import { solve } from './answering.js';
import { accessibilityFaults, settled, SINGLE_FILE, SITE, useBrowser } from './pages.js';

const open = useBrowser();
const SLOW = { timeout: 240_000 };
const LESSON = `${SITE}two-alternative-task.html`;
const ASSIGNMENT = `${SINGLE_FILE}#lessons=two-alternative-task&numbers=own&v=1`;

const trial = (sample, response = 1) => ({
  ...{ block: 0, method: 'practice', noise: 0.15, level: 0.4, sample, location: 1, response },
  ...{ idealResponse: 1, idealPosterior: 1, duration: 200, latency: 400, time: '2025-03-04T10:00:05.000Z' },
});

const runOf = (id, seed, responses, observer = '') => ({
  ...{ version: 1, id, observer, seed, started: '2025-03-04T10:00:00.000Z', shown: responses.length },
  design: { task: '2afc', method: 'adaptive', trials: 30 },
  trials: responses.map((response, sample) => trial(sample, response)),
});

function fileOf(changes, version = 1) {
  const work = { progress: {}, runs: [], ...changes };
  return JSON.stringify({ format: 'ideal-observer-work', version, checksum: digest(JSON.stringify(work)), work });
}

const SOLVED = { 'ideal-observer:progress': { 'max-rule-score': { seed: 1, solved: true } } };

const panelOf = (page) => page.locator('.keeping').last();
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const solvedOn = (page) => page.locator('form.solved').evaluateAll((all) => all.map((one) => one.dataset.exercise));

async function save(page, within = page) {
  const press = panelOf(within).getByRole('button', { name: 'Save my work' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press]);
  return readFileSync(await download.path(), 'utf8');
}

/** Gives what the student is told. */
async function load(page, text, within = page) {
  const status = panelOf(within).getByRole('status');
  await status.evaluate((status) => status.replaceChildren());
  const press = panelOf(within).getByRole('button', { name: 'Load my work' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  return status.filter({ hasText: /./ }).textContent();
}

test("the tutorial's and an assignment's answers, and its own numbers, go to another browser", SLOW, async () => {
  const home = await open(LESSON);
  await solve(home.locator('form.exercise').first());
  await home.goto(ASSIGNMENT);
  const seedFor = async (page, form) =>
    digest(`${(await storageOf(page))['ideal-observer:student']} ${await form.getAttribute('data-exercise')}`);
  const solveOwn = async (page, index) => {
    const form = page.locator('form.exercise').nth(index);
    await solve(form, await seedFor(page, form));
    return form.locator('.posed').allTextContents();
  };
  await solveOwn(home, 1);
  const file = await save(home);

  const away = await open(ASSIGNMENT);
  const numbersAway = await solveOwn(away, 2);
  expect(await load(away, file)).toContain('Loaded 2 solved exercises and 0 runs');
  expect(await solvedOn(away)).toHaveLength(2);
  expect(await away.locator('form.exercise').nth(2).locator('.posed').allTextContents()).toEqual(numbersAway);
  const untouched = (page) => page.locator('form.exercise').first().locator('.posed').allTextContents();
  await solveOwn(home, 0);
  await expect.poll(() => untouched(away), { timeout: 30_000 }).toEqual(await untouched(home));
  await away.goto(LESSON);
  expect(await solvedOn(away)).toEqual(['max-rule-score']);
});

test('runs are merged: the longer of one run is kept, and both of two that went different ways', SLOW, async () => {
  const page = await open(`${SITE}lab.html`);
  await load(page, fileOf({ runs: [runOf('ra', 1, [1]), runOf('rb', 2, [1, 1], 'Ada'), runOf('rc', 3, [1, 1])] }));
  const other = fileOf({ runs: [runOf('ra', 1, [1, 2], 'Ada'), runOf('rb', 2, [1]), runOf('rc', 3, [1, 2])] });
  expect(await load(page, other)).toContain('and 2 runs');
  expect(await load(page, other)).toContain('already had');
  const { runs } = JSON.parse(await save(page)).work;
  const outline = ({ seed, observer, trials }) => `${seed}:${observer}:${trials.map((one) => one.response).join('')}`;
  expect(runs.map(outline).sort()).toEqual(['1:Ada:12', '2:Ada:11', '3::11', '3::12']);
  const listed = async () => (await settled(page.locator('[figure=experiment]'))).values.runs.length;
  await expect.poll(listed, { timeout: 30_000 }).toBe(4);
});

test('the run that was chosen when the file was saved is chosen where it is loaded', SLOW, async () => {
  const page = await open(`${SITE}lab.html`);
  const later = { ...runOf('rb', 2, [1, 1], 'Ben'), started: '2025-03-05T10:00:00.000Z' };
  await load(page, fileOf({ runs: [runOf('ra', 1, [1], 'Ada'), later], chosen: 'ra' }));
  await expect.poll(async () => (await settled(page.locator('[figure=experiment]'))).values.run?.observer).toBe('Ada');
  expect(JSON.parse(await save(page)).work.chosen).toBe('ra');
});

test('a damaged, foreign or later file is refused with its cause, and changes nothing', SLOW, async () => {
  const page = await open(LESSON);
  await solve(page.locator('form.exercise').nth(1));
  const [before, sound] = [await storageOf(page), fileOf({ student: 'ada', progress: SOLVED })];
  for (const [text, cause] of [
    ['', 'not a file of saved work'],
    ['level,correct\n1,1\n', 'not a file of saved work'],
    ['{"version":1,"exercises":{}}', 'not a file of saved work'],
    [sound.slice(0, -9), 'damaged'],
    [sound.replace('"seed":1', '"seed":2'), 'damaged'],
    [fileOf({ progress: SOLVED, runs: [{ version: 1 }] }), 'damaged'],
    [fileOf({ progress: { ...SOLVED, 'another-site': {} } }), 'damaged'],
    [fileOf({ progress: SOLVED }, 2), 'newer version'],
    [' '.repeat(20_000_001), 'over 20 MB'],
  ]) {
    expect(await load(page, text)).toMatch(RegExp(`^“mine.json” .*${cause}.* Nothing was changed.$`));
  }
  expect(await storageOf(page)).toEqual(before);
  const mailed = `\uFEFF${JSON.stringify(JSON.parse(sound), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(await load(page, mailed)).toContain('Loaded 1 solved exercise ');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('with no storage, an answer says that it is not stored, and a file carries it and all else', SLOW, async () => {
  const { address } = await hostFolder('dist/site');
  const page = await open(`${address}glossary.html`, { serviceWorkers: 'block' });
  const sandbox = 'allow-scripts allow-downloads';
  await page.setContent(
    `<iframe src="two-alternative-task.html" sandbox="${sandbox}" width="900" height="600"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const form = frame.locator('form.exercise').nth(1);
  await solve(form);
  expect(await form.locator('.doubt').textContent()).toContain('Save my work');
  const progress = { ...SOLVED, 'ideal-observer:progress:abc': { other: { seed: 7, solved: true } } };
  const runs = [runOf('ra', 1, [1])];
  expect(await load(page, fileOf({ student: 'ada', progress, runs }), frame)).toContain('could not store');
  const { work } = JSON.parse(await save(page, frame));
  expect(work).toMatchObject({ student: 'ada', progress, runs });
  expect(Object.keys(work.progress['ideal-observer:progress'])).toHaveLength(2);
});

test('the browser is asked to keep its storage once, when there is first an answer or a run in it', SLOW, async () => {
  const page = await open('about:blank');
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  const asked = () => page.evaluate(() => window.asked);
  await page.goto(LESSON);
  expect(await asked()).toBe(0);
  for (const index of [0, 1]) await solve(page.locator('form.exercise').nth(index));
  expect(await asked()).toBe(1);
  await page.goto(`${SITE}lab.html`);
  expect(await asked()).toBe(0);
  await load(page, fileOf({ runs: [runOf('ra', 1, [1])] }));
  expect(await asked()).toBe(1);
});
