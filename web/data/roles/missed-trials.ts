// Handles unusual responses: a withheld press, a code for a kind of error, a missed trial, or a row that is no trial.
import { t } from '../../words/index.ts';
import { holdsScores, meansYes } from '../answers/binary.ts';
import { missedTrialTest, saysNoAnswer } from '../answers/missing-codes.ts';
import { sole, type Candidates, type Source } from '../answers/source.ts';
import { isPresenceWord } from '../answers/yes-no.ts';
import { quoteAll } from '../common/quoting.ts';
import { countBy, fraction, groupBy, RARE, shareOf } from '../common/shares.ts';
import { canonical, isMissing } from '../common/values.ts';
import type { Choices } from '../selection/choices.ts';
import type { Selection } from '../selection/selection.ts';
import { areDuplicates } from './duplicate-columns.ts';
import type { Roles } from './forms.ts';
import { readNoPresses } from './go-no-go.ts';

/**
 * Whether the correct column scores responses that would otherwise be skipped, such as a code for each kind of error.
 * If so it is used in their place, and only the missed trials are skipped.
 */
function scoresTheRest(selection: Selection, stimulus: Source, response: Source, correct: Source): boolean {
  if (!holdsScores(selection, correct)) return false;
  const isCorrect = selection.read(correct.column, meansYes);
  const [shown, given] = [selection.read(stimulus.column, canonical), selection.read(response.column, canonical)];
  const isUnscored = selection.read(correct.column, isMissing);
  const isUnshown = selection.read(stimulus.column, isMissing);
  const scored = selection.rows.filter((row) => !isUnscored(row) && !isUnshown(row));
  const stimuli = new Set(selection.categories(stimulus.column));
  const isMark = missedTrialTest([...stimuli]);
  const isUsual = (answer: string) => stimuli.has(answer) || (isPresenceWord(answer) && !isMark(answer));

  const missed = new Set<string>();
  const others: string[] = [];
  let keys = 0;
  for (const [answer, rows] of groupBy(scored, given)) {
    const isEverRight = fraction(shareOf(rows, isCorrect)) >= RARE;
    if (!isUsual(answer) && isMark(answer) && !isEverRight) {
      missed.add(answer);
      continue;
    }
    // The score must follow from the stimulus and the response, or it is a score of something else.
    if ([...groupBy(rows, shown).values()].some((alike) => new Set(alike.map(isCorrect)).size > 1)) return false;
    if (isUsual(answer) || (isEverRight && !isMissing(answer) && ++keys <= 2)) continue;
    others.push(answer);
  }
  if (others.length === 0) return false;
  selection.skip(response.column, (text) => missed.has(canonical(text)), t`${response.column.quoted} holds no answer`);
  selection.notes.push(
    t`Used ${correct.column.quoted}, since it also scores the trials where ${response.column.quoted} is
      ${quoteAll(others.sort())}.`,
  );
  return true;
}

/** Skips the rows with no response, which a correct column scores 0 just as it scores a wrong answer. */
function skipUnanswered(selection: Selection, correct: Source, { column }: Source): void {
  if (!holdsScores(selection, correct) || areDuplicates(selection.rows, correct.column, column)) return;
  const [isCorrect, given] = [selection.read(correct.column, meansYes), selection.read(column, canonical)];
  const answers = [...countBy(selection.rows.filter(isCorrect), given).keys()];
  // If giving no answer is ever scored as right, then it is one of the task's answers.
  if (answers.some(saysNoAnswer)) return;
  const [isMark, known] = [missedTrialTest(answers), new Set(answers)];
  const isMissed = (text: string) =>
    saysNoAnswer(text) || (known.size > 1 && isMark(text) && !known.has(canonical(text)));
  const [isUnscored, isSilent] = [selection.read(correct.column, isMissing), selection.read(column, isMissed)];
  if (!selection.rows.some((row) => isSilent(row) && !isUnscored(row))) return;
  selection.skip(column, isMissed, t`${column.quoted} holds no answer`);
  selection.notes.push(
    t`To count the rows with no answer as wrong, name ${correct.column.quoted} as the correct column.`,
  );
}

/** The roles, changed so that no answer is lost for being unusual, and no row counts as wrong for being no trial. */
export function settleUnanswered(selection: Selection, chosen: Roles, found: Candidates, choices: Choices): Roles {
  const roles = readNoPresses(selection, chosen, choices);
  if (roles.form === 'trials' && !choices.roles.correct && choices.shape !== 'yes-no')
    for (const response of found.response) skipUnanswered(selection, roles.correct, response);
  if ((roles.form !== 'responses' && roles.form !== 'ratings') || !roles.response) return roles;

  const correct = sole(found.correct);
  if (!correct || !scoresTheRest(selection, roles.stimulus, roles.response, correct)) return roles;
  const { level, stimulus, total } = roles;
  return roles.form === 'ratings'
    ? { ...roles, correct, response: undefined }
    : { form: 'trials', level, stimulus, correct, total };
}
