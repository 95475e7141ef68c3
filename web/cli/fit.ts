import { readFiles } from '../analysis/model-choice.ts';
import { engineFor } from '../engine/node.ts';
import { fitDataset } from '../analysis/fit-dataset.ts';
import { commandOf } from '../analysis/reporting/command.ts';
import { methodsOf } from '../analysis/reporting/methods.ts';
import { drawsCsv, resultsCsv } from '../analysis/reporting/tables.ts';
import { readInputs } from './files.ts';
import { fitOptionsIn } from './fit-options.ts';
import { printable } from './printable.ts';
import { withProgress } from './progress.ts';
import { save, type Output } from './saving.ts';
import { reportTable } from './table.ts';
import { checkTargets } from './targets.ts';

/** Draws go to a file of their own, and the check's five hundred simulations are only for plotting. */
function forJson(key: string, value: unknown): unknown {
  if (key === 'draws' || key === 'discrepancies') return typeof value === 'string' ? value : undefined;
  return value instanceof Float64Array ? Array.from(value) : value;
}

export async function fitCommand(args: string[]): Promise<void> {
  const { files, columns, analysis: asked, output } = fitOptionsIn(args);
  const { resultsOut, drawsOut } = output;
  await checkTargets({ '--results-out': resultsOut, '--draws-out': drawsOut }, files);
  if (files.length === 0) throw new Error('Name the file to fit: ideal-observer fit FILE --task 2afc');

  const engine = engineFor();
  const { dataset, analysis } = await readFiles(engine, await readInputs(files), columns, asked);
  const report = await withProgress('Fitting', (progress) => fitDataset(engine, dataset, analysis, progress));

  const record = {
    methods: methodsOf(report, dataset, analysis.seed),
    command: commandOf(files, columns, analysis, report),
  };
  const outputs: Output[] = [];
  if (resultsOut !== undefined) outputs.push({ path: resultsOut, content: [resultsCsv(report)] });
  if (drawsOut !== undefined)
    outputs.push({ path: drawsOut, content: drawsCsv(report.together?.draws ?? report.fits) });
  // Saving comes first, so that it never waits on whatever reads the table. The table is shown even if it fails.
  try {
    await save(outputs);
  } finally {
    const parts = () => [reportTable(report), ...(output.methods ? [record.methods, record.command] : [])];
    console.log(output.json ? JSON.stringify({ ...report, ...record }, forJson, 2) : printable(parts().join('\n\n')));
  }
}
