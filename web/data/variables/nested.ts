// Nested arrays, as JSON and JavaScript have them, to and from a model's variables.
import { t } from '../../words/index.ts';
import { checkDimensions, checkValues } from '../common/limits.ts';
import { quote } from '../common/quoting.ts';
import { modelData, type ModelData, type Nested, type Variable } from './types.ts';

/** JSON has no such numbers, so R's jsonlite and Stan write them as text. */
const SPELLED = new Map([
  ['NA', NaN],
  ['NaN', NaN],
  ['Inf', Infinity],
  ['-Inf', -Infinity],
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
]);

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
const isAbsent = (value: unknown) => value === null || value === undefined;

const sizeOf = (dimensions: number[]) => dimensions.reduce((size, extent) => size * extent, 1);

/** The longest list at each depth. */
function measure(value: unknown, spent: number): number[] {
  const dimensions: number[] = [];
  (function visit(list: unknown, depth: number) {
    if (!isList(list)) return;
    checkDimensions(depth + 1);
    if (list.length > (dimensions[depth] ?? -1)) {
      dimensions[depth] = list.length;
      checkValues(spent + sizeOf(dimensions.map((extent) => extent || 1)));
    }
    for (let i = 0; i < list.length; i++) visit(list[i], depth + 1);
  })(value, 0);
  return dimensions;
}

function variableFrom(name: string, value: unknown, dimensions: number[]): Variable & { isPadded: boolean } {
  const values = new Float64Array(sizeOf(dimensions)).fill(NaN);
  const indices: number[] = [];
  const here = (depth: number) => (depth > 0 ? `${name}[${indices.slice(0, depth).join()}]` : name);
  let isPadded = false;
  (function fill(item: unknown, depth: number, place: number, stride: number) {
    const extent = dimensions[depth];
    if (isAbsent(item)) return;
    if (extent !== undefined) {
      if (!isList(item)) throw new Error(t`${here(depth)} must be a list, as others beside it are.`);
      isPadded ||= item.length < extent;
      for (let i = 0; i < item.length; i++) {
        indices[depth] = i + 1;
        fill(item[i], depth + 1, place + i * stride, stride * extent);
      }
    } else if (typeof item === 'string') {
      const number = SPELLED.get(item);
      if (number === undefined)
        throw new Error(t`${here(depth)} is the text ${quote(item)}, but a model needs a number, or null for none.`);
      values[place] = number;
    } else if (typeof item === 'object' || typeof item === 'function') {
      throw new Error(t`${here(depth)} is an object, but a model needs a number, or a list of them.`);
    } else {
      values[place] = Number(item);
    }
  })(value, 0, 0, 1);
  return { dimensions, values, isPadded };
}

/** A short row is padded with missing values. What the model doesn't name can't be refused. */
export function fromNested(named: object, used: Set<string>): ModelData {
  const data = modelData();
  let spent = 0;
  for (const [name, value] of Object.entries(named)) {
    if (value === undefined || /^(#|\.RNG\.)/.test(name)) continue;
    const dimensions = measure(value, spent);
    spent += sizeOf(dimensions);
    try {
      const { isPadded, ...variable } = variableFrom(name, value, dimensions);
      data.variables.set(name, variable);
      if (isPadded) data.notes.push(t`The rows of ${name} differ in length, so the short ones end in missing values.`);
    } catch (error) {
      if (used.has(name)) throw error;
      data.warnings.push(t`The model doesn't use ${quote(name)}.`);
    }
  }
  return data;
}

export function toNested({ dimensions, values }: Variable): Nested {
  return (function gather(depth: number, place: number, stride: number): Nested {
    const length = dimensions[depth];
    if (length !== undefined)
      return Array.from({ length }, (_, i) => gather(depth + 1, place + i * stride, stride * length));
    const value = values[place] ?? NaN;
    return Number.isNaN(value) ? null : value;
  })(0, 0, 1);
}
