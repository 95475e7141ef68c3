// The options of `fit`, from text to an analysis.
import { type ColumnChoices, ROLES } from '../data/index.ts';
import type { Analysis, Comparison } from '../analysis/analysis.ts';
import {
  assignments,
  fixedValues,
  flag,
  many,
  numberIn,
  one,
  optionalNumber,
  parameterName,
  parseOptions,
} from './options.ts';

const COLUMNS = {
  ...Object.fromEntries(ROLES.map((role) => [role, one])),
  sheet: one,
  block: one,
  by: many,
  where: many,
};
const INFERENCE = { model: one, method: one, draws: one, chains: one, seed: one, fix: many, prior: many };
const CURVE = { task: one, sigmoid: one, axis: one, direction: one, tied: flag };
const QUESTIONS = { 'level-at': many, 'performance-at': many, contrast: many, rank: flag, share: many, pool: one };
const OUTPUT = { json: flag, methods: flag, 'draws-out': one, 'results-out': one };

/** 0.75, 75% and 75 all mean the same: a performance can't be over 1. */
function performanceIn(text: string): number {
  const value = numberIn('--level-at', text.replace(/%$/, ''));
  return text.endsWith('%') || value > 1 ? Number((value / 100).toPrecision(12)) : value;
}

/** A name that holds the sign which would end it goes in double quotes, as in CSV. */
const CONTRAST = /^("(?:[^"]|"")*"|[^=]+)=("(?:[^"]|"")*"|[^,]*),(.*)$/s;
const unquoted = (name: string) => /^"((?:[^"]|"")*)"$/.exec(name)?.[1]?.replaceAll('""', '"') ?? name;

function contrastIn(text: string): Comparison {
  const [column, first, second] = CONTRAST.exec(text)?.slice(1).map(unquoted) ?? [];
  if (!column || !first || !second) throw new Error(`--contrast needs COL=FIRST,SECOND, not "${text}".`);
  return { column, first, second };
}

export function fitOptionsIn(args: string[]) {
  const options = { ...COLUMNS, ...INFERENCE, ...CURVE, ...QUESTIONS, ...OUTPUT };
  const { values, positionals: files } = parseOptions({ args, options, allowPositionals: true });
  // The engine checks these words, and lists the right ones.
  const word = (name: 'model' | 'method' | 'task' | 'sigmoid' | 'axis' | 'direction') =>
    values[name]?.toLowerCase() as never;
  const isWeibull = values.sigmoid?.toLowerCase() === 'weibull';
  if (isWeibull && values.axis?.toLowerCase() === 'linear')
    throw new Error('The Weibull is the Gumbel on a logarithmic axis. For a linear one, use --sigmoid gumbel.');
  const analysis: Analysis = {
    model: word('model'),
    method: word('method'),
    task: word('task'),
    sigmoid: isWeibull ? 'gumbel' : word('sigmoid'),
    axis: isWeibull ? 'log' : word('axis'),
    direction: word('direction'),
    tied: values.tied,
    draws: optionalNumber('--draws', values.draws),
    chains: optionalNumber('--chains', values.chains),
    seed: optionalNumber('--seed', values.seed),
    fix: fixedValues(values.fix),
    priors: assignments('--prior', values.prior, String),
    levelAt: values['level-at']?.map(performanceIn),
    performanceAt: values['performance-at']?.map((text) => numberIn('--performance-at', text)),
    rank: values.rank,
    share: values.share?.map(parameterName),
    pool: values.pool,
    contrast: values.contrast?.map(contrastIn),
    include: values['draws-out'] === undefined ? ['check'] : ['check', 'draws'],
  };
  const named = Object.entries(values).filter(([name]) => name in COLUMNS);
  const columns: ColumnChoices = Object.fromEntries(named);
  const { json, methods, 'draws-out': drawsOut, 'results-out': resultsOut } = values;
  return { files, columns, analysis, output: { json, methods, drawsOut, resultsOut } };
}
