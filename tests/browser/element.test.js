import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import axe from 'axe-core';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { hostFolder, scratchFolder } from '../hosting/host.js';
import { useBrowser } from './pages.js';

const SLOPE = '<ideal-observer figure="slope"></ideal-observer>';
const SPACER = '<div style="height: 3000px"></div>';

const visit = useBrowser();
let script, origin, page;

beforeAll(async () => {
  const entryPoints = [`${import.meta.dirname}/element.figures.js`];
  [script] = (await build({ entryPoints, bundle: true, write: false, target: 'es2023' })).outputFiles;
});

const hostPage = (main) =>
  `<!doctype html><html lang="en"><title>Host</title><main><h1>Host</h1>${main}</main>
   <script src="ideal-observer.js"></script>`;

/** Opens a page, where `figure` is its first element. */
async function open(html, { state = 'ready', path = '/', clock = false, ...options } = {}) {
  const folder = scratchFolder();
  const files = { 'ideal-observer.js': script.text, 'index.html': hostPage(html), 'framed.html': hostPage(SLOPE) };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  ({ origin } = new URL((await hostFolder(folder)).address));
  page = await visit('about:blank', {
    viewport: { width: 800, height: 800 },
    reducedMotion: 'no-preference',
    ...options,
  });
  if (clock) await page.clock.install({ time: 0 });
  await page.goto(origin + path);
  await page.evaluate(() => (window.figure = document.querySelector('ideal-observer')));
  if (state) await until(state);
  if (clock) await page.clock.pauseAt(5000);
}

const poll = (read) => expect.poll(read);
const inPage = (code) => page.evaluate(code);
const until = (state) => poll(() => inPage('figure.dataset.state')).toBe(state);
const button = (name) => page.getByRole('button', { name, exact: true });
const slider = (name) => page.getByRole('slider', { name, exact: true });
const heightOfFigure = () => inPage('figure.offsetHeight');
const callsMade = () => inPage('gate.calls.map((call) => call.argument)');

async function choose(item, within = page) {
  await within.getByRole('button', { name: 'Figure options' }).click();
  await within.locator('.items').getByRole('button', { name: item }).click();
}

async function saved(item) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(item)]);
  return readFile(await download.path());
}

describe('parameters', () => {
  test('attributes set them, and values are plain data', async () => {
    await open('<ideal-observer figure="slope" line-slope="3" heights="1, 2" shown="false"></ideal-observer>');
    expect(await inPage('figure.parameters')).toMatchObject({ lineSlope: 3, heights: [1, 2], shown: false });
    expect(await inPage('JSON.stringify(figure.values)')).toBe('{"slope":3,"y":[0,3]}');
  });

  test.each(['figure.parameters = { lineSlope: 4 }', 'figure.setAttribute("line-slope", "4")'])(
    'after %s the figure is busy at once, and tells the page when it has redrawn',
    async (change) => {
      await open(SLOPE);
      await inPage(
        'document.addEventListener("redraw", () => (window.heard = [figure.dataset.state, figure.values.slope]))',
      );
      expect(await inPage(`${change}; figure.dataset.state`)).toBe('busy');
      await poll(() => inPage('window.heard')).toEqual(['ready', 4]);
    },
  );

  test('every kind of control sets its parameter, and Reset returns to the attributes', async () => {
    await open('<ideal-observer figure="slope" line-slope="3"></ideal-observer>');
    const before = await inPage('figure.parameters');
    await slider('Slope').press('ArrowRight');
    await page.getByRole('spinbutton', { name: 'Heights, first' }).fill('42');
    await page.getByRole('radio', { name: 'Truth' }).check();
    await page.getByRole('checkbox').uncheck();
    await button('New random draw').click();
    await page.getByText('More').click();
    await slider('Gain').press('End');
    const after = await inPage('figure.parameters');
    expect(after).toMatchObject({ lineSlope: 3.1, heights: [42, 6], colour: 'truth', shown: false, gain: 100 });
    expect(after.seed).not.toBe(1);
    await choose('Reset');
    expect(await inPage('figure.parameters')).toEqual(before);
  });

  test('the handle of a parameter that does nothing is disabled, and says why', async () => {
    await open('<ideal-observer figure="resting" shown="false"></ideal-observer>');
    const grip = slider('End of the line');
    expect(await grip.isDisabled()).toBe(true);
    expect(await grip.evaluate((one) => one.ariaDescribedByElements[0].innerText)).toBe('Needs the line.');
  });

  test('a lock disables the control and the handle', async () => {
    await open('<ideal-observer figure="slope" lock="line-slope,seed"></ideal-observer>');
    for (const locked of [slider('Slope'), slider('End of the line'), button('New random draw')]) {
      expect(await locked.isDisabled()).toBe(true);
    }
    await slider('End of the line').press('ArrowUp');
    expect(await inPage('figure.parameters.lineSlope')).toBe(2);
    expect(await slider('Heights, second').isDisabled()).toBe(false);
  });

  test('a property set before the script loads is kept, and loading it twice is harmless', async () => {
    const early = '<script>document.querySelector("ideal-observer").parameters = { lineSlope: 5 }</script>';
    await open(`${SLOPE}${early}<script src="ideal-observer.js"></script>`);
    expect(await inPage('figure.values.slope')).toBe(5);
  });
});

