// Refuses to skip rows if which ones are skipped depends on their outcome, since that would bias the fit.
import { plural, t } from '../../words/index.ts';
import { isYesOrNo, meansYes } from '../answers/binary.ts';
import { missedTrialTest } from '../answers/missing-codes.ts';
import type { Candidates, Source } from '../answers/source.ts';
import { grouped, quote, refusalOf } from '../common/quoting.ts';
import { countBy, fraction, groupBy, significantlyExceeds, RARE, shareOf, type Share } from '../common/shares.ts';
import type { Shape } from '../common/types.ts';
import { canonical, toNumber } from '../common/values.ts';
import type { Sources } from '../roles/forms.ts';
import { distinctNumbers } from '../selection/numbers.ts';
import { textAt, type Reader, type Selection, type Skip } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import type { Outcomes } from './cells.ts';
import { missingCount } from './count-columns.ts';

/** How a table was read. */
interface Reading {
  shape: Shape;
  sources: Sources;
  found: Candidates;
  level: Reader<number>;
  outcomes: Outcomes;
  /** Whether a total says how many trials had each row's answer. */
  isTally: boolean;
}

/** Describes a row, kept or skipped, in words that complete "trials that…". Undefined where that is unknown. */
type Classifier = Reader<string | undefined>;

// How far two kinds of trial may differ in the share that they lose. Hard trials do time out more often.
const GAP_BY_STIMULUS = 0.2;
const GAP_BY_OUTCOME = 0.1;
/** Losses are also uneven if one kind of trial loses this many times the share that the rest lose. */
const EXCLUSIVE = 20;
const FEWEST_TRIALS = 5;

const sum = (counts: Map<string, number>): number => [...counts.values()].reduce((a, b) => a + b, 0);

/** Says which kind of trial, if any, lost far more than its share to one of these sets of rows. */
function unevenLoss({ rows }: Selection, sets: number[][], classify: Classifier, gap: number): string | undefined {
  const kept = countBy(rows, classify);
  const allKept = sum(kept);
  for (const set of sets) {
    const lost = countBy(set, classify);
    const allLost = sum(lost);
    for (const [kind, count] of lost) {
      const here: Share = [count, count + (kept.get(kind) ?? 0)];
      const elsewhere: Share = [allLost - count, allLost + allKept - here[1]];
      const isWide = fraction(here) - fraction(elsewhere) >= gap || fraction(here) >= EXCLUSIVE * fraction(elsewhere);
      if (!isWide || !significantlyExceeds(here, elsewhere)) continue;
      return t`they are ${grouped(count)} of the ${grouped(here[1])} trials that ${kind}, but ${grouped(elsewhere[0])} of
        the other ${grouped(elsewhere[1])}`;
    }
  }
  return undefined;
}

/** Values that no kept row has give undefined, since rows with those are probably not trials. */
function classifyByValue(selection: Selection, column: Column): Classifier {
  return selection.read(column, (text) => t`have ${quote(canonical(text))} in ${column.quoted}`);
}

function classifyByLevel(selection: Selection, column: Column, level: Reader<number>): Classifier {
  const levels = distinctNumbers(selection, column, level);
  const middle = levels[levels.length >> 1] ?? 0;
  const [low, high] = [t`have a level below ${middle}`, t`have a level of ${middle} or more`];
  return selection.read(column, (_, row) => (level(row) < middle ? low : high));
}

/** Whether a row was right, by its score or its answer. A trial with no answer has no outcome, however it is scored. */
function scoreReader(selection: Selection, { sources, found }: Reading): Reader<boolean | undefined> {
  const { stimulus, response, correct = found.correct[0] } = sources;
  const answer = response && classifyByValue(selection, response.column);
  const isAnswered = (row: number) => !answer || answer(row) !== undefined;
  if (correct) {
    const scores = correct.column.values.map((text) => (isYesOrNo(text) ? meansYes(text) : undefined));
    return (row) => (isAnswered(row) ? scores[correct.column.codes[row] ?? 0] : undefined);
  }
  if (!stimulus || !response) return () => undefined;
  const [shown, given] = [selection.read(stimulus.column, canonical), selection.read(response.column, canonical)];
  if (!selection.rows.some((row) => shown(row) === given(row))) return () => undefined;
  const known = classifyByValue(selection, stimulus.column);
  return (row) => (isAnswered(row) && known(row) !== undefined ? shown(row) === given(row) : undefined);
}

