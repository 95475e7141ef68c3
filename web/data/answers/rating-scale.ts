// Which numbers in a column are ratings, and in what order. One scale serves the whole file.
import { t } from '../../words/index.ts';
import { quote } from '../common/quoting.ts';
import { fraction, significantlyExceeds, shareOf, type Share } from '../common/shares.ts';
import { isNumber, toNumber } from '../common/values.ts';
import { distinctNumbers, readNumbers } from '../selection/numbers.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import { outlyingCodes, saysNoAnswer } from './missing-codes.ts';
import type { Source } from './source.ts';

/** The ratings that occur, from the least sure to the surest, and each row's rank among them from 1. */
export interface Ranking {
  ratings: number[];
  rank: Reader<number>;
  /** Those that the user gave, or else the first and last that occur. */
  ends: readonly [number, number];
}

/** Codes for a missed trial that can be next to the end of a scale, with no gap to give them away. */
const NEAR_CODES = [-1, 0, 7, 8, 9];
/** A lower threshold than usual is safe here, since a real end of the scale differs in the other direction. */
const ERRORS = 2.5;
const [FEWEST_ZEROS, RARER] = [5, 3];

const opposite = ([some, of]: Share): Share => [of - some, of];

/** An end further from its neighbour than the rest of the scale is long. */
function farEnd(ratings: number[]): number | undefined {
  if (ratings.length < 4) return undefined;
  const [lowest = 0, low = 0] = ratings;
  const [high = 0, highest = 0] = ratings.slice(-2);
  if (low - lowest > highest - low) return lowest;
  return highest - high > high - lowest ? highest : undefined;
}

/** Whether an end rating acts like a code: its trials are about average, where a real end's are extreme. */
function isUnlikeEnd({ rows }: Selection, number: Reader<number>, follows: Reader<boolean>, [end, next]: number[]) {
  const rowsAt = (rating?: number) => rows.filter((row) => number(row) === rating);
  const shareAt = (rating?: number) => shareOf(rowsAt(rating), follows);
  const [atEnd, atNext, overall] = [shareAt(end), shareAt(next), fraction(shareOf(rows, follows))];
  const differ =
    significantlyExceeds(atNext, atEnd, ERRORS) || significantlyExceeds(opposite(atNext), opposite(atEnd), ERRORS);
  const [endGap, nextGap] = [fraction(atEnd) - overall, fraction(atNext) - overall];
  // A 0 that is far rarer than 1 has too few trials for a test, so it is judged by its distance from the average.
  const isRareZero = end === 0 && next === 1 && atEnd[1] >= FEWEST_ZEROS && atEnd[1] * RARER < atNext[1];
  return isRareZero ? endGap / nextGap < 0.5 : differ && Math.abs(endGap) < Math.abs(nextGap) / 2;
}

/** The ends of the scale, short of any codes for a missed trial. Refuses a number that could be either. */
function findEnds(selection: Selection, { column, value }: Source, number: Reader<number>, follows: Reader<boolean>) {
  const used = distinctNumbers(selection, column, number);
  const surest = value === undefined ? undefined : toNumber(value);
  const codes = outlyingCodes(used).filter((code) => code !== surest);
  const ratings = used.filter((rating) => !codes.includes(rating));
  const [lowest = 0, highest = 0] = [ratings[0], ratings.at(-1)];

  const isSurelyCode = (code: number) => {
    const [end, gap] = code < lowest ? [lowest, lowest - code] : [highest, code - highest];
    const isFar = gap > highest - lowest && (code < 0 || code >= 9);
    return isFar || (code < 0 && lowest > 0) || end === surest || isUnlikeEnd(selection, number, follows, [code, end]);
  };
  const nearCode = [ratings.slice(0, 2), ratings.slice(-2).reverse()].find(
    (pair) => NEAR_CODES.includes(pair[0] ?? 1) && ratings.length > 3 && isUnlikeEnd(selection, number, follows, pair),
  )?.[0];
  const doubtful = [codes.find((code) => !isSurelyCode(code)), farEnd(ratings), nearCode].find(
    (rating) => rating !== undefined && rating !== surest,
  );
  if (doubtful !== undefined) {
    const others = ratings.filter((rating) => rating !== doubtful);
    const [from = 0, to = 0] = [others[0], others.at(-1)];
    const [without, including] = [`${from}..${to}`, `${Math.min(from, doubtful)}..${Math.max(to, doubtful)}`];
    const { cell, refusal } = selection.at(column, selection.rows.find((row) => number(row) === doubtful) ?? 0);
    const request = t`${cell} stands apart from the other ratings. Give the scale's ends, with the surest last: ${without}
      if it marks a missed trial, or ${including} if it is a rating. Give them as the confidence column's value`;
    throw refusal(selection.askForValue(request, column));
  }
  if (surest === undefined || surest === highest) return [lowest, highest] as const;
  if (surest === lowest) return [highest, lowest] as const;
  throw new Error(
    t`Column ${column.quoted} runs from ${lowest} to ${highest}, so the surest is one of those, not
      ${quote(value ?? '')}.`,
  );
}

/** The scale's ends, if the user gave them as in `1..6`. */
function givenEnds(value = ''): Ranking['ends'] | undefined {
  const [from = '', to = '', ...more] = value.split('..').map((end) => end.trim());
  return isNumber(from) && isNumber(to) && more.length === 0 ? [toNumber(from), toNumber(to)] : undefined;
}

/** Ranks the ratings. `follows` is what should grow likelier along the scale: a signal, or a right answer. */
export function rankRatings(selection: Selection, source: Source, follows: Reader<boolean>): Ranking {
  const { column } = source;
  selection.skip(column, saysNoAnswer, t`${column.quoted} holds no rating`);
  const number = readNumbers(selection, column);
  const ends = givenEnds(source.value) ?? findEnds(selection, source, number, follows);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  if (low === 0 && high > 1 && !givenEnds(source.value)) {
    const example = quote(`${column.header}=${ends.map((end) => (end === 0 ? 1 : end)).join('..')}`);
    selection.notes.push(
      t`Took the ratings to run from 0 to ${high}. If 0 marks a missed trial, give the scale's ends, as in ${example}.`,
    );
  }
  const isOutside = (_: string, row: number) => number(row) < low || number(row) > high;
  selection.skip(column, isOutside, t`${column.quoted} is outside the scale of ${low} to ${high}`);
  const ratings = distinctNumbers(selection, column, number);
  if (ends[0] > ends[1]) ratings.reverse();
  const ranks = new Map(ratings.map((rating, index) => [rating, index + 1]));
  return { ratings, ends, rank: selection.read(column, (_, row) => ranks.get(number(row)) ?? 0) };
}
