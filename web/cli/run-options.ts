// The options of `run`, from text to a request.
import { isValidName, type Nested } from '../data/index.ts';
import { flag, many, one, optionalNumber, parseOptions } from './options.ts';

const EITHER_WAY = { set: many, monitor: many, seed: one, json: flag, simulate: one };
const SAMPLING = {
  ...{ inits: one, method: one, draws: one, chains: one, 'prior-only': flag, predict: many, loo: flag },
  ...{ 'results-out': one, 'draws-out': one, 'log-likelihood-out': one },
};

const WORDS = new Map<string, Nested>([
  ['na', null],
  ['true', 1],
  ['false', 0],
  ['inf', Infinity],
  ['-inf', -Infinity],
]);

function valueIn(name: string, text: string): Nested {
  const values = text
    .replace(/^\s*c\((.*)\)\s*$/, '$1')
    .split(',')
    .map((written) => {
      const word = written.trim().toLowerCase();
      if (WORDS.has(word)) return WORDS.get(word) ?? null;
      if (word !== '' && !Number.isNaN(Number(word))) return Number(word);
      throw new Error(`--set ${name} needs a number, or several such as 1,2,NA, not "${text}".`);
    });
  return values.length === 1 ? (values[0] ?? null) : values;
}

function settingsIn(texts: string[] = []): Record<string, Nested> {
  const settings = new Map<string, Nested>();
  for (const text of texts) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? [];
    if (name === undefined || value === undefined) throw new Error(`--set needs NAME=VALUE, not "${text}".`);
    if (!isValidName(name))
      throw new Error(`--set needs a whole variable's name, not "${name}". To set part of a vector, write b=NA,2,NA.`);
    if (settings.has(name)) throw new Error(`--set is given twice for ${name}.`);
    settings.set(name, valueIn(name, value));
  }
  return Object.fromEntries(settings);
}

export function runOptionsIn(args: string[]) {
  const { values, positionals } = parseOptions({
    args,
    options: { ...EITHER_WAY, ...SAMPLING },
    allowPositionals: true,
  });
  const [model, ...data] = positionals;
  if (model === undefined) throw new Error("Name the model's file: ideal-observer run MODEL DATA");
  const idle = Object.keys(values).find((name) => name in SAMPLING);
  if (values.simulate !== undefined && idle)
    throw new Error(`--simulate runs the model forwards once, so it takes no --${idle}.`);
  const saved = {
    '--simulate': values.simulate,
    '--results-out': values['results-out'],
    '--draws-out': values['draws-out'],
    '--log-likelihood-out': values['log-likelihood-out'],
  };
  const asked = { set: settingsIn(values.set), monitor: values.monitor, seed: optionalNumber('--seed', values.seed) };
  const sampling = {
    method: values.method?.toLowerCase(),
    draws: optionalNumber('--draws', values.draws),
    chains: optionalNumber('--chains', values.chains),
    priorOnly: values['prior-only'],
    predict: values.predict,
    loo: values.loo,
    logLikelihood: saved['--log-likelihood-out'] !== undefined,
    keepDraws: saved['--draws-out'] !== undefined,
  };
  const inits = values.inits === undefined ? [] : [values.inits];
  return { paths: { model, data, inits }, asked, sampling, saved, json: values.json };
}

export type RunOptions = ReturnType<typeof runOptionsIn>;