describe('errors', () => {
  test('a bad attribute is named in place, until it is mended', async () => {
    await open('<ideal-observer figure="slope" line-slope="-1" seed="7"></ideal-observer>', { state: 'error' });
    expect(await page.getByRole('alert').innerText()).toBe(
      'Slope (line-slope) must be a number from 0 to 10, not “-1”.',
    );
    await inPage('figure.setAttribute("line-slope", "1")');
    await until('ready');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('an unknown figure lists the known ones', async () => {
    await open('<ideal-observer figure="slop"></ideal-observer>', { state: 'error' });
    expect(await page.getByRole('alert').innerText()).toContain('slope, stream, steps');
    await inPage('figure.setAttribute("figure", "slope")');
    await until('ready');
  });

  test('a bad value, typed or set, changes nothing', async () => {
    await open(SLOPE);
    const field = page.getByRole('spinbutton', { name: 'Slope' });
    await field.fill('11');
    await field.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('“11”');
    expect(await field.inputValue()).toBe('2');
    await inPage('figure.parameters = { seed: 9, slant: 1 }');
    expect(await page.getByRole('alert').innerText()).toContain('no parameter “slant”');
    expect(await inPage('figure.parameters')).toMatchObject({ lineSlope: 2, seed: 1 });
  });

  test('a failed computation shows its message as text, and the next change recovers', async () => {
    await open(SLOPE);
    await inPage('figure.parameters = { lineSlope: 7 }');
    await until('error');
    expect(await page.getByRole('alert').innerText()).toBe('Seven is <b>unlucky</b>.');
    expect(await inPage('figure.values')).toBeUndefined();
    await slider('End of the line').press('ArrowUp');
    await until('ready');
  });
});

describe('scheduling', () => {
  test('changes coalesce behind a pending result, which is drawn before the newest starts', async () => {
    await open(SLOPE, { clock: true });
    await inPage('gate.isShut = true; for (const lineSlope of [3, 4, 5]) figure.parameters = { lineSlope }');
    await inPage('gate.release()');
    expect(await inPage('[figure.values.slope, figure.dataset.state]')).toEqual([3, 'busy']);
    await inPage('gate.release()');
    expect(await inPage('[figure.values.slope, figure.dataset.state]')).toEqual([5, 'ready']);
    expect(await callsMade()).toEqual([2, 3, 5]);
  });

  test('a slow, outdated computation is abandoned once the changes pause', async () => {
    await open(SLOPE);
    await inPage('gate.isShut = true; for (const lineSlope of [3, 4]) figure.parameters = { lineSlope }');
    await poll(callsMade).toEqual([2, 3, 4]);
    expect(await inPage('gate.calls[1].signal.aborted')).toBe(true);
  });

  test('a stream draws as it goes, can be stopped and runs again, all at one height', async () => {
    await open('<ideal-observer figure="stream"></ideal-observer>');
    const height = await heightOfFigure();
    await inPage('gate.isShut = true; figure.parameters = { seed: 2 }');
    await inPage('gate.release()');
    expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('25');
    expect(await heightOfFigure()).toBe(height);
    await button('Stop').click();
    expect(await inPage('[figure.dataset.state, gate.calls.at(-1).signal.aborted]')).toEqual(['ready', true]);
    await inPage('gate.isShut = false');
    await button('Run again').click();
    await poll(() => inPage('figure.values')).toEqual({ progress: 1, seed: 2 });
    await until('ready');
  });

  test('Stop, pressed before there is anything to show, stops at the first result', async () => {
    await open('<ideal-observer figure="stream"></ideal-observer>');
    await inPage('gate.isShut = true; figure.parameters = { seed: 2 }');
    await button('Stop').click();
    await inPage('gate.release()');
    expect(await inPage('[figure.dataset.state, figure.values]')).toEqual(['ready', { progress: 0.25, seed: 2 }]);
  });

  test.each([360, 800])('at %i pixels a figure waits to be seen, and is already its final height', async (width) => {
    await open(SPACER + SLOPE, { state: 'busy', viewport: { width, height: 600 } });
    const height = await heightOfFigure();
    expect(await callsMade()).toEqual([]);
    await inPage('figure.scrollIntoView()');
    await until('ready');
    expect(await heightOfFigure()).toBe(height);
    expect(await inPage('document.documentElement.scrollWidth')).toBe(width);
  });

  test('of many figures that were passed, the first gives up its pixels, and has them again when seen or printed', async () => {
    await open(`${SLOPE}${SPACER}`.repeat(10));
    const picture = () => inPage('figure.shadowRoot.querySelector("canvas").toDataURL()');
    const original = await picture();
    for (const back of ['figure.scrollIntoView()', 'dispatchEvent(new Event("beforeprint"))']) {
      for (const other of (await page.locator('ideal-observer').all()).slice(1)) {
        await other.scrollIntoViewIfNeeded();
        await poll(() => other.locator('canvas').evaluate(({ hidden, width }) => !hidden && width > 0)).toBe(true);
        await inPage('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
      }
      await poll(picture).toBe('data:,');
      await inPage(back);
      await poll(picture).toBe(original);
      await inPage('figure.scrollIntoView()');
      await inPage('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
    }
  });

  test('start() draws an unseen figure; removal aborts its work, and return resumes it', async () => {
    await open(SPACER + SLOPE, { state: 'busy' });
    await inPage('figure.start()');
    await until('ready');
    await inPage('gate.isShut = true; figure.parameters = { lineSlope: 3 }');
    expect(await inPage('figure.remove(); gate.calls.at(-1).signal.aborted')).toBe(true);
    await inPage('gate.isShut = false; document.body.prepend(figure)');
    await poll(() => inPage('figure.values.slope')).toBe(3);
  });
});

describe('handles', () => {
  test('a handle stays under the pointer, as the axes hold still until it is let go', async () => {
    await open(SLOPE);
    const centre = async () => {
      const { x, y, width, height } = await slider('End of the line').boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const { x, y } = await centre();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 80, { steps: 8 });
    await until('ready');
    expect(await inPage('figure.values.slope')).toBeGreaterThan(3.5);
    expect(Math.abs((await centre()).y - (y - 80))).toBeLessThan(3);
    await page.mouse.up();
    await poll(async () => (await centre()).y).toBeGreaterThan(y - 40);
  });

  test('a finger drags a handle on a phone without scrolling the page', async () => {
    await open(SLOPE + SPACER, { viewport: { width: 360, height: 700 }, hasTouch: true });
    const { x, y } = await slider('Heights, second').boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (const [type, rise] of [
      ['touchStart', 0],
      ['touchMove', 50],
      ['touchMove', 100],
    ]) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 12, y: y + 12 - rise }] });
    }
    await poll(() => inPage('figure.parameters.heights[1]')).toBeGreaterThan(45);
    expect(await inPage('scrollY')).toBe(0);
  });

  test('arrow keys move one entry of a list, and the sentence is announced once it settles', async () => {
    await open(SLOPE, { clock: true });
    for (const key of ['ArrowUp', 'ArrowUp', 'PageUp']) await slider('Heights, second').press(key);
    expect(await inPage('figure.parameters.heights')).toEqual([3, 18]);
    await slider('End of the line').press('ArrowDown');
    expect(await page.locator('#sentence').innerText()).toBe('The slope is 1.9.');
    expect(await page.locator('[aria-live]').textContent()).toBe('');
    await page.clock.runFor(1000);
    expect(await page.locator('[aria-live]').textContent()).toBe('The slope is 1.9.');
  });
});

