// Catch trials have no target, so they don't belong on a yes/no curve, though files often give them a level.
import { t } from '../../words/index.ts';
import type { Source } from '../answers/source.ts';
import { isNo, isPresenceWord, isYes } from '../answers/yes-no.ts';
import {
  bareName,
  namesAbsence,
  namesLocation,
  namesPresence,
  namesRightAnswer,
  namesScore,
  namesTrialType,
  suggests,
} from '../common/header-names.ts';
import { quoteAll, refusalOf } from '../common/quoting.ts';
import { countBy } from '../common/shares.ts';
import { canonical, compareValues, isMissing, toNumber } from '../common/values.ts';
import { isChosen, type Choices } from '../selection/choices.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

/** If a file has none of these words, columns with unknown headers need not be searched for catch trials. */
export const CATCH_WORDS = /absent|blank|catch|noise/i;

const NO_TARGET =
  /^(catch(trial)?|(target|signal|stim|stimulus)absent|no(target|signal|stim|stimulus)|noise(only|alone))$/;
const NOTHING = /^(absent|none|nothing|blank|empty|silence|silent|sham|off)$/;
/** A column with more values holds measurements, or names. */
const MOST_KINDS = 100;

const saysNothing = (text: string): boolean => NOTHING.test(bareName(text));
export const saysNoTarget = (text: string): boolean => saysNothing(text) || NO_TARGET.test(bareName(text));

/** A column that says which trials had a target. */
interface Targets {
  column: Column;
  isAbsent: (text: string) => boolean;
  /** Whether "present" and "absent" could be about something other than the target, such as a mask. */
  isUnclear?: boolean;
}

function askAbout(selection: Selection, column: Column): Error {
  const held = quoteAll(selection.categories(column).sort(compareValues));
  const request = t`If it says whether there was a target, name it as the stimulus column, with the value that means
    there was`;
  return refusalOf(
    t`Column ${column.quoted} holds ${held}, and trials with no target don’t belong on the curve.`,
    selection.askForValue(request, column),
    t`If it is a condition, group by it, or keep the rows of each value that you want.`,
  );
}

/** Where the column plainly says so, which of its values mean that there was no target. */
function absenceIn(selection: Selection, column: Column, value?: string): Targets['isAbsent'] | undefined {
  const { header } = column;
  const values = selection.categories(column);
  const has = (pattern: RegExp) => values.some((one) => pattern.test(bareName(one)));
  if (namesLocation(header)) return saysNoTarget;
  if (value !== undefined && values.length === 2 && values.includes(canonical(value)))
    return (text) => !isMissing(text) && canonical(text) !== canonical(value);

  const isTwoWay = values.every(isPresenceWord) && values.some(isYes);
  if (namesAbsence(header)) return isTwoWay ? (text) => isYes(canonical(text)) : undefined;
  if (has(NO_TARGET)) return (text) => NO_TARGET.test(bareName(text));
  const isOfTarget = namesPresence(header) || namesTrialType(header);
  if (isTwoWay && (namesPresence(header) || has(/^(signal|target)$/) || (isOfTarget && has(/^present$/))))
    return (text) => isNo(canonical(text)) || saysNothing(text);
  if (namesPresence(header) && values.toSorted().join() === 'a,p') return (text) => canonical(text) === 'a';
  const hasNothing = namesPresence(header) ? selection.holds(column, saysNothing) : isOfTarget && has(NOTHING);
  return hasNothing ? saysNothing : undefined;
}

function mayMarkAbsence(selection: Selection, column: Column): Targets['isAbsent'] | undefined {
  const { header } = column;
  const values = selection.categories(column);
  if (values.length !== 2) return undefined;
  const isSuspect =
    values.includes('absent') ||
    values.includes('blank') ||
    (values.includes('noise') && (namesPresence(header) || namesTrialType(header))) ||
    (values.every(isPresenceWord) && namesRightAnswer(header)) ||
    /presen(t|ce)$/.test(bareName(header));
  const absent = values.find((value) => isNo(value) || saysNoTarget(value)) ?? values.toSorted(compareValues)[0];
  return isSuspect ? (text) => canonical(text) === absent : undefined;
}

/** Every column that marks trials with no target, other than those that the user has chosen rows or groups by. */
export function findTargets(selection: Selection, choices: Choices): Targets[] {
  const { stimulus } = choices.roles;
  const isAnswer = (header: string) =>
    (['level', 'response', 'correct'] as const).some((role) => suggests(header, role, 'yes-no'));
  return selection.table.columns.flatMap((column) => {
    const isNamed = column.header === stimulus?.header;
    if (!isNamed && (stimulus || isChosen(column.header, choices) || isAnswer(column.header))) return [];
    if (column.values.length > MOST_KINDS && !namesPresence(column.header)) return [];
    const plain = absenceIn(selection, column, stimulus?.value);
    const isAbsent = plain ?? mayMarkAbsence(selection, column);
    const isMixed = isAbsent && selection.holds(column, isAbsent) && selection.holds(column, (text) => !isAbsent(text));
    return isMixed ? [{ column, isAbsent, isUnclear: !plain }] : [];
  });
}

function rangeOf(levels: number[]) {
  const numbers = levels.filter(Number.isFinite);
  return {
    low: numbers.reduce((a, b) => Math.min(a, b), Infinity),
    high: numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  };
}

/** Whether the column only spells out the answer, under a header that the reader doesn't know. */
function repeatsAnswer(selection: Selection, isAbsent: Reader<boolean>, { column }: Source): boolean {
  const answer = selection.readCategory(column);
  const rowsWhere = (absent: boolean) => selection.rows.filter((row) => isAbsent(row) === absent);
  const answersTo = (absent: boolean) => [...countBy(rowsWhere(absent), answer).keys()];
  const [noes, yeses] = [answersTo(true), answersTo(false)];
  return noes.length === 1 && yeses.length === 1 && noes[0] !== yeses[0];
}

export function leaveOutCatchTrials(selection: Selection, targets: Targets, levels: Source, answers: Source): void {
  const [level, isAbsent] = [selection.read(levels.column, toNumber), selection.read(targets.column, targets.isAbsent)];
  if (!namesPresence(targets.column.header) && repeatsAnswer(selection, isAbsent, answers)) return;
  const absent = rangeOf(selection.rows.filter(isAbsent).map(level));
  const present = rangeOf(selection.rows.filter((row) => !isAbsent(row)).map(level));
  // Where the level itself says that there was no target, or which of two stimuli it was, every trial is on the curve.
  const isAtZero = absent.low === 0 && absent.high === 0 && present.low >= 0;
  const isOtherSide = absent.low < absent.high && (absent.high <= present.low || absent.low >= present.high);
  // A column of scores can't be used at level 0, where a right answer is a no and not a yes.
  if ((isAtZero && !namesScore(answers.column.header)) || isOtherSide) return;
  if (targets.isUnclear) throw askAbout(selection, targets.column);
  selection.leaveOut(targets.column, targets.isAbsent, t`${targets.column.quoted} says that there was no target`);
}
