// Tables with a column of counts for each way that a trial can go: hits and misses, or all four outcomes.
import { listed, t } from '../words/index.ts';
import { isYesOrNo, type Source } from './answers.ts';
import type { Candidates } from './candidates.ts';
import type { Choices } from './choices.ts';
import { missingCount, readCorrectCounts, readCounts } from './counts.ts';
import { countedOutcome, type Counted } from './names.ts';
import type { Outcomes } from './outcomes.ts';
import type { Outcome } from './roles.ts';
import type { Reader, Selection } from './selection.ts';
import type { Column } from './table.ts';
import { isDetection, type Shape } from './types.ts';
import { isMissing, isNumber, toNumber } from './values.ts';
import { quote } from './wording.ts';

type Counts = Partial<Record<Counted, Column>>;

/** The yeses to one stimulus, with either the noes or all of its trials. */
export type Answers = { yeses: Column } & ({ noes: Column } | { trials: Column });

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

/** A row that lacks only some counts is refused, since to skip it could lose the best and the worst of the data. */
function skipEmptyRows(selection: Selection, columns: Column[]): void {
  const gaps = columns.map((column) => selection.read(column, isMissing));
  for (const row of selection.rows) {
    const column = columns.find((_, index) => gaps[index]?.(row));
    if (column && !gaps.every((isGap) => isGap(row))) throw missingCount(selection, column, row);
  }
  for (const column of columns) selection.skip(column, isMissing);

  const zeros = columns.map((column) => selection.read(column, (text) => toNumber(text) === 0));
  const codes = selection.table.lines.map((_, row) => Number(zeros.every((isZero) => isZero(row))));
  // A column of its own, empty where the row is, since rows are left out for what one column holds.
  const hasTrials = { header: columns[0]?.header ?? '', values: ['1', ''], codes };
  selection.leaveOut(hasTrials, isMissing, () => t`${headersOf(columns)} count no trials`);
}

function readAnswers(selection: Selection, answers: Answers): Record<'yeses' | 'trials', Reader<number>> {
  if ('trials' in answers) {
    const trials = readCounts(selection, answers.trials);
    return { trials, yeses: readCorrectCounts(selection, answers.yeses, trials) };
  }
  const [yeses, noes] = [readCounts(selection, answers.yeses), readCounts(selection, answers.noes)];
  return { yeses, trials: (row) => yeses(row) + noes(row) };
}

const headersOf = (columns: Column[]): string => listed(columns.map(({ header }) => quote(header)));
const columnsOf = (answers: Answers): Column[] => Object.values(answers);

export function readPairs(
  selection: Selection,
  outcome: Outcome & { form: 'pairs' },
  shape: Shape,
  location: Reader<number>,
): Outcomes {
  const answers = { yeses: outcome.correct.column, noes: outcome.rest };
  skipEmptyRows(selection, columnsOf(answers));
  const { yeses, trials } = readAnswers(selection, answers);
  const headers = headersOf(columnsOf(answers));
  selection.notes.push(
    outcome.areYeses || shape === 'yes-no'
      ? t`Took ${headers} as counting the yeses and the noes.`
      : t`Took ${headers} as counting the right and the wrong answers.`,
  );
  const isReversed = (row: number) => outcome.areYeses && location(row) === 2;
  return { location, trials, correct: (row) => (isReversed(row) ? trials(row) - yeses(row) : yeses(row)) };
}

/** For detection, each row gives signal trials and noise trials. Any other model takes the right answers to both. */
export function readFourOutcomes(
  selection: Selection,
  outcome: Outcome & { form: 'outcomes' },
  shape: Shape,
): [Outcomes, ...Outcomes[]] {
  skipEmptyRows(selection, [outcome.signal, outcome.noise].flatMap(columnsOf));
  const [signal, noise] = [readAnswers(selection, outcome.signal), readAnswers(selection, outcome.noise)];
  selection.notes.push(
    t`Took ${headersOf(columnsOf(outcome.signal))} as counting the trials with a signal, and
      ${headersOf(columnsOf(outcome.noise))} those without.`,
  );
  const rejections = (row: number) => noise.trials(row) - noise.yeses(row);
  if (shape === 'detection') {
    return [
      { location: () => 1, correct: signal.yeses, trials: signal.trials },
      { location: () => 2, correct: rejections, trials: noise.trials },
    ];
  }
  const trials = (row: number) => signal.trials(row) + noise.trials(row);
  return [{ location: () => 0, correct: (row) => signal.yeses(row) + rejections(row), trials }];
}