describe('playheads and views', () => {
  const STEPS = '<ideal-observer figure="steps"></ideal-observer>';
  const step = () => inPage('figure.parameters.step');

  test('a playhead plays on screen, and rests off screen and when paused', async () => {
    await open(STEPS + SPACER, { state: null });
    const restsWithin = async () => {
      const before = await step();
      await page.waitForTimeout(300);
      return (await step()) === before;
    };
    await button('Play').click();
    await poll(step).toBeGreaterThan(1);
    await inPage('scrollTo(0, 2000)');
    await poll(restsWithin).toBe(true);
    await inPage('scrollTo(0, 0)');
    await poll(restsWithin).toBe(false);
    await button('Pause').click();
    expect(await restsWithin()).toBe(true);
  });

  test('it waits to be played or stepped', async () => {
    await open(STEPS);
    expect(await button('Play').isVisible()).toBe(true);
    for (const name of ['Step forward', 'Step forward', 'Step back']) await button(name).click();
    expect(await step()).toBe(1);
  });

  test("a figure's own view sets state that no link carries, and with no panels there is no plot", async () => {
    await open(STEPS);
    await button('Take a note').click();
    expect(await page.getByText('Noted').evaluate((note) => getComputedStyle(note).fontStyle)).toBe('italic');
    expect(await page.locator('.surface').isVisible()).toBe(false);
    await choose('Embed');
    expect(await page.getByRole('textbox').inputValue()).toContain(STEPS);
  });
});

