// Results and draws as CSV.
import { toCsv } from '../../data/index.ts';
import type { Contrast } from '../contrasts.ts';
import type { GroupFit, Report } from '../report.ts';
import { blocksOf } from './joint-blocks.ts';
import { contrastRows, rowsOf } from './quantities.ts';
import type { Row } from './rows.ts';
import { rankingRows } from './ranking.ts';
import { classBlocks } from './experiment-runs.ts';

const ROWS_PER_CHUNK = 10_000;

/** A long table a piece at a time, so that its text is never all in memory. */
export function* csvChunks(count: number, rowAt: (index: number) => (string | number)[]): Generator<string> {
  for (let first = 0; first < count; first += ROWS_PER_CHUNK) {
    yield toCsv(Array.from({ length: Math.min(ROWS_PER_CHUNK, count - first) }, (_, i) => rowAt(first + i)));
  }
}

/** A grouping column may share its name with one of ours, as a stimulus's `width` would. */
const headerRow = (grouping: string[], own: string[]) => [
  ...grouping.map((header) => (own.includes(header) ? `${header} (group)` : header)),
  ...own,
];

/** One column for each parameter that any group has: a group of single trials has no overdispersion. */
export function* drawsCsv(
  fits: readonly Pick<GroupFit, 'group' | 'draws' | 'chains' | 'drawsPerChain'>[],
): Generator<string> {
  const names = [...new Set(fits.flatMap(({ draws = {} }) => Object.keys(draws)))];
  yield toCsv([headerRow(Object.keys(fits[0]?.group ?? {}), ['chain', 'draw', ...names])]);
  for (const { group, draws = {}, chains, drawsPerChain } of fits) {
    const labels = Object.values(group);
    const columns = names.map((name) => draws[name]);
    yield* csvChunks(chains * drawsPerChain, (i) => [
      ...labels,
      Math.floor(i / drawsPerChain) + 1,
      (i % drawsPerChain) + 1,
      ...columns.map((column) => column?.[i] ?? ''),
    ]);
  }
}

/** A row that is no estimate has its words and no numbers, so that it can't be averaged by mistake. */
function resultRow({ name, meaning, value, score, instead, estimate }: Row) {
  const numbers = value && !instead ? [value.median, ...value.eti] : [score ?? '', '', ''];
  return [name, ...numbers, instead ?? 'estimate', estimate?.rhat ?? '', estimate?.essBulk ?? '', meaning];
}

export function resultsCsv({ fits, unfitted, contrasts = [], together, notTogether, classes }: Report): string {
  const headers = Object.keys(fits[0]?.group ?? {});
  const lines = (fit: string, labels: (string | undefined)[], rows: Row[]) =>
    rows.map((row) => [...headers.map((_, i) => labels[i] ?? ''), fit, ...resultRow(row)]);
  const notFitted = (meaning: string) => [{ name: '', meaning, instead: 'not fitted' }];
  const between = ({ first, second }: Contrast) =>
    headers.map((header) => [...new Set([first[header], second[header]])].join(' vs '));
  return toCsv([
    headerRow(headers, ['fit', 'quantity', 'median', 'low', 'high', 'status', 'rhat', 'ess', 'meaning']),
    ...fits.flatMap((fit) => lines('separate', Object.values(fit.group), rowsOf(fit))),
    ...unfitted.flatMap(({ group, reason }) => lines('separate', Object.values(group), notFitted(reason))),
    ...(notTogether ? lines('joint', [], notFitted(notTogether)) : []),
    ...fits.flatMap((fit) => (fit.ranking ? lines('ranking', Object.values(fit.group), rankingRows(fit.ranking)) : [])),
    ...contrasts.flatMap((contrast) => lines('separate', between(contrast), contrastRows(contrast))),
    ...[...(together ? blocksOf(together) : []), ...classBlocks({ classes })].flatMap(({ title, group, rows }) =>
      lines(group ? 'joint' : title, Object.values(group ?? {}), rows),
    ),
  ]);
}
