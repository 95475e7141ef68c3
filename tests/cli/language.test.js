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
  expect(run(`m.bug --set N=400 --set mu=3 --simulate ${file}`).stdout).toMatch(/--monitor[^]*mu = 3/);
  expect(read(file)).toMatch(/#.*"mu".*3/);
  const { variables, warnings } = JSON.parse(run(`m.bug ${file} --json`).stdout);
  expect(warnings).toEqual([]);
  expect(Math.abs(variables.mu.mean - 3)).toBeLessThan(4.5 / Math.sqrt(400));
});

test('columns that share a word share one coding, within a file and across files', () => {
  const { run } = folderWith({
    'm.bug': 'model { z ~ dnorm(0, 1); same <- sum(stim == resp); first <- probe[1] }',
    'a.csv': 'stim,resp\nleft,left\nright,Right\nleft,none\n',
    'b.csv': 'probe\nright\nup\n',
  });
  const { variables, codes } = JSON.parse(run('m.bug a.csv b.csv --monitor same --monitor first --json').stdout);
  expect([variables.same.mean, variables.first.mean]).toEqual([2, 3]);
  expect(codes.stim).toEqual({ left: 1, none: 2, right: 3, up: 4 });
});

test.each([
  ['rt[i] ~ dnorm(m, 1)', 'N is 2, but the table has 3 rows'],
  ['angle[i] ~ dvonmises(m, 1)', 'takes radians, but an observed angle is 47'],
  ['rt[i] ~ dvonmises(m, 1) T(-1, 1)', 'run from 0 to 2π'],
  ['resp[i] ~ dbern(phi(m))', 'subtract 1 in a data block'],
  ['l[i] <- log(rt[i]); l[i] ~ dnorm(m, 1)', 'into a data block'],
  ['rt[i] ~ dnorm(resp[i] == "yes", 1)', 'the number that stands for it'],
  ['rt[i] ~ dnorm(angle[id[i]], 1)', 'If id holds labels'],
  ['rt[i] ~ dnorm(sum(1:id), 1)', 'The table has a column called id'],
])('%s is answered with the cause or the mend', (statement, advice) => {
  const { stdout, stderr } = folderWith({
    'm.bug': `model { m ~ dnorm(0, 1); for (i in 1:N) { ${statement} } }`,
    'd.csv': 'id,resp,rt,angle\n101,yes,0.5,47\n102,no,0.6,-12\n105,no,0.7,3\n',
  }).run('m.bug d.csv --set N=2');
  expect(stdout + stderr).toContain(advice);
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