describe('the menu', () => {
  test("a link holds what was changed, and sets the figure on the host's page", async () => {
    await open(SLOPE, { permissions: ['clipboard-read', 'clipboard-write'], path: '/#section' });
    await inPage('figure.parameters = { lineSlope: 4, heights: [7, 8] }');
    await choose('Copy link');
    await page.getByText('Link copied').waitFor();
    expect(await inPage('navigator.clipboard.readText()')).toBe(`${origin}/#figure=slope&line-slope=4&heights=7,8`);
    await page.close();
    const host = '<ideal-observer figure="slope" heights="1,1" lock="heights"></ideal-observer>';
    await open(SPACER + host, { path: '/#figure=slope&line-slope=4&heights=7,8' });
    expect(await inPage('figure.parameters')).toMatchObject({ lineSlope: 4, heights: [1, 1] });
  });

  test('the embed code names the script, the changes and the locks', async () => {
    await open('<ideal-observer figure="slope" colour="truth" lock="seed"></ideal-observer>');
    await choose('Embed');
    expect(await page.getByRole('textbox').inputValue()).toBe(
      `<script src="${origin}/ideal-observer.js"></script>\n` +
        '<ideal-observer figure="slope" colour="truth" lock="seed"></ideal-observer>',
    );
  });

  test('saved pictures are wide and white, even from a dark phone', async () => {
    await open(SLOPE, { colorScheme: 'dark', viewport: { width: 360, height: 700 } });
    expect((await saved('Save as PNG')).readUInt32BE(16)).toBe(2400);
    const svg = String(await saved('Save as SVG'));
    const words = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('svg').textContent;
    expect(await page.evaluate(words, svg)).toContain('Line <1>');
    expect(svg).toMatch(/<rect width="800" height="\d+" fill="#ffffff"\/>.*data:image\/png/s);
  });

  test('the numbers show as a table that follows the figure, and save as CSV', async () => {
    await open(SLOPE);
    await choose('Show the numbers');
    await inPage('figure.parameters = { lineSlope: 4 }');
    expect(await page.getByRole('columnheader').allInnerTexts()).toEqual(['Time', 'Height']);
    expect(await page.getByRole('cell').allInnerTexts()).toEqual(['0', '0', '1', '4']);
    expect(String(await saved('Save as CSV'))).toContain('left,Line <1>,Time,Height,1,4,\n');
  });

  test('in a sandbox, the link and the files are there to copy by hand', async () => {
    await open('<iframe src="/framed" sandbox="allow-scripts" width="700" height="700"></iframe>', { state: null });
    const frame = page.frameLocator('iframe');
    await frame.locator('[data-state=ready]').waitFor();
    await choose('Copy link', frame);
    expect(await frame.getByRole('textbox').inputValue()).toBe(`${origin}/framed#figure=slope`);
    await choose('Save as CSV', frame);
    await poll(() => frame.getByRole('textbox').inputValue()).toMatch(/^panel,series/);
  });
});

describe('appearance', () => {
  test.each([
    ['light', 800],
    ['dark', 360],
  ])('axe finds nothing in the %s theme at %i pixels, with everything open', async (colorScheme, width) => {
    const others = '<ideal-observer figure="steps"></ideal-observer><ideal-observer figure="none"></ideal-observer>';
    await open(SLOPE + others, { colorScheme, viewport: { width, height: 1400 }, reducedMotion: 'reduce' });
    const first = page.locator('ideal-observer').first();
    await page.getByText('More').click();
    await choose('Show the numbers', first);
    await button('Figure options').last().click();
    await inPage(axe.source);
    const { violations } = await inPage('axe.run({ rules: { "target-size": { enabled: true } } })');
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  });

  test('the canvas has a pixel for each of the screen, and follows the theme', async () => {
    await open(SLOPE, { deviceScaleFactor: 2 });
    const canvas = page.locator('canvas');
    const corner = () => canvas.evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0]);
    expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBe(2);
    expect(await corner()).toBe(255);
    await page.emulateMedia({ colorScheme: 'dark' });
    await poll(corner).toBeLessThan(50);
  });

  test("the host's styles change nothing inside", async () => {
    await open(SLOPE);
    const height = await heightOfFigure();
    await page.addStyleTag({
      content: '* { font: 40px/3 serif; letter-spacing: 5px; white-space: pre; direction: rtl }',
    });
    expect(await heightOfFigure()).toBe(height);
  });

  test('with `fill`, the plot grows to fill the frame', async () => {
    await open('<ideal-observer figure="slope" fill></ideal-observer>', { viewport: { width: 800, height: 900 } });
    expect(await heightOfFigure()).toBe(900);
    expect((await page.locator('canvas').boundingBox()).height).toBeGreaterThan(500);
  });
});
