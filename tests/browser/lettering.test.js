// In a frame of any size, the words on a figure are whole and clear of each other.
import { expect, test } from 'vitest';
import { FIGURES } from '../../web/page/figures.ts';
import { fitEyes, press } from './figures/fit-files.js';
import { SITE, useBrowser } from './pages.js';

const open = useBrowser();
const FRAMES = [
  { width: 900, height: 720 },
  { width: 640, height: 480 },
  { width: 360, height: 640 },
];

/** In the page: keeps on each canvas the words of its latest picture, with the box that each one inks. */
function recordWords() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, resetTransform } = prototype;
  prototype.resetTransform = function () {
    this.canvas.words = [];
    resetTransform.call(this);
  };
  prototype.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    const [a, b] = [
      { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
      { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
    ].map((corner) => this.getTransform().transformPoint(corner));
    this.canvas.words?.push({ text, ...new DOMRect(a.x, a.y, b.x - a.x, b.y - a.y).toJSON() });
    fillText.call(this, text, x, y);
  };
}

/** In the page, once it has been painted at its new size. */
async function faultsOf(canvas) {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { words, width, height } = canvas;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isCut = ({ text, left, top, right, bottom }) =>
    (text.endsWith('…') && !text.endsWith('ing…')) || Math.min(left, top, width - right, height - bottom) < -1;
  if (words.length === 0) return ['No words'];
  return words.flatMap((one, i) => [
    ...(isCut(one) ? [`“${one.text}” is cut`] : []),
    ...words.slice(0, i).flatMap((other) => (meet(one, other) ? `“${one.text}” is on “${other.text}”` : [])),
  ]);
}

async function openRecording() {
  const page = await open('about:blank');
  await page.addInitScript(recordWords);
  return page;
}

async function expectClearWords(page, id, name = id) {
  const canvas = page.locator(`ideal-observer[fill][figure=${id}] .surface canvas`);
  await canvas.waitFor();
  for (const frame of FRAMES) {
    await page.setViewportSize(frame);
    expect.soft(await canvas.evaluate(faultsOf), `${name} at ${frame.width} by ${frame.height}`).toEqual([]);
  }
}

test('the words on every lesson’s figures are whole and apart', { timeout: 300_000 }, async () => {
  const page = await openRecording();
  for (const { id } of FIGURES.filter(({ id }) => id !== 'fit' && id !== 'experiment')) {
    await page.goto(`${SITE}index.html#figure=${id}`);
    await expectClearWords(page, id);
  }
});

test('the words in each view of a fit are whole and apart', async () => {
  const page = await openRecording();
  await page.goto(`${SITE}index.html#figure=fit`);
  await fitEyes(page, ['left', 'right']);
  for (const view of ['Overlaid', 'Side by side', 'All groups', 'Curve', 'Posteriors', 'Pairs', 'Check', 'Priors']) {
    await press(page, view);
    await expectClearWords(page, 'fit', view);
  }
});
