// Tells a rating of confidence in an answer from a bipolar scale that holds the answer too, as 1–3 no, 4–6 yes.
import { fraction, groupBy, shareOf } from '../common/shares.ts';
import type { Reader } from '../selection/selection.ts';
import type { Ranking } from './rating-scale.ts';

/** The share of all trials that may be at the wrong end for their answer. For one answer, twice this. */
const MOST_ODD = 0.1;
/** The limit if accuracy falls from the lowest rating to the middle, as it does only on a bipolar scale. */
const MOST_ODD_IF_FALLING = 0.2;
const [CLEAR_FALL, FEWEST_ROWS] = [0.15, 20];

/** One answer's trials by the rank of their rating. */
type Spread = Map<number, number[]>;

function accuracyFalls(spread: Spread, middle: number, isRight: Reader<boolean>): boolean {
  const [end, inner] = [shareOf(spread.get(1) ?? [], isRight), shareOf(spread.get(middle) ?? [], isRight)];
  return Math.min(end[1], inner[1]) >= FEWEST_ROWS && fraction(end) - fraction(inner) >= CLEAR_FALL;
}

/**
 * If one answer has the low end of the ratings and the other the high end, the number of trials that break that rule.
 * Each must have two ratings or more, and both may share the middle of an odd scale.
 */
export function countBipolarExceptions(
  rows: number[],
  { ratings, rank }: Ranking,
  isLow: Reader<boolean>,
  isRight: Reader<boolean>,
): number | undefined {
  const [lowRows, highRows] = [rows.filter(isLow), rows.filter((row) => !isLow(row))];
  if (lowRows.length === 0 || highRows.length === 0) return undefined;
  const [lows, highs] = [groupBy(lowRows, rank), groupBy(highRows, rank)];
  const at = (spread: Spread, place: number) => spread.get(place)?.length ?? 0;

  let [lowsBelow, highsBelow] = [at(lows, 1), at(highs, 1)];
  let fewest: number | undefined;
  for (let cut = 2; cut <= ratings.length - 2; cut++) {
    lowsBelow += at(lows, cut);
    highsBelow += at(highs, cut);
    const shared = (spread: Spread) => (2 * cut + 1 === ratings.length ? at(spread, cut + 1) : 0);
    const [lowsAbove, highsAbove] = [
      lowRows.length - lowsBelow - shared(lows),
      highRows.length - highsBelow - shared(highs),
    ];
    if (lowsBelow < lowRows.length / 2 || highsAbove < highRows.length / 2) continue;
    const most = accuracyFalls(lows, cut, isRight) ? MOST_ODD_IF_FALLING : MOST_ODD;
    const isEachWithin = lowsAbove <= 2 * most * lowRows.length && highsBelow <= 2 * most * highRows.length;
    if (isEachWithin && lowsAbove + highsBelow <= most * rows.length)
      fewest = Math.min(fewest ?? Infinity, lowsAbove + highsBelow);
  }
  return fewest;
}
