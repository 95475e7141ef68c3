import { pipeline } from 'node:stream/promises';
import { toCsv } from '../data/index.ts';
import { VINCENT_LEVELS } from '../analysis/design.ts';
import { modelNames } from '../analysis/models.ts';
import { engineFor } from '../engine/node.ts';
import { csvChunks } from '../analysis/reporting/tables.ts';
import { fixedValues, flag, many, numberIn, one, optionalNumber, parseOptions } from './options.ts';
import { withProgress } from './progress.ts';

const OPTIONS = { model: one, fix: many, levels: one, trials: one, seed: one, counts: flag, json: flag };

export async function simulateCommand(args: string[]): Promise<void> {
  const { values } = parseOptions({ args, options: OPTIONS });
  const known = modelNames(({ simulated }) => simulated).join('|');
  if (values.model === undefined) throw new Error(`Choose a model: --model ${known}. See ideal-observer --help.`);
  const request = {
    model: values.model.toLowerCase(),
    parameters: fixedValues(values.fix),
    levels: values.levels?.split(',').map((level) => numberIn('--levels', level)) ?? VINCENT_LEVELS,
    trials: optionalNumber('--trials', values.trials),
    seed: optionalNumber('--seed', values.seed),
    keepTrials: !values.counts && !values.json,
  };
  const { cells, trials } = await withProgress('Simulating', (progress) => engineFor().simulate(request, progress));

  if (trials) {
    const columns = [trials.level, trials.location, trials.response];
    const rows = csvChunks(trials.level.length, (i) => columns.map((column) => column[i] ?? NaN));
    process.stdout.write(toCsv([['intensity', 'location', 'response']]));
    await pipeline(rows, process.stdout, { end: false });
  } else if (values.json) {
    console.log(JSON.stringify({ model: request.model, cells }, null, 2));
  } else {
    const rows = cells.map(({ level, location, correct, trials }) => [level, location, correct, trials]);
    process.stdout.write(toCsv([['intensity', 'location', 'correct', 'total'], ...rows]));
  }
}
