// What the package's functions take. An option that was ignored would give the answer to another question.
import { ROLES, type ColumnChoices, type Role } from '../data/index.ts';
import type { FitRequest } from '../engine/generated/core.js';
import { either, t } from '../words/index.ts';
import type { Analysis, Comparison } from '../analysis/analysis.ts';
import type { ForwardRequest } from '../analysis/language/forwards.ts';
import type { RunRequest } from '../analysis/language/run.ts';
import type { CallOptions, RequestOf } from '../engine/engine.ts';

/** The core checks the values that it reads itself, which are `any` here. A group in brackets may be a list of them. */
type Rule = keyof typeof KINDS | Rules | readonly [Rules];
interface Rules {
  readonly [name: string]: Rule;
}
/** A rule for each field of a type, so that the compiler asks for one when a field is added. */
type RulesFor<T> = Record<keyof NonNullable<T>, Rule>;

const isText = (value: unknown) => typeof value === 'string';
const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const KINDS = {
  any: { holds: () => true, wanted: '' },
  text: { holds: isText, wanted: t`text` },
  texts: { holds: (value: unknown) => Array.isArray(value) && value.every(isText), wanted: t`a list of texts` },
  flag: { holds: (value: unknown) => typeof value === 'boolean', wanted: t`true or false` },
  named: {
    holds: (value: unknown) => isObject(value) && !(value instanceof Map),
    wanted: t`an object with a value under each parameter's name`,
  },
  data: {
    holds: (value: unknown) => isText(value) || (value instanceof Object && !(value instanceof Map)),
    wanted: t`an object with a value under each variable's name, or a file's text or bytes`,
  },
  signal: { holds: (value: unknown) => isObject(value) && 'aborted' in value, wanted: t`an AbortSignal` },
  callback: { holds: (value: unknown) => typeof value === 'function', wanted: t`a function` },
  list: {
    holds: (value: unknown) => typeof value === 'object' && value !== null && 'length' in value,
    wanted: t`a list`,
  },
};

const CURVE = {
  task: 'text',
  sigmoid: 'any',
  axis: 'any',
  direction: 'any',
  tied: 'any',
  levelAt: 'any',
} satisfies RulesFor<FitRequest['curve']>;

const INFERENCE = {
  model: 'text',
  method: 'any',
  draws: 'any',
  chains: 'any',
  seed: 'any',
  fix: 'named',
  priors: 'named',
  performanceAt: 'any',
  predict: { levels: 'any', trials: 'any' } satisfies RulesFor<FitRequest['predict']>,
  include: 'list',
} as const;

const COLUMNS = {
  ...(Object.fromEntries(ROLES.map((role) => [role, 'text'])) as Record<Role, 'text'>),
  block: 'text',
  by: 'texts',
  where: 'texts',
  sheet: 'text',
  shape: 'text',
  onPage: 'flag',
} satisfies RulesFor<ColumnChoices>;

const OBSERVER = { model: 'any', levels: 'any', parameters: 'named', chanceOfFirst: 'any' } as const;

const MODEL = { model: 'any', data: 'data', set: 'named', monitor: 'texts', seed: 'any' } as const;

const REQUESTS = {
  fit: { ...INFERENCE, cells: 'any', curve: CURVE } satisfies RulesFor<FitRequest>,
  fitFile: {
    ...INFERENCE,
    ...CURVE,
    columns: COLUMNS,
    contrast: [{ column: 'text', first: 'text', second: 'text' } satisfies RulesFor<Comparison>],
    rank: 'flag',
    share: 'texts',
    pool: 'text',
  } satisfies RulesFor<Analysis & { columns: unknown }>,
  run: {
    ...MODEL,
    inits: 'data',
    method: 'text',
    draws: 'any',
    chains: 'any',
    priorOnly: 'flag',
    predict: 'texts',
    loo: 'flag',
    logLikelihood: 'flag',
    keepDraws: 'flag',
  } satisfies RulesFor<RunRequest>,
  runForwards: MODEL satisfies RulesFor<ForwardRequest>,
  simulate: { ...OBSERVER, trials: 'any', seed: 'any', keepTrials: 'any' } satisfies RulesFor<RequestOf<'simulate'>>,
  performance: OBSERVER satisfies RulesFor<RequestOf<'performance'>>,
} as const;

const CALL_OPTIONS = { signal: 'signal', onProgress: 'callback' } satisfies RulesFor<CallOptions>;

/** Names that the command line has, and what they are called here. */
const RENAMED = new Map([
  ['prior', 'priors'],
  ['fix', 'parameters'],
]);

const isList = (rule: Rule): rule is readonly [Rules] => Array.isArray(rule);
/** `onPage` is for the fitting tool alone. */
const namesIn = (rules: Rules) =>
  Object.keys(rules)
    .filter((name) => name !== 'onPage')
    .join(', ');
const loose = (name: string) => name.toLowerCase().replace(/[-_]/g, '');

/** Every place, such as `request.columns.by`, where an option of this name is taken. */
const placesOf = (name: string, rules: Rules, path: string): string[] =>
  Object.entries(rules).flatMap(([key, rule]) => [
    ...([name, RENAMED.get(name) ?? ''].map(loose).includes(loose(key)) ? [`${path}${key}`] : []),
    ...(typeof rule === 'string' ? [] : placesOf(name, isList(rule) ? rule[0] : rule, `${path}${key}.`)),
  ]);

/** Refuses an option that the function doesn't take where it was given, and says where it belongs. */
export function checkCall(called: keyof typeof REQUESTS, request: unknown, options?: unknown): void {
  const all = { request: REQUESTS[called], options: CALL_OPTIONS };

  function stray(name: string, path: string, rules: Rules): Error {
    const problem = t`${called} takes no "${name}" in ${path}.`;
    const places = placesOf(name, all, '');
    if (places.length > 0) return new Error(t`${problem} It belongs in ${either(places)}.`);
    const others = Object.entries(REQUESTS).filter(([, theirs]) => placesOf(name, theirs, '').length > 0);
    if (others.length > 0)
      return new Error(t`${problem} It is an option of ${either(others.map(([other]) => other))}.`);
    return new Error(t`${problem} The options there are ${namesIn(rules)}.`);
  }

  function check(value: unknown, rule: Rule, path: string): void {
    if (typeof rule === 'string') {
      if (!KINDS[rule].holds(value)) throw new Error(t`${path} must be ${KINDS[rule].wanted}.`);
    } else if (isList(rule)) {
      for (const item of [value].flat()) {
        check(item, rule[0], path);
        // Unlike options, these fields are all needed.
        for (const [name, kind] of Object.entries(rule[0]))
          check(Reflect.get(item as object, name), kind, `${path}.${name}`);
      }
    } else {
      if (!isObject(value)) throw new Error(t`${path} must be an object with some of ${namesIn(rule)}.`);
      for (const [name, given] of Object.entries(value)) {
        if (given === undefined) continue;
        const own = Object.hasOwn(rule, name) ? rule[name] : undefined;
        if (!own) throw stray(name, path, rule);
        check(given, own, `${path}.${name}`);
      }
    }
  }

  check(request, all.request, 'request');
  if (options !== undefined) check(options, all.options, 'options');
}
