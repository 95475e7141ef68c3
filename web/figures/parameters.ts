// The kinds of parameter. Attributes, links, controls and their messages all derive from these.
import type { Role } from '../plot/palette.ts';
import { t } from '../words/index.ts';
import { type Range, range, type RangeOptions } from './range.ts';

interface Common {
  /** Goes under "More". */
  readonly folded?: boolean;
  /** Gives its control the colour of the idea that it sets. */
  readonly role?: Role;
}

interface Kind<Name extends string, Value> extends Common {
  readonly kind: Name;
  readonly label: string;
  /** The default. */
  readonly value: Value;
  /** What it admits, in words: "a number from 0 to 4". */
  readonly expects: string;
  accepts(value: unknown): boolean;
  /** Reads an attribute, for `accepts` to judge. `String(value)` writes one. */
  parse(text: string): unknown;
}

export type Slider = Kind<'slider', number> & { readonly range: Range };
export type Seed = Kind<'seed', number> & { readonly range: Range };
export type Playhead = Kind<'playhead', number> & { readonly range: Range; readonly perSecond: number };
export type Numbers = Kind<'numbers', readonly number[]> & {
  readonly range: Range;
  readonly labels: readonly string[];
};
export type Choice<Key extends string = string> = Kind<'choice', Key> & {
  readonly options: Readonly<Record<string, string>>;
};
export type Toggle = Kind<'toggle', boolean>;
export type Internal<Value = unknown> = Kind<'internal', Value>;

export type Parameter = Slider | Seed | Playhead | Numbers | Choice | Toggle | Internal;
export type ParameterSet = Readonly<Record<string, Parameter>>;

/** A value for each parameter of a set. */
export type Settings<Set extends ParameterSet = ParameterSet> = { readonly [Name in keyof Set]: Set[Name]['value'] };

// Number() alone would take '' for 0 and '0x10' for 16.
function parseNumber(text: string): number {
  const plain = text.trim().replace('−', '-');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

const numeric = (range: Range) => ({
  range,
  expects: range.whole ? t`a whole number ${range.limits}` : t`a number ${range.limits}`,
  accepts: range.includes,
  parse: parseNumber,
});

export function slider(label: string, options: RangeOptions & Common & { readonly value: number }): Slider {
  const { value, folded, role } = options;
  return { kind: 'slider', label, value, folded, role, ...numeric(range(options)) };
}

/** The seed of a figure's random numbers, with a button for a new draw. */
export function seed(value = 1): Seed {
  return { kind: 'seed', label: t`Seed`, value, ...numeric(range({ min: 0, max: 2 ** 32 - 1, step: 1 })) };
}

/** A step count with buttons to play, pause and step, so that a stepping figure has no state but its parameters. */
export function playhead(
  label: string,
  options: { min?: number; max: number; perSecond: number; value?: number } & Common,
): Playhead {
  const { min = 0, max, value = min, ...others } = options;
  return { kind: 'playhead', label, value, ...others, ...numeric(range({ min, max, step: 1 })) };
}

/** A list of fixed length, with a label for each entry. Its attribute is the numbers, between commas or spaces. */
export function numbers(
  label: string,
  options: RangeOptions & Common & { readonly value: readonly number[]; readonly labels?: readonly string[] },
): Numbers {
  const { value, folded, role } = options;
  const labels = options.labels ?? value.map((_, i) => String(i + 1));
  const each = range(options);
  return {
    kind: 'numbers',
    label,
    value,
    labels,
    folded,
    role,
    range: each,
    expects: each.whole
      ? t`${value.length} whole numbers, each ${each.limits}`
      : t`${value.length} numbers, each ${each.limits}`,
    accepts: (list) => Array.isArray(list) && list.length === value.length && Array.from(list).every(each.includes),
    parse: (text) =>
      text
        .trim()
        .split(/\s*,\s*|\s+/)
        .map(parseNumber),
  };
}

/** One of several, given as labels by key. The first is the default, unless `value` names another. */
export function choice<Key extends string>(
  label: string,
  options: Readonly<Record<Key, string>>,
  { value, ...common }: Common & { readonly value?: NoInfer<Key> } = {},
): Choice<Key> {
  const keys = Object.keys(options) as [Key, ...Key[]];
  return {
    kind: 'choice',
    label,
    options,
    value: value ?? keys[0],
    ...common,
    expects: t`one of ${keys.join(', ')}`,
    accepts: (key) => typeof key === 'string' && Object.hasOwn(options, key),
    parse: (text) => text.trim(),
  };
}

/** On or off. As in HTML, the bare attribute means on. */
export function toggle(label: string, { value = false, ...common }: Common & { value?: boolean } = {}): Toggle {
  return {
    kind: 'toggle',
    label,
    value,
    ...common,
    expects: t`true or false`,
    accepts: (on) => typeof on === 'boolean',
    parse: (text) => (/^(true|false|)$/i.test(text.trim()) ? !/false/i.test(text) : text),
  };
}

/** A value of any type that the figure's own view sets, such as a dropped file. It has no attribute, control or link. */
export function internal<Value>(label: string, value: Value): Internal<Value> {
  return { kind: 'internal', label, value, expects: 'anything', accepts: () => true, parse: String };
}

export const defaultsOf = (parameters: ParameterSet): Settings =>
  Object.fromEntries(Object.entries(parameters).map(([name, { value }]) => [name, value]));

export const attributeOf = (name: string) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The parameters that have an attribute, as [name, parameter]. */
export const publicEntries = (parameters: ParameterSet) =>
  Object.entries(parameters).filter(([, { kind }]) => kind !== 'internal');

const LONGEST_QUOTE = 80;

/** Returns the value, or throws a RangeError that names the parameter, what it was given and what it admits. */
export function checked(name: string, parameter: Parameter, value: unknown, given = value): unknown {
  if (parameter.accepts(value)) return value;
  const text = String(given);
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  throw new RangeError(t`${parameter.label} (${attributeOf(name)}) must be ${parameter.expects}, not “${quote}”.`);
}

/** The value that an attribute's text stands for; throws as `checked` does. */
export const parsed = (name: string, parameter: Parameter, text: string) =>
  checked(name, parameter, parameter.parse(text), text);
