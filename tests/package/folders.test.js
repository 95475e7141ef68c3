// The shape of the repository: small folders, and no circle of imports in web/.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';

const FILES = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { encoding: 'utf8' })
  .split('\n')
  .filter(existsSync);

/** Imports of types count too. */
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/\b(?:from |import |import\()'(\.[^']+)'/g)].map(([, path]) => [
    file,
    join(dirname(file), path),
  ]);

/** Cuts two paths off where they part, so that an import between folders counts as one between those folders. */
function asSiblings([from, to]) {
  const paths = [from.split('/'), to.split('/')];
  const depth = paths[0].findIndex((name, i) => name !== paths[1][i]) + 1;
  return paths.map((names) => names.slice(0, depth).join('/'));
}

/** The imports that remain once those which start or end a chain have been taken away, again and again. */
function inCircles(imports) {
  const pairs = imports.map(asSiblings);
  const [importers, imported] = [0, 1].map((side) => new Set(pairs.map((pair) => pair[side])));
  const left = imports.filter((_, i) => imported.has(pairs[i][0]) && importers.has(pairs[i][1]));
  return left.length < imports.length ? inCircles(left) : left.map((pair) => pair.join(' imports '));
}

test('no files or folders of web/ import each other in a circle', () => {
  const imports = FILES.filter((file) => /^web\/.*\.ts$/.test(file)).flatMap(importsOf);
  expect(imports.length).toBeGreaterThan(1000);
  expect(inCircles(imports)).toEqual([]);
});

test.each([
  ['files', ['a/x.ts a/y.ts', 'a/y.ts a/z.ts', 'a/z.ts a/x.ts']],
  ['folders', ['a/x.ts b/x.ts', 'b/y.ts a/y.ts']],
])('a circle of %s is found, and the imports around it are not blamed', (_, circle) => {
  const imports = ['main.ts a/x.ts', ...circle, 'a/x.ts words/t.ts'].map((pair) => pair.split(' '));
  expect(inCircles(imports)).toEqual(circle.map((pair) => pair.replace(' ', ' imports ')));
});

test('no folder holds more than 30 files', () => {
  const folders = FILES.map(dirname);
  const sizes = [...new Set(folders)].map((folder) => [folder, folders.filter((other) => other === folder).length]);
  expect(sizes.length).toBeGreaterThan(50);
  expect(sizes.filter(([, size]) => size > 30)).toEqual([]);
});
