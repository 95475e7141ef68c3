// From the text of options to values. The core judges their ranges.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { MODELS } from '../analysis/models.ts';

export const one = { type: 'string' } as const;
export const many = { type: 'string', multiple: true } as const;
export const flag = { type: 'boolean' } as const;

/** As `parseArgs`, which would let an option's second value silently replace its first. */
export function parseOptions<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  const given = new Map<string, string | undefined>();
  for (const token of parseArgs({ ...(config as ParseArgsConfig), tokens: true }).tokens) {
    if (token.kind !== 'option' || config.options?.[token.name]?.multiple) continue;
    const { name, value } = token;
    const first = given.get(name) ?? value;
    if (first !== value)
      throw new Error(`--${name} takes one value, but was given "${first ?? ''}" and "${value ?? ''}".`);
    given.set(name, value);
  }
  return parseArgs(config);
}

export function numberIn(option: string, text: string): number {
  const value = Number(text);
  if (text.trim() === '' || Number.isNaN(value)) throw new Error(`${option} needs a number, not "${text}".`);
  return value;
}

export const optionalNumber = (option: string, text?: string) =>
  text === undefined ? undefined : numberIn(option, text);

/** In any letter case. */
export function parameterName(text: string): string {
  const lower = text.trim().toLowerCase();
  return MODELS.flatMap(({ parameters }) => parameters).find(({ name }) => name.toLowerCase() === lower)?.name ?? lower;
}

export function assignments<T>(option: string, texts: string[] = [], read: (text: string) => T): Record<string, T> {
  const entries = new Map<string, T>();
  for (const text of texts) {
    const [, written, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
    if (written === undefined || value === undefined) throw new Error(`${option} needs NAME=VALUE, not "${text}".`);
    const name = parameterName(written);
    if (entries.has(name)) throw new Error(`${option} is given twice for ${name}.`);
    entries.set(name, read(value));
  }
  return Object.fromEntries(entries);
}

export const fixedValues = (texts?: string[]) => assignments('--fix', texts, (text) => numberIn('--fix', text));
