import { messageOf } from '../../engine/errors.ts';
import {
  attributeOf,
  checked,
  defaultsOf,
  type ParameterSet,
  parsed,
  publicEntries,
  type Settings,
} from '../../figures/parameters.ts';
import { t } from '../../words/index.ts';
import { plain } from './plain.ts';

/** A figure's parameters: its defaults, under the page's attributes, under the reader's changes. Always valid. */
export class Setup {
  readonly #parameters: ParameterSet;
  /** What Reset returns to. */
  initial: Settings;
  /** The same object for as long as no value changes. */
  current: Settings;
  readonly #badAttributes = new Map<string, string>();
  #refusal?: string;

  constructor(parameters: ParameterSet) {
    this.#parameters = parameters;
    this.current = this.initial = defaultsOf(parameters);
  }

  /** Why a value was turned down. */
  get problem(): string | undefined {
    return this.#refusal ?? ([...this.#badAttributes.values()].join(' ') || undefined);
  }

  followAttribute(attribute: string, text: string | null): void {
    const [name, parameter] = publicEntries(this.#parameters).find(([name]) => attributeOf(name) === attribute) ?? [];
    if (!name || !parameter) return;
    this.#refusal = undefined;
    this.#badAttributes.delete(name);
    try {
      const change = { [name]: text === null ? parameter.value : parsed(name, parameter, text) } as Settings;
      this.initial = { ...this.initial, ...change };
      this.#apply(change);
    } catch (error) {
      this.#badAttributes.set(name, messageOf(error));
    }
  }

  /** Takes all of the changes or none. A valid change is a fresh start, so earlier problems are forgotten. */
  change(changes: Readonly<Record<string, unknown>>): void {
    try {
      const entries = Object.entries(changes).map(([name, value]) => [name, this.#checked(name, value)]);
      this.#apply(Object.fromEntries(entries) as Settings);
      this.#refusal = undefined;
      this.#badAttributes.clear();
    } catch (error) {
      this.#refusal = messageOf(error);
    }
  }

  #checked(name: string, value: unknown): unknown {
    const known = Object.keys(this.#parameters);
    const parameter = known.includes(name) && this.#parameters[name];
    if (!parameter)
      throw new RangeError(t`This figure has no parameter “${name}”. Its parameters are: ${known.join(', ')}.`);
    return parameter.kind === 'internal' ? value : checked(name, parameter, plain(value));
  }

  #apply(changes: Settings): void {
    const isSame = ([name, value]: [string, unknown]) =>
      this.#parameters[name]?.kind === 'numbers'
        ? String(value) === String(this.current[name])
        : value === this.current[name];
    if (!Object.entries(changes).every(isSame)) this.current = { ...this.current, ...changes };
  }
}
