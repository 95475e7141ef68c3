// Recognises a table with a column of counts for each way that a trial can go: hits and misses, or all four outcomes.
import { isYesOrNo } from '../answers/binary.ts';
import type { Candidates, Source } from '../answers/source.ts';
import { countedOutcome, type Counted } from '../common/header-names.ts';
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
  // Beside single trials, such columns are running totals.
  const isScore = ({ column }: Source) => column !== counts.hits && selection.categories(column).every(isYesOrNo);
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
    ...(isDetection(shape)
      ? []
      : [
          [counts.hits, counts.misses ?? counts.wrong],
          [counts.right, counts.misses],
        ]),
  ];
  // Beside the score of a single trial, a 1 under "miss" or "error" may flag anything.
  const holdsCounts = (column: Column) => selection.categories(column).some((text) => toNumber(text) > 1);
  for (const [first, rest] of pairs) {
    if (first && rest && isAllowed(first) && holdsCounts(first))
      return { form: 'pairs', correct: { column: first }, rest, areYeses: first === counts.yeses };
  }
  return undefined;
}
