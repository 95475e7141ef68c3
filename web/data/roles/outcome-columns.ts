// Recognises columns that count outcomes: hits and misses, all four outcomes of detection, or yeses out of a total.
import { holdsScores } from '../answers/binary.ts';
import type { Candidates, Source } from '../answers/source.ts';
import { countedOutcome, namesShare, namesYeses, suggests, type Counted } from '../common/header-names.ts';
import { isDetection } from '../common/types.ts';
import { isNumber, toNumber } from '../common/values.ts';
import type { Choices } from '../selection/choices.ts';
import type { Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import type { Answers, Outcome } from './forms.ts';

type Counts = Partial<Record<Counted, Column>>;

function countColumns(selection: Selection): Counts {
  const counts: Counts = {};
  for (const column of selection.table.columns) {
    const outcome = countedOutcome(column.header);
    if (outcome && selection.hasValues(column) && selection.categories(column).some(isNumber))
      counts[outcome] ??= column;
  }
  return counts;
}

const answersOf = (yeses?: Column, noes?: Column, trials?: Column): Answers | undefined =>
  yeses && (noes ? { yeses, noes } : trials && { yeses, trials });

/** The form of a table of such counts, unless the user has named the columns of another. */
export function findOutcomeCounts(
  selection: Selection,
  { shape, roles: named }: Choices,
  found: Candidates,
): (Outcome & { form: 'pairs' | 'outcomes' }) | undefined {
  if (shape === 'rating' || named.response || named.proportion || named.total) return undefined;
  const counts = countColumns(selection);
  const hasTotal = found.total.length > 0;
  // If the table also has an answer or a score for single trials, the columns of counts are running totals.
  const isScore = (source: Source) => source.column !== counts.hits && holdsScores(selection, source);
  const isAnswer = ({ column }: Source) => column !== counts.yeses;
  if (found.response.some(isAnswer) || found.correct.some(isScore)) return undefined;
  const isAllowed = ({ header }: Column) =>
    !named.correct || (named.correct.header === header && named.correct.value === undefined);
  const signal = answersOf(counts.hits, counts.misses, counts.signals);
  const noise = answersOf(counts.falseAlarms, counts.rejections, counts.noises);
  if (signal && noise && isAllowed(signal.yeses) && !named.stimulus && shape !== 'yes-no') {
    if (shape === 'detection' || !hasTotal)
      return { form: 'outcomes', correct: { column: signal.yeses }, signal, noise };
  }
  if (hasTotal) return undefined;

  const pairs = [
    shape === 'yes-no' || shape === 'detection' ? [counts.yeses, counts.noes] : [],
    [counts.right, counts.wrong],
    // On noise trials, "hits" could be yeses or right answers.
    isDetection(shape) ? [] : [counts.hits, counts.misses ?? counts.wrong],
    isDetection(shape) ? [] : [counts.right, counts.misses],
  ];
  // A count must exceed 1 somewhere. Otherwise "miss" or "error" may be a flag on single trials.
  const holdsCounts = (column: Column) => selection.categories(column).some((text) => toNumber(text) > 1);
  for (const [first, rest] of pairs) {
    if (first && rest && isAllowed(first) && holdsCounts(first))
      return { form: 'pairs', correct: { column: first }, rest, areYeses: first === counts.yeses };
  }
  return undefined;
}

/** Single answers have two codes, and perhaps one for a missed trial. */
const MOST_CODES = 3;

/** Whether a column holds counts. One headed `yes` may instead hold single answers, with a few repeated codes. */
function holdsYesCounts(selection: Selection, { column, value }: Source): boolean {
  if (!suggests(column.header, 'response', 'detection')) return value === undefined || namesShare(column.header);
  const values = selection.categories(column);
  if (!values.some((text) => toNumber(text) > 2)) return false;
  const { length } = selection.rows;
  return value === undefined ? values.length > MOST_CODES || 2 * values.length >= length : values.length === length;
}

/** In a detection table with a total, the column that counts yeses, unless the answers are in another. */
export function findYesCounts(selection: Selection, { roles: named }: Choices, found: Candidates): Source | undefined {
  if (found.total.length === 0 || (found.correct.length > 0 && !named.response)) return undefined;
  const others = selection.table.columns.filter(({ header }) => !namesShare(header)).map((column) => ({ column }));
  const sources = found.response.length > 0 ? found.response : others;
  const yeses = sources.find((source) => namesYeses(source.column.header) && holdsYesCounts(selection, source));
  return yeses && { column: yeses.column };
}
