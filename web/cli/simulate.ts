import { pipeline } from 'node:stream/promises';
import { toCsv } from '../data/index.ts';
import { VINCENT_LEVELS } from '../analysis/design.ts';
import { engineFor } from '../engine/node.ts';
import { csvChunks } from '../analysis/reporting/tables.ts';
import { fixedValues, modelIn, numberIn, optionalNumber, parseOptions } from './options.ts';
import { withProgress } from './progress.ts';

const OPTIONS = {
  model: { type: 'string' },
  fix: { type: 'string', multiple: true },
  levels: { type: 'string' },
  trials: { type: 'string' },
  seed: { type: 'string' },
  counts: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

export async function simulateCommand(args: string[]): Promise<void> {
  const { values } = parseOptions({ args, options: OPTIONS });
  const request = {
    model: modelIn(values.model),
    parameters: fixedValues(values.fix),
    levels: values.levels?.split(',').map((level) => numberIn('--levels', level)) ?? VINCENT_LEVELS,
    trials: optionalNumber('--trials', values.trials),
    seed: optionalNumber('--seed', values.seed),
    keepTrials: !values.counts && !values.json,
  };
  const { cells, trials } = await withProgress('Simulating', (progress) => engineFor().simulate(request, progress));

  if (values.json) {
    console.log(JSON.stringify({ model: request.model, cells }, null, 2));
    return;
  }
  if (!trials) {
    const rows = cells.map(({ level, location, correct, trials }) => [level, location, correct, trials]);
    process.stdout.write(toCsv([['intensity', 'location', 'correct', 'total'], ...rows]));
    return;
  }
  const columns = [trials.level, trials.location, trials.response];
  process.stdout.write(toCsv([['intensity', 'location', 'response']]));
  await pipeline(
    csvChunks(trials.level.length, (i) => columns.map((column) => column[i] ?? NaN)),
    process.stdout,
    { end: false },
  );
}
