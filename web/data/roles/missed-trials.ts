// Handles unusual responses: a withheld press, a code for a kind of error, a missed trial, or a row that is no trial.
import { t } from '../../words/index.ts';
import { isYesOrNo, meansYes } from '../answers/binary.ts';
import { missedTrialTest, saysNoAnswer } from '../answers/missing-codes.ts';
import type { Candidates, Source } from '../answers/source.ts';
import { isPresenceWord } from '../answers/yes-no.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { countBy, fraction, groupBy, RARE, shareOf } from '../common/shares.ts';
import { canonical, isMissing } from '../common/values.ts';
import type { Choices } from '../selection/choices.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import { areDuplicates } from './duplicate-columns.ts';
import type { Roles } from './forms.ts';
import { readNoPresses } from './go-no-go.ts';

/** Undefined unless the column scores single trials. */
function scoreReader(selection: Selection, { column }: Source): Reader<boolean> | undefined {
  return selection.categories(column).every(isYesOrNo) ? selection.read(column, meansYes) : undefined;
}

const noAnswer = (header: string) => t`${header} holds no answer`;

/**
 * Whether the correct column scores responses that would otherwise be skipped, such as a code for each kind of error.
 * If so it is used in their place, and only the missed trials are skipped.
 */
function scoresTheRest(selection: Selection, stimulus: Source, response: Source, correct: Source): boolean {
  const isCorrect = scoreReader(selection, correct);
  if (!isCorrect) return false;
  const [shown, given] = [selection.read(stimulus.column, canonical), selection.read(response.column, canonical)];
  const [isUnscored, isUnshown] = [
    selection.read(correct.column, isMissing),
    selection.read(stimulus.column, isMissing),
  ];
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
  selection.skip(response.column, (text) => missed.has(canonical(text)), noAnswer);
  selection.notes.push(
    t`Used ${quote(correct.column.header)}, since it also scores the trials where ${quote(response.column.header)} is
      ${quoteAll(others.sort())}.`,
  );
  return true;
}

/** Skips the rows with no response, which a correct column scores 0 just as it scores a wrong answer. */
function skipUnanswered(selection: Selection, correct: Source, { column }: Source): void {
  const isCorrect = scoreReader(selection, correct);
  if (!isCorrect || areDuplicates(selection.rows, correct.column, column)) return;
  const given = selection.read(column, canonical);
  const answers = [...countBy(selection.rows.filter(isCorrect), given).keys()];
  // If giving no answer is ever scored as right, then it is one of the task's answers.
  if (answers.some(saysNoAnswer)) return;
  const [isMark, known] = [missedTrialTest(answers), new Set(answers)];
  const isMissed = (text: string) =>
    saysNoAnswer(text) || (known.size > 1 && isMark(text) && !known.has(canonical(text)));
  const [isUnscored, isSilent] = [selection.read(correct.column, isMissing), selection.read(column, isMissed)];
  if (!selection.rows.some((row) => isSilent(row) && !isUnscored(row))) return;
  selection.skip(column, isMissed, noAnswer);
  selection.notes.push(
    t`To count the rows with no answer as wrong, name ${quote(correct.column.header)} as the correct column.`,
  );
}

/** The roles, changed so that no answer is lost for being unusual, and no row counts as wrong for being no trial. */
export function settleUnanswered(selection: Selection, chosen: Roles, found: Candidates, choices: Choices): Roles {
  const roles = readNoPresses(selection, chosen, choices);
  if (roles.form === 'trials' && !choices.roles.correct && choices.shape !== 'yes-no')
    for (const response of found.response) skipUnanswered(selection, roles.correct, response);
  if ((roles.form !== 'responses' && roles.form !== 'ratings') || !roles.response) return roles;

  const [correct, rival] = found.correct;
  if (!correct || rival || !scoresTheRest(selection, roles.stimulus, roles.response, correct)) return roles;
  const { level, stimulus, total } = roles;
  return roles.form === 'ratings'
    ? { ...roles, correct, response: undefined }
    : { form: 'trials', level, stimulus, correct, total };
}
