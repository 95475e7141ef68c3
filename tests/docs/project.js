// A reader's folder: the built package, installed, and the data files that the examples name.
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { engineFor } from '../../dist/engine.node.js';
import { simulatedStudy } from '../bench/observers.js';
import { NODE } from '../cli/run.js';
import { workbook } from '../data/workbook.js';
import { savedRun, simulatedAnswers } from '../engine/lab-runs.js';
import { scratchFolder } from '../hosting/host.js';

const STUDY = [
  ['subject', 'cue', 'level', 'correct', 'total'],
  ...simulatedStudy(3).groups.flatMap(({ group, cells }) =>
    cells.map(({ level, correct, trials }) => [group.observer, group.condition, level, correct, trials]),
  ),
];

async function runBy(name, seed) {
  const answers = await simulatedAnswers(engineFor(), { efficiency: 0.2 }, { method: 'constant', trials: 150, seed });
  return savedRun(`run${seed}`, name, '2afc', answers);
}

const DATA = {
  'study.csv': STUDY.join('\n'),
  'study.xlsx': workbook({ Data: STUDY }),
  'threshold.bug': readFileSync('docs/example/threshold.bug'),
  'class/first.csv': await runBy('first', 1),
  'class/second.csv': await runBy('second', 2),
};

/** Gives the options with which to run a program there. */
export function readersProject() {
  const folder = scratchFolder();
  const at = (path) => join(folder, path);
  for (const name of ['bin', 'class', 'node_modules']) mkdirSync(at(name));
  symlinkSync(NODE, at('bin/node'));
  symlinkSync(resolve('dist/cli.js'), at('bin/ideal-observer'));
  symlinkSync(resolve('dist'), at('dist'));
  symlinkSync(resolve('.'), at('node_modules/ideal-observer'));
  copyFileSync('dist/ideal-observer.js', at('ideal-observer.js'));
  for (const [name, content] of Object.entries(DATA)) writeFileSync(at(name), content);
  return { cwd: folder, env: { PATH: [at('bin'), process.env.PATH].join(delimiter) }, encoding: 'utf8' };
}
