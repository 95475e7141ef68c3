// Running any figure in Node, and the states in which to try it.
import { engineFor } from '../../web/engine/node.ts';
import { defaultsOf, publicEntries } from '../../web/figures/parameters.ts';

/** A stream's first values, unless `toEnd`. */
export async function valuesOf(figure, parameters, toEnd = false) {
  const work = new AbortController();
  const result = figure.compute(engineFor(work.signal), parameters, figure.state?.(parameters));
  if (!(Symbol.asyncIterator in result)) return result;
  let latest;
  for await (latest of result) if (!toEnd) break;
  work.abort();
  return latest;
}

/** Each other option, or each end of the range. */
export function otherValues({ kind, range, options }, value) {
  if (kind === 'seed') return [1, 2, 3, 4, 5].map((step) => value + step);
  if (kind === 'toggle') return [!value];
  if (kind === 'choice') return Object.keys(options).filter((key) => key !== value);
  const ends = [range.min, range.max];
  return kind === 'numbers' ? ends.map((end) => value.map(() => end)) : ends.filter((end) => end !== value);
}

/** The defaults, then each other value of each parameter of these kinds, then any more changes. */
export function statesOf({ parameters }, kinds, more = []) {
  const changes = publicEntries(parameters)
    .filter(([, { kind }]) => kinds.includes(kind))
    .flatMap(([name, parameter]) => otherValues(parameter, parameter.value).map((value) => ({ [name]: value })));
  return [{}, ...changes, ...more].map((change) => ({ change, parameters: { ...defaultsOf(parameters), ...change } }));
}
