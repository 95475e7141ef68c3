import { t } from '../../words/index.ts';
import { namesLocation } from '../common/header-names.ts';
import { quoteAll } from '../common/quoting.ts';
import { groupBy } from '../common/shares.ts';
import { canonical, compareValues, isNumber } from '../common/values.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import { isSurelyMissed, missedTrialTest } from './missing-codes.ts';
import { sole, type Candidates, type Source } from './source.ts';
import { isPresenceWord } from './yes-no.ts';

const isDigit = (value: string): boolean => /^\d$/.test(value);
const isShortWord = (value: string): boolean => /^\p{L}{3,5}$/u.test(value);
const without = (values: string[], others: string[]): string[] => {
  const known = new Set(others);
  return values.filter((value) => !known.has(value));
};

/** A stimulus shown this often would be given as a response at least once, if the two had the same codes. */
const OFTEN = 20;

/** The responses that were never a stimulus: marks for a missed trial, and answers that are merely wrong. */
function strays(stimuli: string[], responses: string[]): { wrong: string[]; missed: string[] } {
  const unshown = without(responses, stimuli);
  const isMark = missedTrialTest(stimuli);
  // 0, 9 and "late" usually mark a missed trial, but among other wrong digits or short words they are just wrong.
  const answers = unshown.filter((value) => !isMark(value));
  const [hasDigits, hasWords] = [answers.some(isDigit), answers.filter(isShortWord).length > 2];
  const missed = without(unshown, answers).filter(
    (value) => !(hasDigits && isDigit(value)) && !(hasWords && isShortWord(value)),
  );
  return { wrong: without(unshown, missed), missed };
}

/** Whether responses use the stimuli's codes. Numeric codes may be offset by one, so each must be a response too. */
export function namesStimuli(selection: Selection, stimulus: Source, response: Source): boolean {
  const [stimuli, responses] = [selection.categories(stimulus.column), selection.categories(response.column)];
  const unchosen = new Set(without(stimuli, responses));
  if (unchosen.size === 0 || without(responses, stimuli).length === 0) return true;
  if (unchosen.size === stimuli.length || stimuli.length <= 2 || stimuli.every(isNumber)) return false;
  return !selection.frequencies(stimulus.column).some(([value, rows]) => unchosen.has(value) && rows >= OFTEN);
}

/** Whether each response names its stimulus, among any number of alternatives. */
export function readMatches(selection: Selection, stimulus: Source, response: Source): Reader<boolean> {
  const categories = ({ column }: Source) => selection.categories(column).sort(compareValues);
  const [stimuli, responses] = [categories(stimulus), categories(response)];
  const [shownIn, answeredIn] = [stimulus.column.quoted, response.column.quoted];
  if (!namesStimuli(selection, stimulus, response)) {
    throw new Error(
      t`Stimulus and response are coded differently: ${shownIn} holds ${quoteAll(stimuli)}, but ${answeredIn} holds
        ${quoteAll(responses)}. Give both the same codes, or name a correct column in place of the response.`,
    );
  }
  const { wrong, missed } = strays(stimuli, responses);
  const marks = new Set(missed);
  selection.skip(response.column, (text) => marks.has(canonical(text)), t`${answeredIn} is none of the alternatives`);
  selection.notes.push(t`Took a trial as correct where ${answeredIn} is the same as ${shownIn}.`);
  if (wrong.length > 0) selection.notes.push(t`In ${answeredIn}, took ${quoteAll(wrong)}, never shown, as wrong.`);
  const unchosen = without(stimuli, responses);
  if (unchosen.length > 0) selection.notes.push(t`No response is ${quoteAll(unchosen)}, though ${shownIn} has it.`);
  const [shown, answered] = [selection.read(stimulus.column, canonical), selection.read(response.column, canonical)];
  return (row) => shown(row) === answered(row);
}

/**
 * The stimuli that a trial could be a choice between. Files or conditions may each have their own, such as 1 and 2 in
 * one and left and right in another. Then no file has them all, or no error crosses from one set to another.
 */
