// What the manual points to is there.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { HELP } from '../../web/cli/help.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { PAGES } from './manual.js';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

const inline = ({ tokens }) => tokens.flatMap(({ children }) => children ?? []);
const codeIn = (page) => inline(page).flatMap(({ type, content }) => (type === 'code_inline' ? content : []));
const pageAt = (path) => PAGES.find(({ file }) => file === path);

const linksIn = (page) =>
  [...page.tokens, ...inline(page)]
    .flatMap((token) => token.attrGet('href') ?? /^<img src="([^"]*)/.exec(token.content)?.[1] ?? [])
    .filter((link) => !link.startsWith('https:'));

/** As GitHub names them. */
const anchorsIn = ({ tokens }) =>
  tokens
    .filter((_, i) => tokens[i - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

test.each(PAGES)('the links of $file lead somewhere', (page) => {
  const broken = linksIn(page).filter((link) => {
    const [path, anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(page.file), path) : page.file;
    return !existsSync(target) || (anchor && !anchorsIn(pageAt(target)).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)('the files and npm scripts that $file names exist', (page) => {
  const isPath = (code) => /^(core|wasm|web|tests|docs|\.github)\/[a-z\d_./-]*$/.test(code);
  const isMissingScript = (code) => /^npm run /.test(code) && !Object.hasOwn(scripts, code.split(' ')[2]);
  expect(codeIn(page).filter((code) => (isPath(code) && !existsSync(code)) || isMissingScript(code))).toEqual([]);
});

test("the README's table lists every page", () => {
  const pages = PAGES.map(({ file }) => file).filter((file) => file !== 'README.md');
  expect(linksIn(pageAt('README.md'))).toEqual(expect.arrayContaining(pages));
});

test('the pages on fitting, data and the language have just the options that --help has', () => {
  const optionsIn = (text) => [...new Set(text.match(/--[a-z][a-z-]*/g))].sort();
  const documented = ['docs/fitting.md', 'docs/data.md', 'docs/language.md']
    .flatMap((file) => codeIn(pageAt(file)))
    .join(' ');
  expect(optionsIn(documented)).toEqual(optionsIn(`${HELP} --help --version`));
});

test('the figures that stand for the papers exist', () => {
  const named = codeIn(pageAt('docs/papers.md')).filter((code) => /^[a-z-]+$/.test(code));
  expect(FIGURES.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});
