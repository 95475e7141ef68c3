import { t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { holdsScores, isYesOrNo } from '../answers/binary.ts';
import type { Candidates, Source } from '../answers/source.ts';
import { bareName, namesScore, namesShare, suggests } from '../common/header-names.ts';
import { quoteAll } from '../common/quoting.ts';
import { fraction, RARE, shareOf } from '../common/shares.ts';
import { isDetection, NO_LEVEL_COLUMN, ROLES, type Role, type Shape } from '../common/types.ts';
import { isMissing, isNumber, toNumber } from '../common/values.ts';
import { isChosen, listColumns, type Choices } from '../selection/choices.ts';
import type { Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import { areDuplicates } from './duplicate-columns.ts';
import type { Outcome, Roles } from './forms.ts';
import { optionalLocation, responsesMatch } from './location-column.ts';
import { findOutcomeCounts, findYesCounts } from './outcome-columns.ts';

const MEANINGS: Record<Role, string> = {
  level: t`the stimulus level`,
  correct: t`which trials were correct, or how many`,
  total: t`the number of trials in each row`,
  proportion: t`the proportion correct`,
  stimulus: t`where the signal was`,
  response: t`the response`,
  confidence: t`the rating of confidence`,
};

const TASK_MEANINGS: Partial<Record<Shape, Partial<typeof MEANINGS>>> = {
  'yes-no': { correct: t`which answers were yes, or how many`, proportion: t`the proportion of yeses` },
  detection: { stimulus: t`whether the signal was shown` },
  rating: { stimulus: t`whether the signal was shown` },
};

const headersOf = (sources: Source[]): string => quoteAll(sources.map(({ column }) => column.header));

/** With this many rows, counts out of large totals would not all be 0 or 1. */
const MANY_ROWS = 20;

/** With single trials, "n" or "trials" is more likely a trial's number, and a large "total" is a running score. */
function isSurelyTotal(selection: Selection, { column }: Source, correct: Source): boolean {
  const isLarge = selection.read(column, (text) => toNumber(text) > 4);
  const isScore = holdsScores(selection, correct) && selection.rows.filter(isLarge).length >= MANY_ROWS;
  return /^column\d+$/.test(bareName(column.header)) || (bareName(column.header) === 'total' && !isScore);
}

/** Whether the correct column holds counts. A few odd codes among 0s and 1s are not enough to say so. */
function holdsCounts(selection: Selection, { column }: Source, [total]: Source[], shape: Shape): boolean {
  const isCount = (text: string) => !isMissing(text) && !isYesOrNo(text) && (shape !== 'yes-no' || isNumber(text));
  const counts = fraction(shareOf(selection.rows, selection.read(column, isCount)));
  if (!total || counts === 0) return false;
  const isSmall = selection.read(total.column, (text) => toNumber(text) <= 2);
  return counts > RARE || fraction(shareOf(selection.rows, isSmall)) > 0.5;
}

/** Settles which candidates are used. What the user named comes first; what is in doubt is refused or noted. */
export function chooseRoles(
  selection: Selection,
  found: Candidates,
  choices: Choices,
  headers: string[],
  hasCatchTrials: boolean,
): Roles {
  const { shape, roles: named } = choices;
  const has = (role: Role) => found[role].length > 0;

  function only(role: Role, advice = t`Name the ${term(role)} column.`): Source {
    const [source, rival] = found[role];
    if (source && !rival) return source;
    const meaning = TASK_MEANINGS[shape]?.[role] ?? MEANINGS[role];
    if (source) throw new Error(t`Several columns could hold ${meaning}: ${headersOf(found[role])}. ${advice}`);
    const isWanted = ({ header }: Column) =>
      isChosen(header, choices) || ROLES.some((one) => suggests(header, one, shape));
    const empty = selection.table.columns.find((column) => isWanted(column) && !selection.hasValues(column));
    const problem = empty
      ? t`No column was recognised as holding ${meaning} (${empty.quoted} is empty).`
      : t`No column was recognised as holding ${meaning}.`;
    const refusal = new Error(`${problem} ${advice} ${listColumns(headers)}`);
    throw role === 'level' ? Object.assign(refusal, { name: NO_LEVEL_COLUMN }) : refusal;
  }

  function location(score: Source): Source | undefined {
    if (named.stimulus || shape === 'detection') return only('stimulus');
    if (shape === 'two-alternative') return optionalLocation(selection, found.stimulus, score);
    // A curve needs the stimulus only to tell the opposite of a named value from the marks for missed trials.
    const hasSeveralOthers = score.value !== undefined && selection.categories(score.column).length > 2;
    return hasSeveralOthers && found.stimulus.length === 1 ? only('stimulus') : undefined;
  }

  function responses(): Outcome {
    const stimulus = only(
      'stimulus',
      shape === 'detection' ? undefined : t`Name the stimulus column, or a correct column in place of the response.`,
    );
    const checksCorrect = named.correct !== undefined || (!named.response && found.correct.length === 1);
    const correct = checksCorrect ? only('correct') : undefined;
    return { form: 'responses', stimulus, response: only('response'), correct, total: named.total && only('total') };
  }

  function proportions(): Outcome {
    const rival = (['correct', 'response'] as const).find((role) => named[role]);
    if (rival) throw new Error(t`Name either the proportion column or the ${term(rival)} column, not both.`);
    const proportion = only('proportion');
    return { form: 'proportions', proportion, total: only('total'), stimulus: location(proportion) };
  }

  function outOfTotal(score: Source): Outcome {
    const rest = { total: only('total'), stimulus: location(score) };
    return namesShare(score.column.header)
      ? { form: 'proportions', proportion: score, ...rest }
      : { form: 'counts', correct: score, ...rest };
  }

  function scores(): Outcome {
    const correct = only(
      'correct',
      shape === 'yes-no'
        ? t`Name the correct column, or the response column.`
        : t`Name the correct column, or the stimulus and response columns.`,
    );
    if (correct.value === undefined) {
      const hasTotal = found.total.some((total) => isSurelyTotal(selection, total, correct));
      if (named.total || hasTotal || holdsCounts(selection, correct, found.total, shape)) return outOfTotal(correct);
    } else if (named.total) {
      if (selection.categories(correct.column).filter(isNumber).length > 2)
        throw new Error(t`With a total, ${correct.column.quoted} must hold counts, so name it without a value.`);
      return { form: 'trials', correct, total: only('total'), stimulus: location(correct) };
    }
    // Prefer the responses, since they show missed trials, which a correct column usually scores as wrong.
    const hasResponses =
      shape === 'detection' ? has('response') : responsesMatch(selection, found.stimulus, found.response, shape);
    if (!named.correct && hasResponses) return responses();
    return { form: 'trials', correct, stimulus: location(correct) };
  }

  function answers(): Outcome {
    if (named.correct)
      throw new Error(t`Name either the correct column or the response column as the yeses, not both.`);
    // Where some trials have no target, the correct column is plainly a score.
    const counts = found.correct.filter(({ column }) => !hasCatchTrials || !namesScore(column.header));
    const others = counts.filter(
      ({ column }) => !found.response.some((one) => areDuplicates(selection.rows, one.column, column)),
    );
    const rivals = named.response ? [] : [...others, ...(has('total') ? found.proportion : [])];
    if (rivals.length > 0) {
      throw new Error(
        t`Several columns could hold the yeses: ${headersOf([...rivals, ...found.response])}. Name the one that holds
          what was answered, and not whether it was right, as the response column.`,
      );
    }
    const response = only('response');
    return { form: 'answers', response, stimulus: location(response), total: named.total && only('total') };
  }

  function ratings(): Outcome {
    const [stimulus, confidence] = [only('stimulus'), only('confidence')];
    const isScored = !named.response && (named.correct !== undefined || (has('correct') && !has('response')));
    const answer = isScored ? { correct: only('correct') } : has('response') && { response: only('response') };
    return { form: 'ratings', stimulus, confidence, ...answer, total: named.total && only('total') };
  }

  function outcome(): Outcome {
    if (shape === 'rating') return ratings();
    if (named.confidence)
      selection.notes.push(t`Did not use ${headersOf(found.confidence)}, since this model has no ratings.`);
    if (named.proportion) return proportions();
    const counts = findOutcomeCounts(selection, choices, found);
    if (counts) return counts.form === 'pairs' ? { ...counts, stimulus: location(counts.correct) } : counts;
    const yeses = shape === 'detection' && findYesCounts(selection, choices, found);
    if (yeses) return outOfTotal(yeses);
    if (shape === 'yes-no' && (named.response || (has('response') && !named.correct))) return answers();
    if (named.response) return responses();
    if (has('correct')) return scores();
    if (has('proportion') && (has('total') || !has('response'))) return proportions();
    return has('response') ? responses() : scores();
  }

  if (!isDetection(shape)) return { level: only('level'), ...outcome() };
  if (has('level')) selection.notes.push(t`Did not use ${headersOf(found.level)}, since this model has no levels.`);
  return outcome();
}
