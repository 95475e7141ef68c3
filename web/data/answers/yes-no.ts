import { listed, t } from '../../words/index.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { canonical, compareValues, isNumber } from '../common/values.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import { meansNo, meansYes, namedPair, readPair } from './binary.ts';
import { isSurelyMissed } from './missing-codes.ts';
import type { Source } from './source.ts';

/** What a column's two values are called in messages. */
export type Meanings = readonly [first: string, second: string];

export const YES_AND_NO: Meanings = [t`yes`, t`no`];
export const SIGNAL_AND_NOISE: Meanings = [t`signal`, t`noise`];

const YES = new Set('seen heard felt detected present signal target old go ja oui sí'.split(' '));
const NO = new Set(
  'unseen notseen notheard notfelt undetected absent noise catch new lure foil nogo no-go nontarget non-target nein non'.split(
    ' ',
  ),
);
// These words say whether an answer was right, and not whether it was yes.
const SCORES = new Set('correct incorrect wrong error hit miss'.split(' '));

const word = (value: string): string => value.replace(/[\s_]/g, '');
export const isYes = (value: string): boolean => YES.has(word(value)) || (meansYes(value) && !SCORES.has(value));
export const isNo = (value: string): boolean => NO.has(word(value)) || (meansNo(value) && !SCORES.has(value));

/** Whether a canonical value says by itself that something was there, or that it wasn't. */
export const isPresenceWord = (value: string): boolean => isYes(value) || isNo(value);

function notePair(selection: Selection, { column }: Source, values: string[][], meanings: Meanings): void {
  const taken = values.flatMap((some, index) =>
    some.length > 0 ? [t`${quoteAll(some)} as ${meanings[index] ?? ''}`] : [],
  );
  selection.notes.push(t`In ${column.quoted}, took ${listed(taken)}.`);
}

/** Whether each row means yes, or signal. `counterparts` are the stimuli for responses, and vice versa. */
export function readYeses(
  selection: Selection,
  source: Source,
  meanings: Meanings,
  counterparts: string[],
): Reader<boolean> {
  const { column, value } = source;
  const held = selection.categories(column);
  // "Miss" beside yes and no is a missed trial, but beside "hit" it would be an answer.
  if (held.some(isYes) && held.some(isNo)) {
    const isMissed = (text: string) => isSurelyMissed(text) && canonical(text) !== canonical(value ?? '');
    selection.skip(column, isMissed, t`${column.quoted} is neither of the two alternatives`);
  }
  const categories = selection.categories(column).sort(compareValues);
  if (value !== undefined) {
    // Only a word is trusted as the opposite of the named value, since 0 may be a rating or a missed trial.
    const noes = categories.filter((category) => isNo(category) && !isNumber(category));
    const pair = namedPair(selection, source, value, [...counterparts, ...noes]);
    notePair(selection, source, [[value], pair[1] === undefined ? [] : [pair[1]]], meanings);
    return readPair(selection, column, pair);
  }
  if (!categories.every(isPresenceWord)) {
    const request = t`Column ${column.quoted} holds ${quoteAll(categories)}. Name the value that means
      ${meanings[0]}`;
    throw new Error(selection.askForValue(request, column));
  }
  notePair(selection, source, [categories.filter(isYes), categories.filter(isNo)], meanings);
  return selection.read(column, (text) => isYes(canonical(text)));
}

/** Carries a value named in one column over to the other, where both use the same codes. */
export function borrowValue(selection: Selection, source: Source, other: Source): Source {
  if (source.value !== undefined || other.value === undefined) return source;
  const value = canonical(other.value);
  if (other.opposite !== undefined && selection.categories(source.column).every(isPresenceWord)) return source;
  const categories = selection.categories(source.column);
  const codes = [value, ...selection.categories(other.column)];
  if (!categories.includes(value) && !categories.every((category) => codes.includes(category))) return source;
  if (!isNo(value)) return { ...source, value: other.value };
  const request = t`${quote(other.value)} usually means no, so it is unclear what it means in
    ${source.column.quoted}. Name the value there too`;
  throw new Error(selection.askForValue(request, source.column));
}
