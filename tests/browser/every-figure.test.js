// What holds for any figure, derived from the list of them.
import { randomLcg } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { FIGURES } from '../../web/page/figures.ts';
import { attributeOf, publicEntries } from '../../web/figures/parameters.ts';
import { accessibilityFaults, NARROWEST, openFigure, useBrowser } from './pages.js';

const open = useBrowser();
const SLOW = 300_000;
const RANDOM_CHANGES = 20;
const LONGEST_PAUSE_MS = 30;

function otherValues({ kind, value, range, options }) {
  if (kind === 'slider' || kind === 'playhead') return [range.min, range.max].filter((end) => end !== value);
  if (kind === 'numbers') return [range.min, range.max].map((end) => value.map(() => end));
  if (kind === 'choice') return Object.keys(options).filter((key) => key !== value);
  if (kind === 'toggle') return [!value];
  return kind === 'seed' ? [value + 1] : [];
}

function valuesOutside({ kind, value, range }) {
  if (!range) return ['constructor'];
  const beyond = [range.min - range.step, range.max + range.step, NaN];
  return kind === 'numbers' ? beyond.map((entry) => value.with(0, entry)) : beyond;
}

/** Half are ends of a range, since faults gather where several ends meet. */
function randomValue(parameter, random) {
  const { kind, value, range } = parameter;
  const others = [...otherValues(parameter), value];
  if (!range || random() < 0.5) return others[Math.floor(random() * others.length)];
  const within = () =>
    range.nudge(range.snap(range.min + random() * (range.max - range.min)), -Math.floor(9 * random()));
  return kind === 'numbers' ? value.map(within) : within();
}

/** In the page: lists in `window.faults` whatever is wrong with each redraw. */
function watchRedraws(element) {
  const thumbnail = new OffscreenCanvas(200, 200).getContext('2d', { willReadFrequently: true });
  // Axes and words are grey, so colour is a mark.
  function hasColour() {
    const canvas = element.shadowRoot.querySelector('.surface:not([hidden]) canvas');
    if (!canvas) return false;
    thumbnail.reset();
    thumbnail.drawImage(canvas, 0, 0, 200, 200);
    const { data } = thumbnail.getImageData(0, 0, 200, 200);
    const spread = (at) => Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 1] - data[at + 2]);
    for (let at = 0; at < data.length; at += 4) if (data[at + 3] > 32 && spread(at) > 30) return true;
    return false;
  }
  const hadColour = hasColour();
  const note = (fault) => window.faults.push(`${fault} at ${JSON.stringify(element.parameters)}`);
  function findNaN(values) {
    for (const key of Array.isArray(values) ? values.keys() : Object.keys(values)) {
      if (Number.isNaN(values[key])) note(`NaN in ${key}`);
      else if (values[key] && typeof values[key] === 'object') findNaN(values[key]);
    }
  }
  window.faults = [];
  window.inspect = () => {
    findNaN({ values: element.values });
    const words = element.shadowRoot.textContent;
    if (element.dataset.state === 'error' || /NaN|undefined|Infinity/.test(words)) note(words.replace(/\s+/g, ' '));
    else if (element.dataset.state === 'ready' && hadColour && !hasColour()) note('A blank plot');
  };
  element.addEventListener('redraw', window.inspect);
}

/** In the page: sets parameters, and waits only for the first redraw, so a long computation need not run to its end. */
async function firstRedraw(element, changes) {
  element.parameters = changes;
  while (element.dataset.state === 'busy') {
    const redrawn = new Promise((resolve) => element.addEventListener('redraw', () => resolve(true), { once: true }));
    if (await Promise.race([redrawn, new Promise((resolve) => setTimeout(resolve, 100))])) break;
  }
  await element.updateComplete;
  if (element.dataset.state === 'error') window.inspect();
  return element.parameters;
}

async function changeQuickly(element, steps) {
  for (const { changes, pause } of steps) {
    element.parameters = changes;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (element.dataset.state === 'error') window.inspect();
  }
}

async function refusalOf(element, changes) {
  const before = JSON.stringify(element.parameters);
  element.parameters = changes;
  await element.updateComplete;
  return before === JSON.stringify(element.parameters) && element.shadowRoot.querySelector('[role=alert]')?.textContent;
}

const untimed = (values) => JSON.stringify(values, (key, value) => (key === 'seconds' ? undefined : value), 1);

describe.each(FIGURES)('$id', ({ id, parameters }) => {
  const entries = publicEntries(parameters);
  const defaults = Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
  const openNarrow = () => openFigure(open, id, '', { viewport: NARROWEST, colorScheme: 'dark' });
  let fresh;

  test(
    'opens alone by its link, reflows, passes axe, and refuses a value beyond each range',
    { timeout: SLOW },
    async () => {
      const { page, element, values } = await openNarrow();
      fresh = values;
      await element.locator('details.more').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      expect.soft(await accessibilityFaults(page)).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(NARROWEST.width);
      // A grip is bound to a parameter, so each drag has a field in which to type instead.
      const typed = await element.locator('[data-parameter]:has(input[type=number])').count();
      expect(typed).toBe(entries.filter(([, { range }]) => range).length);
      // A locator would be looked up again for each value, at five times the cost.
      const handle = await element.elementHandle();
      for (const [name, parameter] of entries) {
        for (const value of valuesOutside(parameter)) {
          const refusal = await handle.evaluate(refusalOf, { [name]: value });
          expect(refusal).toContain(`(${attributeOf(name)}) must be ${parameter.expects}`);
        }
      }
    },
  );

  test(
    'draws at each end of each control and under fast random input, and ends as a fresh figure does',
    { timeout: SLOW },
    async () => {
      fresh ??= (await openNarrow()).values;
      // With another seed, so that nothing kept from the start can pass for the result at the end.
      const seeds = entries.filter(([, { kind }]) => kind === 'seed').map(([name]) => `${attributeOf(name)}=77`);
      const { page, element, change } = await openFigure(open, id, seeds.join('&'));
      const handle = await element.elementHandle();
      await handle.evaluate(watchRedraws);
      for (const [name, parameter] of entries) {
        for (const value of otherValues(parameter)) {
          expect((await handle.evaluate(firstRedraw, { ...defaults, [name]: value }))[name]).toEqual(value);
        }
      }
      const random = randomLcg(1);
      const step = () => ({
        changes: Object.fromEntries(
          entries.filter(() => random() < 0.5).map(([name, parameter]) => [name, randomValue(parameter, random)]),
        ),
        pause: LONGEST_PAUSE_MS * random(),
      });
      await handle.evaluate(changeQuickly, [...Array.from({ length: RANDOM_CHANGES }, step), { changes: defaults }]);
      expect.soft(untimed(await change({}))).toBe(untimed(fresh));
      expect(await page.evaluate(() => window.faults.slice(0, 3))).toEqual([]);
    },
  );
});
