// Reads a table with a column of counts for each way that a trial can go: hits and misses, or all four outcomes.
import { listed, t } from '../../words/index.ts';
import type { Shape } from '../common/types.ts';
import { isMissing, toNumber } from '../common/values.ts';
import type { Answers, Outcome } from '../roles/forms.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import type { Outcomes } from './cells.ts';
import { missingCount, readCorrectCounts, readCounts } from './count-columns.ts';

/** Skips rows with no counts. One that lacks only some is refused: its blanks may be zeros, at floor or ceiling. */
function skipEmptyRows(selection: Selection, columns: Column[]): void {
  const gaps = columns.map((column) => selection.read(column, isMissing));
  for (const row of selection.rows) {
    const column = columns.find((_, index) => gaps[index]?.(row));
    if (column && !gaps.every((isGap) => isGap(row))) throw missingCount(selection, column, row);
  }
  for (const column of columns) selection.skip(column, isMissing);

  const zeros = columns.map((column) => selection.read(column, (text) => toNumber(text) === 0));
  const codes = selection.table.lines.map((_, row) => Number(zeros.every((isZero) => isZero(row))));
  // `leaveOut` tests one column, so this makes one that is empty wherever all of a row's counts are 0.
  const hasTrials = { header: '', quoted: headersOf(columns), values: ['1', ''], codes };
  selection.leaveOut(hasTrials, isMissing, t`${hasTrials.quoted} count no trials`);
}

function readAnswers(selection: Selection, answers: Answers): Record<'yeses' | 'trials', Reader<number>> {
  if ('trials' in answers) {
    const trials = readCounts(selection, answers.trials);
    return { trials, yeses: readCorrectCounts(selection, answers.yeses, trials) };
  }
  const [yeses, noes] = [readCounts(selection, answers.yeses), readCounts(selection, answers.noes)];
  return { yeses, trials: (row) => yeses(row) + noes(row) };
}

const headersOf = (columns: Column[]): string => listed(columns.map(({ quoted }) => quoted));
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
