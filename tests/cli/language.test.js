import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../hosting/host.js';
import { cli } from './run.js';

const MEANS = `model {
  for (k in 1:2) { mu[1, k] ~ dnorm(0, 1e-4) }
  for (i in 1:N) { y[i] ~ dnorm(mu[1, cue[i]], 1) }
}`;
const TABLE = 'Pilot\n\ncue;y;remark\nvalid;1,5;?\ninvalid;-2;12\nvalid;2,5;\ninvalid;-4;ok\n';

/** Runs the command on files in a new folder. An argument that has a suffix is such a file. */
function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const placed = (arg) => (/^\w+\.[a-z]+$/i.test(arg) ? join(folder, arg) : arg);
  return {
    run: (line) => cli(['run', ...line.split(' ').map(placed)]),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
  };
}

test('a table is fitted, and the saved files replace earlier ones and agree with the report', () => {
  const { run, read } = folderWith({ 'm.bug': MEANS, 'd.txt': TABLE });
  const saving = 'm.bug d.txt --loo --draws-out draws.csv --results-out results.csv --log-likelihood-out fit.csv';
  expect(run(saving).stdout).toMatch(
    /In cue, 1 = "invalid", 2 = "valid"[^]*mu\[1,2\] +[12]\.\d+[^]*elpd[^]*Warning: .*"remark"/,
  );

  const { variables, codes, drawsPerChain, loo } = JSON.parse(run(`${saving} --json --seed 2`).stdout);
  const { mean, mcse } = variables['mu[1,1]'];
  expect(Math.abs(mean + 3)).toBeLessThan(4.5 * mcse);
  expect([codes, loo.pointwise.length]).toEqual([{ cue: { invalid: 1, valid: 2 } }, 4]);
  const [header, ...rows] = read('draws.csv').trim().split('\n');
  expect([header, rows.length]).toEqual(['chain,draw,"mu[1,1]","mu[1,2]"', 4 * drawsPerChain]);
  expect(rows.reduce((sum, row) => sum + Number(row.split(',')[2]), 0) / rows.length).toBeCloseTo(mean, 5);
  expect(read('results.csv')).toContain(`"mu[1,1]",${mean},`);
  const [names, first] = read('fit.csv')
    .split('\n', 2)
    .map((row) => row.split(','));
  const error = 1.5 - rows[0].split(',')[3];
  expect(Number(first[names.indexOf('y[1]')])).toBeCloseTo(-(error ** 2 + Math.log(2 * Math.PI)) / 2, 4);
});

test.each(['fake.R', 'fake.json'])('a simulation saved as %s is fitted, and gives back the truth', (file) => {
  const { run, read } = folderWith({
    'm.bug': 'model { mu ~ dnorm(0, 0.01); for (i in 1:N) { y[i] ~ dnorm(mu, 1) } }',
  });
  expect(run(`m.bug --set N=400 --set mu=3 --simulate ${file}`).stdout).toContain('mu = 3');
  expect(read(file)).toMatch(/#.*"mu".*3/);
  const { variables, warnings } = JSON.parse(run(`m.bug ${file} --json`).stdout);
  expect(warnings).toEqual([]);
  expect(Math.abs(variables.mu.mean - 3)).toBeLessThan(4.5 / Math.sqrt(400));
});

test('an error shows the file, the line and a caret, and how the data were read', () => {
  const { status, stdout, stderr } = folderWith({ 'm.bug': MEANS.replace('cue[', 'cues['), 'd.txt': TABLE }).run(
    'm.bug d.txt',
  );
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^m\.bug, line 3, column 39: .*cues.*\n\n3 \| {3}for .*\n {2}\| {39}\^+\n\n[^]*"cue"/);
});

test.each([
  ['m.bug --simulate m.bug', 'would overwrite'],
  ['m.bug --simulate d.txt', 'may be data'],
  ['m.bug --simulate new.R --loo', 'takes no --loo'],
])('run %s is refused, and harms no file', (line, message) => {
  const { run, read } = folderWith({ 'm.bug': MEANS, 'd.txt': TABLE });
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect([read('m.bug'), read('d.txt')]).toEqual([MEANS, TABLE]);
});
