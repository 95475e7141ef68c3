// What a figure and the command say when something beneath the engine is missing or fails.
import { spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchHeadlessShell } from '../browser/chromium.js';
import { settled, SITE, useBrowser } from '../browser/pages.js';
import { NODE } from '../cli/run.js';
import { hostFolder, scratchFolder } from './host.js';

/** 64 MiB: enough to start, and too little for ten million draws. */
const LITTLE_MEMORY = '--wasm-max-mem-pages=1024';
const CELLS = [0.5, 1, 2].map((level, i) => ({ level, correct: [64, 76, 92][i], trials: 100 }));
const GREEDY = { model: 'sdt', cells: CELLS, draws: 2_500_000 };

const open = useBrowser(() => launchHeadlessShell([`--js-flags=${LITTLE_MEMORY}`]));

/** A page with two figures. `prelude` runs before our script. */
async function openEmbed({ policy, prelude = () => undefined }) {
  const folder = scratchFolder();
  for (const file of ['ideal-observer.js', 'engine.js']) copyFileSync(join('dist', file), join(folder, file));
  const figure = '<ideal-observer figure="psychometric"></ideal-observer>';
  writeFileSync(join(folder, 'index.html'), `<script src="ideal-observer.js"></script>${figure}${figure}`);
  const host = await hostFolder(folder, (_, reply) => policy && reply.setHeader('Content-Security-Policy', policy));
  const page = await open('about:blank', { viewport: { width: 900, height: 2000 } });
  await page.addInitScript(prelude);
  await page.goto(host.address);
  return { page, figures: await page.locator('ideal-observer').all() };
}

test.each([
  ['no WebAssembly', { prelude: () => delete window.WebAssembly }, /needs WebAssembly, which is missing/],
  ['no workers', { prelude: () => delete window.Worker }, /needs web workers/],
  ['a policy against WebAssembly', { policy: "script-src 'self'; worker-src blob:" }, /allow 'wasm-unsafe-eval'/],
  ['a policy against workers', { policy: "script-src 'self' 'wasm-unsafe-eval'" }, /allow worker-src blob:/],
])('with %s, each figure says what is missing', async (_, conditions, message) => {
  for (const figure of (await openEmbed(conditions)).figures) {
    expect((await settled(figure)).state).toBe('error');
    expect(await figure.getByRole('alert').textContent()).toMatch(message);
  }
});

test('without WebAssembly a lesson still reads', async () => {
  const page = await open('about:blank');
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${SITE}sampling.html`);
  const figure = page.locator('ideal-observer').first();
  await figure.scrollIntoViewIfNeeded();
  expect((await settled(figure)).state).toBe('error');
  expect(await page.locator('article h2').first().isVisible()).toBe(true);
});

/** Lists the page's workers and counts its compilations. */
function watchEngine() {
  Object.assign(window, { workers: [], compiled: 0 });
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => ++window.compiled && compile(bytes);
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      window.workers.push(this);
    }
  };
}

test('a figure whose worker dies says so, and works again with a new worker and the same module', async () => {
  const { page, figures } = await openEmbed({ prelude: watchEngine });
  await Promise.all(figures.map(settled));
  const [figure] = figures;
  const started = await page.evaluate(() => {
    const doomed = [...window.workers];
    const die = () => doomed.forEach((worker) => worker.dispatchEvent(new Event('error')));
    for (const worker of doomed) worker.postMessage = () => setTimeout(die);
    return doomed.length;
  });
  expect(started).toBe(2);
  const stateWith = async (variance) => {
    await figure.evaluate((element, variance) => void (element.parameters = { variance }), variance);
    return (await settled(figure)).state;
  };
  expect(await stateWith(2)).toBe('error');
  expect(await figure.getByRole('alert').textContent()).toMatch(/A worker stopped/);
  expect(await stateWith(3)).toBe('ready');
  expect(await page.evaluate(() => window.compiled)).toBe(1);
});

/** As text, since Vitest rewrites `import`. */
const EXHAUST = `async (address) => {
  const { fit } = await import(address);
  const request = ${JSON.stringify(GREEDY)};
  const refusal = await fit(request).then(() => 'none', (error) => error.message);
  return { refusal, method: (await fit({ ...request, draws: 1000 })).method };
}`;
const RECOVERED = { refusal: 'There is not enough memory for this. Ask for less.', method: 'independence' };

test('in a browser, a call that runs out of memory says so, and the next has a new worker', async () => {
  const { page, figures } = await openEmbed({ prelude: watchEngine });
  await Promise.all(figures.map(settled));
  const before = await page.evaluate(() => window.workers.length);
  expect(await page.evaluate(`(${EXHAUST})('/engine.js')`)).toEqual(RECOVERED);
  expect(await page.evaluate(() => window.workers.length)).toBe(before + 2);
});

const inNode = (flag, program) =>
  JSON.parse(
    spawnSync(
      NODE,
      [flag, '--input-type=module', '-e', `console.log(JSON.stringify(await (${program})('./dist/engine.node.js')))`],
      { encoding: 'utf8' },
    ).stdout,
  );

test('in Node, a call that runs out of memory says so, and the next works', () => {
  expect(inNode(LITTLE_MEMORY, EXHAUST)).toEqual(RECOVERED);
});

test('in Node, a worker whose heap fills is replaced', () => {
  const program = `async (address) => {
    const engine = (await import(address)).engineFor();
    const rows = (count) => new Blob(['level,correct\\n', ...Array.from({ length: count }, (_, k) => new Blob([Array.from({ length: 1e4 }, (_, i) => k + '.' + i + ',1\\n').join('')]))]);
    const refusal = await engine.readDataset({ content: rows(190) }).catch(({ message }) => message);
    return [refusal, (await engine.performance({ model: 'sdt', levels: [0] })).y[0]];
  }`;
  expect(inNode('--max-old-space-size=32', program)).toEqual([expect.stringMatching(/lack of memory/), 0.5]);
});

test('without WebAssembly, the command says so', () => {
  const { status, stderr } = spawnSync(NODE, ['--jitless', 'dist/cli.js', 'simulate', '--model=sdt'], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/needs WebAssembly, which is missing/);
});