function biasFromAnswers(selection: Selection, { column, rows }: Skip, reading: Reading): string | undefined {
  const { shape, sources, found, level, outcomes } = reading;
  const kept = selection.rows;
  const { total } = sources;
  const trialsIn = (some: number[]) =>
    some.reduce((sum, row) => sum + (reading.isTally && total ? toNumber(textAt(total.column, row)) || 0 : 1), 0);
  const lost = trialsIn(rows);
  const [successes] = shareOf(kept, (row) => outcomes.correct(row) === outcomes.trials(row));
  if (lost >= FEWEST_TRIALS && successes === kept.length)
    return shape === 'yes-no' ? t`every other answer is yes` : t`every other trial is correct`;
  if (lost >= FEWEST_TRIALS && kept.every((row) => outcomes.correct(row) === 0))
    return shape === 'yes-no' ? t`every other answer is no` : t`every other trial is wrong`;

  const byText = [...groupBy(rows, (row) => column.codes[row]).values(), rows];
  const stimulus = sources.stimulus ?? found.stimulus[0];
  const uneven =
    (stimulus && unevenLoss(selection, byText, classifyByValue(selection, stimulus.column), GAP_BY_STIMULUS)) ??
    (sources.level &&
      unevenLoss(selection, [rows], classifyByLevel(selection, sources.level.column, level), GAP_BY_STIMULUS));
  if (uneven) return uneven;

  const marks = column.values.map(missedTrialTest(selection.categories(column)));
  const strays = trialsIn(rows.filter((row) => !marks[column.codes[row] ?? 0]));
  const areMany = strays >= FEWEST_TRIALS && strays > RARE * (trialsIn(kept) + lost);
  return areMany ? t`they are too many to be slips of the finger` : undefined;
}

function biasFromRatings(selection: Selection, { rows }: Skip, reading: Reading): string | undefined {
  const score = scoreReader(selection, reading);
  const [right, wrong] = [t`were correct`, t`were wrong`];
  const { stimulus, response } = reading.sources;
  const classifiers: Classifier[] = [
    (row) => (score(row) === undefined ? undefined : score(row) ? right : wrong),
    ...[response ?? stimulus].flatMap((source) => (source ? [classifyByValue(selection, source.column)] : [])),
  ];
  return classifiers.map((classify) => unevenLoss(selection, [rows], classify, GAP_BY_OUTCOME)).find(Boolean);
}

/** For rows that lack a level or a condition. Those are set before the answer, so only losing errors is suspect. */
function biasFromDesign(selection: Selection, { rows }: Skip, reading: Reading): string | undefined {
  if (reading.shape === 'yes-no') return undefined;
  const score = scoreReader(selection, reading);
  const isScored = (row: number) => score(row) !== undefined;
  const errors = (some: number[]) => shareOf(some.filter(isScored), (row) => !score(row));
  const lost = errors(rows);
  if (fraction(lost) < 1 - GAP_BY_OUTCOME || !significantlyExceeds(lost, errors(selection.rows))) return undefined;
  return t`${grouped(lost[0])} of them are wrong answers`;
}

/** Tells the user how to include the rows that were skipped for their answer. */
function waysToCount(selection: Selection, column: Column, { sources }: Reading, score?: Source): string {
  if (score) return t`To go by that score, name it as the correct column, and name no response column.`;
  if (sources.response && column.header === sources.correct?.column.header)
    return t`To go by ${sources.response.column.quoted} alone, name it as the response column.`;
  return selection.categories(column).length > 1
    ? t`If they are answers, write them in the codes of the other rows.`
    : selection.askForValue(t`If no value means the opposite of the others, name the value that they have`, column);
}

/** Refuses a reading that skipped rows in a way that could bias the fit. */
export function checkSkipping(selection: Selection, reading: Reading): void {
  const { response, correct, confidence, total } = reading.sources;
  for (const skip of selection.skips) {
    const { column, rows, reason } = skip;
    const isIn = (source?: Source) => source?.column.header === column.header;
    if (reading.isTally && isIn(total)) throw missingCount(selection, column, rows[0] ?? 0);
    const isAnswer = [response, correct, ...reading.found.response].some(isIn);
    const findBias = isAnswer ? biasFromAnswers : isIn(confidence) ? biasFromRatings : biasFromDesign;
    const doubt = findBias(selection, skip, reading);
    if (!doubt) continue;
    const texts = [...new Set(rows.map((row) => textAt(column, row)))];
    const isScored = isAnswer && reading.shape !== 'yes-no';
    const score = isScored ? reading.found.correct.find((source) => !isIn(source)) : undefined;
    const { length } = rows;
    throw refusalOf(
      score
        ? plural(length)`${score.column.quoted} scores the ${grouped(length)} [row|rows] where ${reason}, and to skip
          them could bias the fit: ${doubt}.`
        : plural(length)`To skip the ${grouped(length)} [row|rows] where ${reason} could bias the fit: ${doubt}.`,
      t`The first is on ${selection.place(rows[0] ?? 0)}.`,
      isAnswer ? waysToCount(selection, column, reading, score) : t`Fill in the values if you have them.`,
      selection.askToLeaveOut(t`To leave them out all the same`, column, texts),
    );
  }
}
