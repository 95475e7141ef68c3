// A catch trial in a forced choice has no right answer, so it must not be counted as an error.
import { t } from '../../words/index.ts';
import { meansYes } from '../answers/binary.ts';
import { missedTrialTest } from '../answers/missing-codes.ts';
import { sole, type Candidates } from '../answers/source.ts';
import { quote, refusalOf } from '../common/quoting.ts';
import { countBy } from '../common/shares.ts';
import { canonical, isNumber, toNumber } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';
import { saysNoTarget } from './catch-trials.ts';

/** With fewer trials than these, a true alternative may go unanswered by chance. */
const [FEWEST_FOR_CODE, FEWEST_TO_ASK] = [10, 20];

/** The responses that occur, or none if they are numbered differently from the stimuli, such as 1–4 for 0–3. */
function responsesTo(selection: Selection, stimuli: string[], found: Candidates): Set<string> {
  const responses = found.response.flatMap(({ column }) => selection.categories(column));
  const [known, isMark] = [new Set(stimuli), missedTrialTest(stimuli)];
  const isOffset = responses.some((value) => isNumber(value) && !known.has(value) && !isMark(value));
  return new Set(isOffset ? [] : responses);
}

/** Leaves out a stimulus that is never a response and never scored right, or asks if it could be an alternative. */
export function leaveOutUnanswerable(selection: Selection, found: Candidates): void {
  const column = sole(found.stimulus)?.column;
  if (!column || selection.categories(column).length < 3 || selection.filterOn(column)) return;
  const shown = selection.readCategory(column);
  const responses = responsesTo(selection, selection.categories(column), found);
  const scores = [...found.correct, ...found.proportion].map(({ column, value }) =>
    selection.read(column, (text) =>
      value === undefined
        ? meansYes(text) || toNumber(text.replace('%', '')) > 0
        : canonical(text) === canonical(value),
    ),
  );
  const isScoredRight = (row: number) => scores.some((isRight) => isRight(row));
  const rights = countBy(selection.rows.filter(isScoredRight), shown);
  const stimuli = selection.frequencies(column);
  const answerable = new Set(
    stimuli.map(([value]) => value).filter((value) => responses.has(value) || rights.has(value)),
  );
  if (answerable.size < 2) return;

  const isMark = missedTrialTest([...answerable]);
  const rest = stimuli.filter(([value]) => !answerable.has(value));
  // In a word task many stimuli are never answered, so a rare "blank" among them may be just another word.
  const isPlain = rest.every(([value]) => saysNoTarget(value));
  const catches = new Set(
    rest
      .filter(([value, rows]) => (saysNoTarget(value) || isMark(value)) && (isPlain || rows >= FEWEST_FOR_CODE))
      .map(([value]) => value),
  );
  selection.leaveOut(column, (text) => catches.has(canonical(text)), t`${column.quoted} says that there was no target`);

  const [first, second] = rest.filter(([value]) => !catches.has(value));
  if (first && !second && first[1] >= FEWEST_TO_ASK && [...answerable].every((value) => responses.has(value))) {
    throw refusalOf(
      t`No trial is answered correctly where ${column.quoted} is ${quote(first[0])}, since that is never a response.`,
      selection.askToLeaveOut(t`If those are catch trials`, column, [first[0]]),
      t`If it is an alternative, keep the rows of each alternative by its value.`,
    );
  }
}
