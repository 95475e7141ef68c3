// Runs a model forwards once, to make data that the same model can be fitted to.
import { toNested, type Nested, type Variable } from '../../data/index.ts';
import type { CallOptions, Engine, RequestOf } from '../../engine/engine.ts';
import { inModel, remarkText } from './errors.ts';
import { readingSentences, readInputs, type ModelInputs, type Reading } from './inputs.ts';
import { nameClash } from './tables.ts';

export type ForwardRequest = ModelInputs & Omit<RequestOf<'runForwards'>, 'model' | 'data'>;

export interface Simulated<Value = Nested> extends Reading {
  /** What was given and what was simulated, without the truth. */
  data: Record<string, Value>;
  /** The names of the simulated variables. */
  simulated: string[];
  /** The random variables that were set or drawn, and are not in `data`. */
  truth: Record<string, Value>;
}

export async function simulateModel(
  engine: Engine,
  request: ForwardRequest,
  options?: CallOptions,
): Promise<Simulated<Variable>> {
  const { model, variables, columns, reading } = await readInputs(engine, request);
  const { simulated, truth, warnings } = await engine
    .runForwards({ ...request, model: model.text, data: Object.fromEntries(variables) }, options)
    .catch((error: unknown) => {
      throw inModel(error, model, [...nameClash(error, model.text, columns), ...readingSentences(reading)]);
    });
  // A random variable that the data give is part of the design. One that was set is a truth to recover.
  for (const name of Object.keys(request.set ?? {})) if (Object.hasOwn(truth, name)) variables.delete(name);
  const isHidden = (name: string) => variables.get(name)?.values.some(Number.isNaN) ?? true;
  return {
    data: { ...Object.fromEntries(variables), ...simulated },
    simulated: Object.keys(simulated),
    truth: Object.fromEntries(Object.entries(truth).filter(([name]) => isHidden(name))),
    ...reading,
    warnings: [...reading.warnings, ...warnings.map(remarkText)],
  };
}

export const nestedValues = (variables: Record<string, Variable>): Record<string, Nested> =>
  Object.fromEntries(Object.entries(variables).map(([name, variable]) => [name, toNested(variable)]));

export const withNestedValues = (result: Simulated<Variable>): Simulated => ({
  ...result,
  data: nestedValues(result.data),
  truth: nestedValues(result.truth),
});
