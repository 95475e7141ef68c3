// Psychometric fits: one curve through the API, and larger studies from the command line, start to exit.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evenlySpaced, fit, simulate } from '../../dist/engine.node.js';
import { middle, printTable } from './judge.js';
import { SCRATCH } from './peers.js';

const observer = (seed, levels, trials, shift = 1) =>
  simulate({
    model: 'trial',
    parameters: { variance: shift * (0.6 + (seed % 7) / 7), lapse: 0.03 },
    levels: evenlySpaced(0.25, 4, levels),
    trials,
    seed,
    keepTrials: true,
  });

async function secondsForCurves(task) {
  const times = [];
  for (let seed = 1; seed <= 21; seed++) {
    const { observed, cells } = await observer(seed, 7, 60);
    // Signed by location, the same answers make a yes/no curve.
    const blocks =
      task === 'yes-no'
        ? cells.map(({ level, location, correct, trials }) =>
            location === 1 ? { level, correct, trials } : { level: -level, correct: trials - correct, trials },
          )
        : Array.from(observed.x, (level, i) => ({ level, correct: Math.round(60 * observed.y[i]), trials: 60 }));
    const start = performance.now();
    await fit({ model: 'psychometric', curve: { task }, cells: blocks });
    times.push((performance.now() - start) / 1000);
  }
  return `${middle(times).toFixed(3)} (${Math.max(...times).toFixed(2)} at worst)`;
}

async function secondsForStudy({ people, conditions = 1, levels, trials }, ...args) {
  const lines = ['who,cue,level,location,response'];
  for (let who = 0; who < people; who++) {
    for (let cue = 0; cue < conditions; cue++) {
      const { level, location, response } = (await observer(who + 700 * cue, levels, trials, 1 + cue / 2)).trials;
      level.forEach((value, t) => lines.push([who, cue, value.toFixed(4), location[t], response[t]].join()));
    }
  }
  const file = join(SCRATCH, 'study.csv');
  writeFileSync(file, lines.join('\n'));
  const start = performance.now();
  execFileSync(process.env.USER_NODE, ['dist/cli.js', 'fit', file, ...args], { maxBuffer: 1 << 28 });
  return ((performance.now() - start) / 1000).toFixed(2);
}

export async function benchCurves() {
  const small = { levels: 7, trials: 60 };
  printTable(
    ['`psychometric`', 'Seconds'],
    [
      ['A 2AFC curve, 420 trials (median of 21 curves)', await secondsForCurves('2afc')],
      ['A yes/no curve, likewise', await secondsForCurves('yes-no')],
      ['100 groups', await secondsForStudy({ people: 100, ...small }, '--by=who')],
      ['1,000,000 rows at 100 levels', await secondsForStudy({ people: 1, levels: 100, trials: 10_000 })],
      [
        '30 observers in 2 conditions, apart and pooled',
        await secondsForStudy({ people: 30, conditions: 2, ...small }, '--by=who', '--by=cue', '--pool=who'),
      ],
    ],
  );
}