function setsOfAlternatives(selection: Selection, stimulus: Source, response: Source): Set<string>[] {
  const all = new Set(selection.categories(stimulus.column));
  if (all.size <= 2) return [all];
  const [shown, answered] = [selection.read(stimulus.column, canonical), selection.read(response.column, canonical)];
  const trials = selection.rows.filter((row) => all.has(shown(row)) && all.has(answered(row)));
  // With ten uses of each stimulus, none is left out by chance.
  const isEnough = (uses: number) => uses >= 10 * all.size;

  const starts = new Set(selection.table.files.map(({ firstRow }) => firstRow));
  let file = 0;
  const fileOf = selection.table.lines.map((_, row) => (file += Number(starts.has(row))));
  const ofFiles = [...groupBy(trials, (row) => fileOf[row]).values()]
    .filter(({ length }) => isEnough(length))
    .map((rows) => new Set([...rows.map(shown), ...rows.map(answered)]));
  if (ofFiles.length > 1 && ofFiles.every(({ size }) => size > 1 && size < all.size)) return ofFiles;

  const errors = trials.filter((row) => shown(row) !== answered(row));
  const setOf = new Map([...all].map((value) => [value, new Set([value])]));
  for (const row of errors) {
    const [one, other] = [setOf.get(shown(row)) ?? all, setOf.get(answered(row)) ?? all];
    const [smaller, larger] = one.size < other.size ? [one, other] : [other, one];
    if (one !== other) for (const value of smaller) setOf.set(value, larger.add(value));
  }
  const confused = [...new Set(setOf.values())];
  return isEnough(2 * errors.length) && confused.filter(({ size }) => size > 1).length > 1 ? confused : [all];
}

/** The number of alternatives, where one stimulus and one response column plainly record a choice among them. */
export function countAlternatives(selection: Selection, found: Candidates): number | undefined {
  const [stimulus, response] = [found.stimulus, found.response].map(sole);
  if (!stimulus || !response) return undefined;
  const [stimuli, responses] = [selection.categories(stimulus.column), selection.categories(response.column)];
  const isNumberedPlace = namesLocation(stimulus.column.header) && without(stimuli, ['0', '1']).length === 0;
  const mayBeYesNo = (values: string[]) => !isNumberedPlace && values.every(isPresenceWord);
  if (stimuli.length < 2 || mayBeYesNo(stimuli)) return undefined;
  if (stimulus.value !== undefined && response.value !== undefined) {
    return stimuli.length === 2 && !mayBeYesNo(responses) ? 2 : undefined;
  }
  const counts = selection.frequencies(stimulus.column).map(([, rows]) => rows);
  // A third stimulus that is rare, or that nobody ever answered, may be a slip of the keyboard.
  const hasSlip = without(stimuli, responses).length > 0 || (counts.at(-1) ?? 0) * OFTEN < (counts[0] ?? 0);
  if (stimuli.length > 2 && (hasSlip || strays(stimuli, responses).wrong.length > 0)) return undefined;
  if (!namesStimuli(selection, stimulus, response)) return undefined;
  const [size, other] = new Set(setsOfAlternatives(selection, stimulus, response).map(({ size }) => size));
  return other === undefined ? size : undefined;
}

/** Skips rows whose stimulus is a code such as 99. The response has that code too, so they would count as right. */
export function skipStimulusCodes(selection: Selection, { column }: Source): void {
  const stimuli = selection.categories(column);
  const others = stimuli.filter((value) => !isSurelyMissed(value));
  if (others.length < 2 || others.length === stimuli.length || (others.length > 2 && !others.every(isNumber))) return;
  const isMark = missedTrialTest(others);
  const counts = new Map(selection.frequencies(column));
  const isRare = (text: string) => (counts.get(canonical(text)) ?? 0) * 2 * stimuli.length < selection.rows.length;
  const isCode = (text: string) => isSurelyMissed(text) && isMark(text) && isRare(text);
  selection.skip(column, isCode, t`${column.quoted} holds a code for no stimulus`);
}
