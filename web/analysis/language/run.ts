// Samples a model that is written as text, for the command line and the API alike.
import type { CallOptions, Engine, RequestOf, ResultOf } from '../../engine/engine.ts';
import { inModel, remarkText } from './errors.ts';
import {
  merged,
  readingSentences,
  readInputs,
  readSources,
  type GivenData,
  type ModelInputs,
  type Reading,
} from './inputs.ts';
import { nameClash } from './tables.ts';

export interface RunRequest extends ModelInputs, Omit<RequestOf<'sampleModel'>, 'model' | 'data' | 'inits'> {
  /** Starting values, in any of the data's forms. */
  inits?: GivenData;
}

export type RunResult = Omit<ResultOf<'sampleModel'>, 'warnings'> & Reading;

export async function runModel(engine: Engine, request: RunRequest, options?: CallOptions): Promise<RunResult> {
  const { model, used, variables, columns, reading } = await readInputs(engine, request);
  const inits = merged(await readSources(engine, request.inits, used));
  const read = { model: model.text, data: Object.fromEntries(variables), inits: Object.fromEntries(inits.variables) };
  const result = await engine.sampleModel({ ...request, ...read }, options).catch((error: unknown) => {
    throw inModel(error, model, [...nameClash(error, model.text, columns), ...readingSentences(reading)]);
  });
  return {
    ...result,
    ...reading,
    warnings: [...reading.warnings, ...inits.warnings, ...result.warnings.map(remarkText)],
  };
}
