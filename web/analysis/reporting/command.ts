// The command that repeats a fit.
import { ROLES, type ColumnChoices } from '../../data/index.ts';
import type { Analysis } from '../analysis.ts';
import type { Report } from '../report.ts';

/** For a POSIX shell, which reads nothing between single quotes. To zsh, a leading `=` names a program. */
const quoted = (word: string) => (/^(?!=)[\w./,:+=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

type Given = string | number | boolean | undefined | ArrayLike<string | number>;

/** Joined by `=`, so that a value which starts with a dash stays a value. */
function option(name: string, given: Given): string[] {
  if (given === undefined || given === false || given === '') return [];
  if (given === true) return [`--${name}`];
  return (typeof given === 'object' ? Array.from(given) : [given]).map((value) => `--${name}=${quoted(String(value))}`);
}

const assigned = (values: Record<string, string | number> = {}) =>
  Object.entries(values).map(([name, value]) => `${name}=${value}`);

/** One of `--contrast`'s three names, in double quotes if it holds a sign that parts them. */
const part = (name: string) => (/[=,"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);

export function commandOf(files: readonly string[], columns: ColumnChoices, analysis: Analysis, report: Report) {
  const options: Record<string, Given> = {
    model: report.model,
    task: report.task,
    ...Object.fromEntries(ROLES.map((role) => [role, columns[role]])),
    sheet: columns.sheet,
    block: columns.block,
    where: columns.where,
    by: columns.by,
    sigmoid: analysis.sigmoid,
    axis: analysis.axis,
    direction: analysis.direction,
    tied: analysis.tied,
    fix: assigned(analysis.fix),
    prior: assigned(analysis.priors),
    'level-at': analysis.levelAt,
    'performance-at': analysis.performanceAt,
    contrast: [analysis.contrast ?? []]
      .flat()
      .map(({ column, first, second }) => `${part(column)}=${part(first)},${part(second)}`),
    share: analysis.share,
    pool: analysis.pool,
    rank: analysis.rank,
    method: analysis.method,
    draws: analysis.draws,
    chains: analysis.chains,
    seed: analysis.seed ?? 1,
  };
  const paths = files.map((file) => quoted(file.startsWith('-') && file !== '-' ? `./${file}` : file));
  const given = Object.entries(options).flatMap(([name, value]) => option(name, value));
  return ['ideal-observer fit', ...paths, ...given].join(' ');
}
