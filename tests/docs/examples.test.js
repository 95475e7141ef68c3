// Runs every fenced block of the manual. One that no runner takes is a failure, so none goes untested.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { engineFor } from '../../dist/engine.node.js';
import { score } from '../../docs/example/score.ts';
import { catalogueOf } from '../../web/build/site/catalogue.ts';
import { pose } from '../../web/figures/exercise.ts';
import { loadRun } from '../../web/figures/experiment-runs/store.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { settled, SITE, useBrowser } from '../browser/pages.js';
import { cli } from '../cli/run.js';
import { hostFolder } from '../hosting/host.js';
import { build, lesson } from '../lessons/tutorial.js';
import { EXAMPLES, fencesIn, parse } from './manual.js';
import { readersProject } from './project.js';

/** Commands that can't be run from here. Of another platform's file, only the HTML or the link inside is run. */
const NOT_RUN = [
  [/^npm (start|test|run test:quick)\b/, 'sets up the toolchain, and is what runs this test'],
  [/^(emcmake )?cmake /, 'compiles the core, which `npm test` has done with the same presets'],
  [/^(mkdir \.\.\/de|msginit )/, "needs gettext's tools, and writes outside the folder"],
  [/^npm run translate /, 'builds the whole site again, as tests/words/pseudo-language.test.js does'],
];

const open = useBrowser();
const linesOf = (text) => text.trim().split('\n');
const commandsIn = (text) => linesOf(text.replaceAll('\\\n', ''));

function succeeds(program, args, project) {
  const { status, stdout, stderr } = spawnSync(program, args, project);
  expect({ status, stderr }, args.at(-1)).toEqual({ status: 0, stderr: '' });
  expect(stdout, args.at(-1)).not.toMatch(/NaN|undefined|not fitted/);
  return stdout;
}

async function serves(command, project) {
  const server = spawn('sh', ['-c', `exec ${command}`], project);
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  expect(await (await fetch(address)).text()).toContain('<ideal-observer');
}

async function shell({ text }) {
  const project = readersProject();
  for (const command of commandsIn(text).filter((line) => !NOT_RUN.some(([pattern]) => pattern.test(line)))) {
    if (/ serve\b/.test(command)) await serves(command, project);
    else succeeds('sh', ['-c', command], project);
  }
}

function nodeModule({ text }) {
  expect(succeeds('node', ['--input-type=module', '--eval', text], readersProject())).toMatch(/\d/);
}

async function showsFigures(page) {
  const element = page.locator('ideal-observer:visible').first();
  await element.scrollIntoViewIfNeeded();
  expect((await settled(element)).state).toBe('ready');
  expect(await page.getByRole('alert').filter({ visible: true, hasText: /\S/ }).allTextContents()).toEqual([]);
  return element;
}

const SCRIPT = '<script src="ideal-observer.js"></script>';
const ELEMENT = '<ideal-observer figure="psychometric"></ideal-observer>';

function folderWithPage(markup) {
  const { cwd } = readersProject();
  writeFileSync(join(cwd, 'index.html'), `<!doctype html>${markup}`);
  return cwd;
}

async function html({ text }) {
  const page = await open(pathToFileURL(join(folderWithPage(text), 'index.html')).href);
  return showsFigures(page);
}

async function pageScript({ text }) {
  const element = await html({ text: SCRIPT + ELEMENT });
  const page = element.page();
  await Promise.all([page.waitForEvent('console'), page.addScriptTag({ content: text })]);
  await showsFigures(page);
}

async function links({ text }) {
  for (const link of linesOf(text)) await showsFigures(await open(SITE + link));
}

/** A policy that allows fonts is for the site's own pages; any other is for the element in a bare page. */
async function policy({ text }) {
  const [folder, path] = text.includes('font-src')
    ? ['dist/site', 'two-alternative-task.html']
    : [folderWithPage(SCRIPT + ELEMENT), ''];
  const { address } = await hostFolder(folder, (_, reply) => reply.setHeader('Content-Security-Policy', text.trim()));
  await showsFigures(await open(address + path, { serviceWorkers: 'block' }));
}

async function lessonText({ text }) {
  const engine = engineFor();
  const book = { exercises: [score], pose: (exercise) => pose(engine, exercise, 1) };
  const built = await build({ '01-first.md': lesson(text) }, '', catalogueOf(FIGURES, engine), book);
  expect(built['site/first.html']).toMatch(/<ideal-observer|data-exercise="score"/);
  expect(built['site/first.html']).not.toContain(':::');
}

async function otherPlatform({ text }) {
  const [inner] = fencesIn(parse(text));
  const [, link] = /^\{iframe\} .*\/(\S+)$/.exec(inner.language) ?? [];
  await (link ? links({ text: link }) : html({ text: SCRIPT + inner.text }));
}

const SOURCES = readdirSync('docs/example').map((name) => readFileSync(`docs/example/${name}`, 'utf8'));

/** Those files are compiled with the rest, and run here or by the `example` tests of the core and the browser. */
const quotesExample = ({ text }) => expect(SOURCES).toContainEqual(expect.stringContaining(text));

function table({ text }) {
  const { fits, skippedRows } = JSON.parse(cli(['fit', '-', '--model=sdt', '--json'], text).stdout);
  expect([fits[0].data.trials, skippedRows]).toEqual([linesOf(text).length - 1, 0]);
}

function storedRun({ text }) {
  const run = JSON.parse(text);
  vi.stubGlobal('localStorage', { getItem: (key) => key === `ideal-observer:run:${run.id}` && text });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(loadRun(run.id)).toEqual(run);
}

/** The first whose language and pattern both match. */
const RUNNERS = [
  ['sh', /./, shell],
  ['js', /^import /, nodeModule],
  ['js', /\bdocument\./, pageScript],
  ['html', /<ideal-observer/, html],
  ['markdown', /^:::/, lessonText],
  ['markdown', /```\{/, otherPlatform],
  ['ts', /./, quotesExample],
  ['cpp', /./, quotesExample],
  ['jags', /./, quotesExample],
  ['csv', /./, table],
  ['json', /"design"/, storedRun],
  ['', /^\S+\.html#/, links],
  ['', /^default-src /, policy],
];

test.each(EXAMPLES)('the example at $file:$line works', { timeout: 240_000 }, async (example) => {
  const [, , run] =
    RUNNERS.find(([language, shape]) => language === example.language && shape.test(example.text)) ?? [];
  expect(run, 'No runner takes this kind of block. Add one to RUNNERS.').toBeDefined();
  await run(example);
});

test.each(NOT_RUN)('the manual still shows %s, which is not run because it %s', (pattern) => {
  const commands = EXAMPLES.flatMap(({ language, text }) => (language === 'sh' ? commandsIn(text) : []));
  expect(commands).toContainEqual(expect.stringMatching(pattern));
});

test("the example exercise's answer is Φ(1/√2) at a variance of 1, and its mistake Φ(1)", async () => {
  const { answer, mistakes } = await score.solve(engineFor(), { variance: 1 });
  expect(answer).toBeCloseTo(0.76025, 5);
  expect(mistakes['one-place']).toBeCloseTo(0.84134, 5);
});

test('the example of tagged words gives whole sentences', async () => {
  const { leftOut, progress } = await import('../../docs/example/words.ts');
  expect([progress(2, 9), leftOut(1), leftOut(1200)]).toEqual([
    'Trial 2 of 9',
    '1 trial was left out.',
    '1,200 trials were left out.',
  ]);
});
