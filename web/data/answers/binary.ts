import { t } from '../../words/index.ts';
import { quote, quoteAll, refusalOf } from '../common/quoting.ts';
import { canonical, compareValues } from '../common/values.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import { isSurelyMissed } from './missing-codes.ts';
import type { Source } from './source.ts';

/** The canonical values for yes and no, or for locations 1 and 2. One may never occur. */
export type Pair = readonly [first: string | undefined, second: string | undefined];

// Spreadsheets translate TRUE and FALSE when they save.
const YES = new Set('1 true t yes y correct hit wahr vrai verdadero vero waar'.split(' '));
const NO = new Set('0 false f no n incorrect wrong error miss falsch faux falso onwaar'.split(' '));

export const meansYes = (text: string): boolean => YES.has(canonical(text));
export const meansNo = (text: string): boolean => NO.has(canonical(text));
export const isYesOrNo = (text: string): boolean => meansYes(text) || meansNo(text);

/** Whether a column can be the scores of single trials. */
export const holdsScores = (selection: Selection, { column }: Source): boolean =>
  selection.categories(column).every(isYesOrNo);

/** 1 for the first location, a signal or a yes, and 2 for the opposite. */
export const numbered =
  (isFirst: Reader<boolean>) =>
  (row: number): number =>
    isFirst(row) ? 1 : 2;

/**
 * The named value and its opposite: the lone other value or, among several, the one that is in `counterparts`, or the
 * one that is no mark for a missed trial.
 */
export function namedPair(selection: Selection, source: Source, value: string, counterparts: string[]): Pair {
  const { column, opposite } = source;
  const first = canonical(value);
  if (opposite !== undefined) return [first, canonical(opposite)];
  const categories = selection.categories(column);
  const others = categories.filter((category) => category !== first);
  const held = () => quoteAll(categories.toSorted(compareValues));
  if (!categories.includes(first)) {
    if (others.length > 1) throw new Error(t`Column ${column.quoted} holds ${held()}, but never ${quote(value)}.`);
    selection.notes.push(t`Column ${column.quoted} holds ${held()} in every row, and never ${quote(value)}.`);
  }
  const known = new Set(counterparts);
  const shared = others.filter((other) => known.has(other));
  // 99 may be a key's code and not a missed trial, so the commonest other value always counts as an answer.
  const commonest = selection.frequencies(column).find(([other]) => other !== first)?.[0] ?? '';
  const answers = others.filter((other) => other === commonest || !isSurelyMissed(other));
  const opposites = shared.length > 0 ? shared : answers;
  if (others.length > 1 && opposites.length !== 1) {
    throw refusalOf(
      t`Column ${column.quoted} holds ${held()}, so the opposite of ${quote(value)} is unclear.`,
      selection.askToLeaveOut(t`To leave out the rows of each value that is neither`, column, [t`VALUE`]),
    );
  }
  return [first, opposites[0]];
}

/** Whether each row holds the pair's first value. Rows that hold neither are skipped. */
export function readPair(selection: Selection, column: Column, pair: Pair): Reader<boolean> {
  const isNeither = (text: string) => !pair.includes(canonical(text));
  selection.skip(column, isNeither, t`${column.quoted} is neither of the two alternatives`);
  return selection.read(column, (text) => canonical(text) === pair[0]);
}

/** Whether each single trial was correct. */
export function readCorrect(selection: Selection, source: Source, stimuli: string[]): Reader<boolean> {
  const { column, value } = source;
  if (value !== undefined) {
    const pair = namedPair(selection, source, value, stimuli);
    selection.notes.push(
      pair[1] === undefined
        ? t`In ${column.quoted}, took ${quote(value)} as correct.`
        : t`In ${column.quoted}, took ${quote(value)} as correct and ${quote(pair[1])} as wrong.`,
    );
    return readPair(selection, column, pair);
  }
  return selection.read(column, (text, row) => {
    if (isYesOrNo(text)) return meansYes(text);
    const { cell, refusal } = selection.at(column, row);
    const request = t`${cell} doesn't say whether one trial was correct, as 1 and 0 do. For counts, name the total
      column; for other codes, name the value that means correct`;
    throw refusal(
      selection.askForValue(request, column),
      selection.askToLeaveOut(t`If it marks a missed trial`, column, [text]),
    );
  });
}
