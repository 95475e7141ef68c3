import { expect, test } from 'vitest';
import { cli } from './run.js';

const fitted = (table, ...args) => JSON.parse(cli(['fit', '-', '--json', ...args], table).stdout);
const rowsFor = (label) => [`${label},0.5,64,100`, `${label},1,76,100`, `${label},2,92,100`];
const THREE = ['cue,level,correct,total', ...['a', 'b', 'c'].flatMap(rowsFor)].join('\n');

test('the methods name each filter, each reason for skipping rows, and each group that was not fitted', () => {
  const table = [
    'phase,who,level,correct,total',
    ...['main,a', 'main,b', 'practice,a'].flatMap(rowsFor),
    ...['main,a,,5,10', 'main,b,,5,10', 'main,a,4,0,0', 'main,c,-1,5,10'],
  ].join('\n');
  const { methods, unfitted } = fitted(table, '--model=sdt', '--by=who', '--where=phase=main');
  expect(methods).toContain('We kept 10 of 13 rows, where "phase" is "main".');
  expect(methods).toContain('We left out 2 rows where "level" has no value.');
  expect(methods).toContain('We left out 1 row where "total" counts no trials');
  expect(methods).toContain(`We could not fit 1 further group, (who = c), for this reason: “${unfitted[0].reason}”`);
});

test('the methods of a whole file mention no exclusions', () => {
  expect(fitted(THREE, '--model=sdt').methods).not.toMatch(/kept|left out|could not/);
});

test('every --contrast is made, once, and is in the command that repeats the fit', () => {
  const asked = ['--contrast=cue=a,b', '--contrast=cue=c,b', '--contrast=cue=a,b'];
  const { contrasts, command } = fitted(THREE, '--model=sdt', '--by=cue', ...asked);
  expect(contrasts.map(({ first, second }) => first.cue + second.cue)).toEqual(['ab', 'cb']);
  expect(command).toContain(asked.join(' '));
});

test.each([
  ['fit - --task=2afc --task=3afc', '--task takes one value, but was given "2afc" and "3afc".'],
  ['fit - --task=2afc --pool cue --pool level', '--pool takes one value, but was given "cue" and "level".'],
  ['simulate --model=sdt --levels=1 --levels=2', '--levels takes one value, but was given "1" and "2".'],
])('"%s" is refused, since one value would be ignored', (command, message) => {
  expect(cli(command.split(' '), THREE)).toMatchObject({ status: 1, stdout: '', stderr: `${message}\n` });
});

test('an option may be repeated with the same value', () => {
  expect(fitted(THREE, '--json', '--model=sdt', '--model=sdt').model).toBe('sdt');
});
