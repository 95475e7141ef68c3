import { plural, t } from '../../words/index.ts';
import type { Source } from '../answers/source.ts';
import { grouped } from '../common/quoting.ts';
import { hasPercentSigns, readNumbers } from '../selection/numbers.ts';
import { textAt, type Reader, type Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

const ROUNDING_ERROR = 1e-6;

export function readCounts(selection: Selection, column: Column, fractionFix?: string): Reader<number> {
  const number = readNumbers(selection, column);
  return selection.read(column, (text, row) => {
    const value = number(row);
    const isWhole = Number.isInteger(value) && !text.endsWith('%');
    if (isWhole && value >= 0 && Number.isSafeInteger(value)) return value;
    const { cell, refusal } = selection.at(column, row);
    if (value < 0) throw refusal(t`${cell} is negative, which a count of trials cannot be.`);
    if (!isWhole) throw refusal(t`${cell} is not a whole number of trials.`, fractionFix);
    throw refusal(t`${cell} is too large for a count of trials.`);
  });
}

/** For rows whose trials all had one outcome. Each row is one trial, unless there is a total. */
export function readTally(selection: Selection, isCorrect: Reader<boolean>, total?: Source) {
  const trials = total ? readCounts(selection, total.column) : () => 1;
  return { trials, correct: (row: number) => (isCorrect(row) ? trials(row) : 0) };
}

/** Pivot tables leave a count of 0 empty, but reading an empty cell as 0 would hide a count that was lost. */
export function missingCount(selection: Selection, column: Column, row: number): Error {
  const remedy = selection.askToLeaveOut(t`To leave the row out`, column, [textAt(column, row)]);
  return selection.at(column, row).refusal(t`the count is missing. If there were no such trials, write 0.`, remedy);
}

export function readCorrectCounts(selection: Selection, column: Column, trials: Reader<number>): Reader<number> {
  const correct = readCounts(selection, column, t`If it is a proportion, name this column as the proportion.`);
  const row = selection.rows.find((row) => correct(row) > trials(row));
  if (row === undefined) return correct;
  const { cell, refusal } = selection.at(column, row);
  const total = trials(row);
  throw refusal(plural(total)`${cell} correct is more than the row's total of ${grouped(total)} [trial|trials].`);
}

/** The nearest counts to a column of proportions or percentages. */
export function readProportions(selection: Selection, column: Column, trials: Reader<number>): Reader<number> {
  const { rows, notes } = selection;
  const value = readNumbers(selection, column);
  const outside = rows.find((row) => value(row) < 0 || value(row) > 100);
  if (outside !== undefined) {
    const { cell, refusal } = selection.at(column, outside);
    throw refusal(t`${cell} is neither a proportion (0 to 1) nor a percentage (0 to 100).`);
  }
  const aboveOne = rows.find((row) => value(row) > 1);
  const isMarked = hasPercentSigns(selection, column);
  const scale = isMarked || aboveOne !== undefined ? 100 : 1;
  const exact = (row: number) => (value(row) * trials(row)) / scale;

  // One mistyped value above 1 must not cause all the proportions to be read as tiny percentages.
  const stray = rows.find((row) => value(row) > 0 && value(row) <= 1 && trials(row) > 0 && exact(row) < 0.5);
  const fractions = rows.filter((row) => value(row) > 0 && value(row) < 1);
  const areMostlyFractions = fractions.length > rows.filter((row) => value(row) > 1).length;
  const proportion = areMostlyFractions ? fractions[0] : stray;
  if (!isMarked && aboveOne !== undefined && proportion !== undefined) {
    const { cell, refusal } = selection.at(column, aboveOne);
    throw refusal(t`${cell} is above 1, but ${selection.place(proportion)} holds a proportion. Use proportions
      throughout, or end every percentage with %.`);
  }

  const rounded = rows.filter((row) => Math.abs(exact(row) - Math.round(exact(row))) > ROUNDING_ERROR).length;
  const unit = scale === 1 ? t`proportions` : t`percentages`;
  notes.push(
    rounded > 0
      ? plural(rounded)`Read ${column.quoted} as ${unit} of each row's total, and rounded ${grouped(rounded)} [row|rows]
        to the nearest count.`
      : t`Read ${column.quoted} as ${unit} of each row's total.`,
  );
  return (row) => Math.round(exact(row));
}
