// The package's main export. The build for Node puts node.ts in the place of browser.ts.
import type { ColumnChoices } from '../data/index.ts';
import type { Analysis } from '../analysis/analysis.ts';
import { engineFor } from '../engine/browser.ts';
import { checkContent } from '../engine/content.ts';
import type { CallOptions, RequestOf, ResultOf } from '../engine/engine.ts';
import { readFiles } from '../analysis/model-choice.ts';
import type { Fit, Report } from '../analysis/report.ts';
import { fitDataset, withWarnings } from '../analysis/fit-dataset.ts';
import { checkCall } from './requests.ts';

export type { Cell, ColumnChoices, Dataset, Shape } from '../data/index.ts';
export { evenlySpaced, logSpaced } from '../analysis/design.ts';
export type { CallOptions, Engine, RequestOf, ResultOf } from '../engine/engine.ts';
export type { Estimate } from '../analysis/verdicts.ts';
export { engineFor, type Fit, type Analysis, type Report };

/** The posterior of a model's parameters, given counts of correct answers. */
export async function fit(request: RequestOf<'fit'>, options?: CallOptions): Promise<Fit> {
  checkCall('fit', request, options);
  return withWarnings(await engineFor().fit(request, options));
}

/** Reads a table of trials or counts and fits each of its groups, as the command line does. */
export async function fitFile(
  content: RequestOf<'readDataset'>['content'],
  request: Analysis & { columns?: ColumnChoices } = {},
  options: CallOptions = {},
): Promise<Report> {
  checkCall('fitFile', request, options);
  checkContent(content);
  const { columns = {}, ...asked } = request;
  const engine = engineFor(options.signal);
  const { dataset, analysis } = await readFiles(engine, content, columns, asked);
  return fitDataset(engine, dataset, analysis, options);
}

/** Runs an observer through an experiment, trial by trial. */
export async function simulate(request: RequestOf<'simulate'>, options?: CallOptions): Promise<ResultOf<'simulate'>> {
  checkCall('simulate', request, options);
  return engineFor().simulate(request, options);
}

/** An observer's exact chance of a correct answer at each level. */
export async function performance(request: RequestOf<'performance'>): Promise<ResultOf<'performance'>> {
  checkCall('performance', request);
  return engineFor().performance(request);
}
