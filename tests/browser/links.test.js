import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIGURES } from '../../web/page/figures.ts';
import { attributeOf, publicEntries } from '../../web/figures/parameters.ts';
import { settled, SITE, useBrowser } from './pages.js';

const open = useBrowser();
const ODD = [
  '',
  '%',
  '%E0%A4',
  '%00',
  '-0',
  '1e999',
  '1e-999',
  '0x10',
  '1,2',
  'null',
  '__proto__',
  '<img src=x>',
  '9'.repeat(400),
];
const text = fc.oneof(fc.constantFrom(...ODD), fc.string({ maxLength: 6 }), fc.nat(5).map(String));

const links = fc.constantFrom(...FIGURES).chain(({ id, parameters }) => {
  const own = publicEntries(parameters).map(([name]) => attributeOf(name));
  const name = fc.oneof(
    fc.constantFrom(...own),
    fc.constantFrom(...own, 'lock', 'hide', 'prompt', 'v', 'figure', 'onclick'),
    text,
  );
  return fc
    .tuple(fc.array(fc.tuple(name, text), { minLength: 1, maxLength: 3 }), fc.nat(3))
    .map(
      ([pairs, cut]) => `#figure=${[id, ...pairs.map((pair) => pair.join('='))].join('&').slice(0, -cut || undefined)}`,
    );
});

test('a broken link shows its figure or a message of ours, and never markup', { timeout: 300_000 }, async () => {
  const page = await open(`${SITE}index.html`);
  const follow = (link) =>
    new Promise((resolve) => {
      addEventListener('hashchange', () => resolve(), { once: true });
      location.hash = link;
    });
  for (const link of new Set(await fc.sample(links, { seed: 1, numRuns: 60 }))) {
    await page.evaluate(follow, link);
    const [stage, figure] = [page.locator('main.stage'), page.locator('main.stage > ideal-observer')];
    const isDrawn = (await figure.count()) > 0 && (await settled(figure)).state === 'ready';
    const messages = await stage.getByRole('alert').allTextContents();
    if (!isDrawn) expect(messages.at(-1), link).toMatch(/must be|There is no figure|This link is/);
    expect(await stage.locator('img, [onclick]').count(), link).toBe(0);
  }
});
