import { simulateModel, withNestedValues } from '../analysis/language/forwards.ts';
import { drawsBytes } from '../analysis/language/draws-csv.ts';
import type { ModelInputs } from '../analysis/language/inputs.ts';
import { runModel } from '../analysis/language/run.ts';
import {
  SIMULATED_MARK,
  simulatedDump,
  simulatedJson,
  spellingInfinity,
  SUMMARY_HEADER,
  summaryCsv,
} from '../analysis/language/saved.ts';
import { engineInThisThread } from '../engine/node-thread.ts';
import { readInputs } from './files.ts';
import { printable } from './printable.ts';
import { withProgress } from './progress.ts';
import { runOptionsIn, type RunOptions } from './run-options.ts';
import { runTable, simulationTable } from './run-table.ts';
import { save, type Output } from './saving.ts';
import { checkTargets } from './targets.ts';

/** How the files that this command saves start. The header of draws may be longer than what is looked at. */
const SAVED_RESULTS = [RegExp(`^${SUMMARY_HEADER}\r?\n`), /^chain,draw,.*(\r?\n1,1,|$)/];
const SAVED_SIMULATION = [RegExp(`^(# |\\{\\s*"#": ")${SIMULATED_MARK}`)];

const asJson = (result: object) =>
  JSON.stringify(
    result,
    (key, value: unknown) => (value instanceof Float64Array ? Array.from(value) : spellingInfinity(key, value)),
    2,
  );

async function forwards(inputs: ModelInputs, path: string, { asked, json }: RunOptions): Promise<void> {
  const engine = engineInThisThread();
  const result = await simulateModel(engine, { ...inputs, ...asked });
  const text = /\.json$/i.test(path) ? simulatedJson(result) : await simulatedDump(engine, result);
  await save([{ path, content: [text] }]);
  console.log(json ? asJson(withNestedValues(result)) : printable(simulationTable(result, path)));
}

async function backwards(inputs: ModelInputs, { paths, asked, sampling, saved, json }: RunOptions): Promise<void> {
  const request = { ...inputs, ...asked, ...sampling, inits: await readInputs(paths.inits) };
  const sampled = await withProgress('Sampling', (progress) => runModel(engineInThisThread(), request, progress));
  const { draws = {}, logLikelihood = {}, ...result } = sampled;
  const output = (path: string | undefined, content: () => Output['content']) =>
    path === undefined ? [] : [{ path, content: content() }];
  // As in `fit`, the table is shown even if saving fails.
  try {
    await save([
      ...output(saved['--results-out'], () => [summaryCsv(result)]),
      ...output(saved['--draws-out'], () => drawsBytes(draws, result.chains)),
      ...output(saved['--log-likelihood-out'], () => drawsBytes(logLikelihood, result.chains)),
    ]);
  } finally {
    console.log(json ? asJson(result) : printable(runTable(result)));
  }
}

export async function runCommand(args: string[]): Promise<void> {
  const options = runOptionsIn(args);
  const { paths, saved } = options;
  const simulation = saved['--simulate'];
  const read = [paths.model, ...paths.data, ...paths.inits];
  if (read.filter((path) => path === '-').length > 1) throw new Error('Only one file can be -, standard input.');
  await checkTargets(saved, read, simulation === undefined ? SAVED_RESULTS : SAVED_SIMULATION);
  const inputs = { model: await readInputs([paths.model]), data: await readInputs(paths.data) };
  await (simulation === undefined ? backwards(inputs, options) : forwards(inputs, simulation, options));
}
