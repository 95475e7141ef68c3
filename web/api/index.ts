// The package's main export. The build for Node puts node.ts in the place of browser.ts.
import type { ColumnChoices } from '../data/index.ts';
import type { Analysis } from '../analysis/analysis.ts';
import { engineFor } from '../engine/browser.ts';
import { checkContent, isGiven } from '../engine/content.ts';
import type { CallOptions, RequestOf, ResultOf } from '../engine/engine.ts';
import { readFiles } from '../analysis/model-choice.ts';
import type { Fit, Report } from '../analysis/report.ts';
import { fitDataset, withWarnings } from '../analysis/fit-dataset.ts';
import { simulateModel, withNestedValues, type ForwardRequest, type Simulated } from '../analysis/language/forwards.ts';
import { runModel, type RunRequest, type RunResult } from '../analysis/language/run.ts';
import { t } from '../words/index.ts';
import { checkCall } from './requests.ts';

export type { Cell, ColumnChoices, Dataset, Nested, Shape } from '../data/index.ts';
export { evenlySpaced, logSpaced } from '../analysis/design.ts';
export type { CallOptions, Engine, RequestOf, ResultOf } from '../engine/engine.ts';
export type { Estimate } from '../analysis/verdicts.ts';
export { ModelError } from '../analysis/language/errors.ts';
export type { ForwardRequest, RunRequest, RunResult, Simulated };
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

function checkFiles(model: unknown, ...data: unknown[]): void {
  if (!isGiven(model)) throw new Error(t`request.model must be the model's text.`);
  for (const given of [model, ...data]) if (isGiven(given)) checkContent(given);
}

/** Samples a model written in JAGS's language, as the command of the same name does. */
export async function run(request: RunRequest, options: CallOptions = {}): Promise<RunResult> {
  checkCall('run', request, options);
  checkFiles(request.model, request.data, request.inits);
  return runModel(engineFor(options.signal), request, options);
}

/** Runs such a model forwards once. The result's `data` can be given to `run`. */
export async function runForwards(request: ForwardRequest, options: CallOptions = {}): Promise<Simulated> {
  checkCall('runForwards', request, options);
  checkFiles(request.model, request.data);
  return withNestedValues(await simulateModel(engineFor(options.signal), request, options));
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
