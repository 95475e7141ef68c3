import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workbook } from '../data/workbook.js';
import { scratchFolder } from '../hosting/host.js';
import { NODE } from './run.js';

const CLI = resolve('dist/cli.js');
const COUNTS = 'who,level,correct,total\n"a, b",0.5,64,100\n"a, b",1,76,100\n"a, b",2,92,100\n';
const FIT = 'io fit --model=sdt --by=who';

/** A folder with these files and `a.csv`, and a shell there in which `io` is the command. */
function folderWith(files = {}) {
  const folder = scratchFolder();
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries({ 'a.csv': COUNTS, ...files })) writeFileSync(path(name), content);
  const read = (name) => readFileSync(path(name), 'utf8');
  return {
    path,
    read,
    contents: () =>
      Object.fromEntries(readdirSync(folder).map((name) => [name, lstatSync(path(name)).isFile() && read(name)])),
    shell: (line) =>
      spawnSync('bash', ['-c', `set -o pipefail; io() { "$NODE" "$CLI" "$@"; }; ${line}`], {
        cwd: folder,
        env: { ...process.env, NODE, CLI },
        encoding: 'utf8',
      }),
  };
}

test('a closed pipe still saves both files whole', () => {
  const { shell, read } = folderWith({ 'r.csv': 'old\n' });
  shell(`${FIT} a.csv --results-out whole-r.csv --draws-out whole-d.csv`);
  expect(shell(`${FIT} a.csv --results-out r.csv --draws-out d.csv | true`)).toMatchObject({ status: 0, stderr: '' });
  expect([read('r.csv'), read('d.csv')]).toEqual([read('whole-r.csv'), read('whole-d.csv')]);
});

test('simulate stops quietly at a closed pipe', () => {
  const { shell } = folderWith();
  expect(shell('io simulate --model=sdt --trials=20000 | head -1')).toMatchObject({ status: 0, stderr: '' });
});

test.each(['--model=sdt', '--model=sdt --by=who', '--task=2afc --by=who --pool=who --draws=100'])(
  'fit %s can be repeated over its own output',
  (options) => {
    const { shell, contents } = folderWith({ 'a.csv': `${COUNTS}c,0.5,60,100\nc,1,70,100\nc,2,95,100\n` });
    const command = `io fit a.csv ${options} --results-out r.csv --draws-out d.csv`;
    shell(command);
    const before = contents();
    expect(shell(`${command} --seed=2`)).toMatchObject({ status: 0, stderr: '' });
    expect(Object.keys(contents())).toEqual(['a.csv', 'd.csv', 'r.csv']);
    expect(contents()['d.csv']).not.toBe(before['d.csv']);
  },
);

test.each([
  ['a forgotten name before a glob', '--results-out *.csv', /overwrite a.csv, which may be data/],
  ['a forgotten name before a glob with one match', '--draws-out a*', /overwrite a.csv/],
  ['standard input’s file', '- --results-out a.csv < a.csv', /overwrite the data/],
  ['a file that is piped in', '- --results-out a.csv < <(cat a.csv)', /overwrite a.csv/],
  ['a link to the data', 'a.csv --results-out link', /overwrite the data/],
  ['another name of the data', 'a.csv --results-out hard', /overwrite the data/],
  ['a workbook', 'a.csv --results-out b.xlsx', /may be data/],
  ['data with columns named as draws are', 'a.csv --draws-out chains.txt', /may be data/],
  ['results to which a column was added', 'a.csv --results-out noted.txt', /may be data/],
  ['one new file, spelled two ways', 'a.csv --results-out new --draws-out ./sub/../new', /a file each/],
  ['one new file, and a link to it', 'a.csv --results-out new --draws-out dangling', /a file each/],
  ['standard output’s file', 'a.csv --results-out empty > empty', /a file each/],
  ['a new workbook’s name', 'a.csv --results-out new.XLSX', /saves CSV/],
  ['a dash', 'a.csv --draws-out -', /\/dev\/stdout/],
  ['a folder', 'a.csv --results-out sub', /needs a file's name/],
  ['a folder that is not there', 'a.csv --results-out empty --draws-out no/d.csv', /Can't write no\/d.csv/],
])('saving onto %s is refused, and nothing changes', (_, args, message) => {
  const { shell, path, contents } = folderWith({
    'b.csv': COUNTS,
    'b.xlsx': workbook({ Data: [['level'], [1]] }),
    'chains.txt': 'chain,draw,level,correct\n1,1,0.5,1\n',
    'noted.txt': 'fit,quantity,median,low,high,status,rhat,ess,meaning,mine\nseparate,bias,1,0,2,estimate,,,,odd\n',
    empty: '',
  });
  mkdirSync(path('sub'));
  symlinkSync('a.csv', path('link'));
  symlinkSync('new', path('dangling'));
  linkSync(path('a.csv'), path('hard'));
  const before = contents();
  expect(shell(`${FIT} ${args}`)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(contents()).toEqual(before);
});

test('a save that runs out of room leaves both old files, and still shows the table', () => {
  const { shell, contents } = folderWith();
  const command = `${FIT} a.csv --results-out r.csv --draws-out d.csv`;
  shell(command);
  const before = contents();
  const { status, stdout, stderr } = shell(`ulimit -f 8; ${command} --seed=2`);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "Can't write d.csv: file too large.\n" });
  expect(stdout).toContain('variance');
  expect(contents()).toEqual(before);
});

test('an export that runs out of room leaves the earlier one', () => {
  const { shell, contents } = folderWith();
  shell('io export .');
  const before = contents();
  expect(shell('ulimit -f 8; io export .').stderr).toContain('file too large');
  expect(contents()).toEqual(before);
});

test('an interrupted save leaves the old file, and no draft', async () => {
  const { path, contents } = folderWith({ 'd.csv': 'old' });
  const before = contents();
  const child = spawn(NODE, [CLI, 'fit', path('a.csv'), '--model=sdt', '--draws=500000', '--draws-out', path('d.csv')]);
  await expect.poll(() => readdirSync(path('.')).length, { interval: 5 }).toBe(3);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(contents()).toEqual(before);
});

test('a replaced file keeps its permissions, and a link to it stays a link', () => {
  const { shell, path, read } = folderWith({ private: '' });
  shell(`chmod 600 private; ln -s private link; ${FIT} a.csv --results-out link`);
  expect(read('private')).toMatch(/^who,fit,quantity/);
  expect(statSync(path('private')).mode & 0o777).toBe(0o600);
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true);
});

test('results can be sent down a pipe', () => {
  expect(folderWith().shell(`${FIT} a.csv --results-out /dev/stdout | cat`).stdout).toMatch(/^who,fit,quantity/m);
});
