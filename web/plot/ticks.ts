// Chooses the densest set of round ticks whose labels stay clear of each other.
import { format, precisionFixed } from 'd3-format';
import { scaleLinear } from 'd3-scale';
import { clamp } from './geometry.ts';
import { compact, scientific } from '../words/notation.ts';
import { type FixedAxis, scaleOf } from './scale.ts';

export interface Tick {
  readonly value: number;
  /** Empty for a minor tick. */
  readonly text: string;
}

export interface Room {
  /** Of the axis, in pixels. */
  readonly length: number;
  /** How much of that length a label takes. */
  readonly sizeOf: (text: string) => number;
  /** How far a label may stick out past an end, before it is pushed back in. */
  readonly overhang: number;
  /** The distance between ticks that looks best. */
  readonly spacing: number;
}

const LABEL_GAP = 8;
const MINOR_DECADE_PIXELS = 45;

const integers = (from: number, to: number) => Array.from({ length: Math.max(to - from + 1, 0) }, (_, i) => from + i);

export function ticksOf(axis: FixedAxis, room: Room): Tick[] {
  if (axis.hidden) return [];
  const { toPixel } = scaleOf(axis, 0, room.length);
  const middleOf = ({ value, text }: Tick) => {
    const inset = room.sizeOf(text) / 2 - room.overhang;
    return clamp(toPixel(value), inset, room.length - inset);
  };
  const isClear = (ticks: Tick[]) =>
    ticks.every((tick, i) => {
      const next = ticks[i + 1];
      if (!next) return true;
      const apart = Math.abs(middleOf(next) - middleOf(tick));
      return apart >= (room.sizeOf(tick.text) + room.sizeOf(next.text)) / 2 + LABEL_GAP;
    });

  let ticks: Tick[] = [];
  for (const values of candidates(axis, room)) {
    ticks = labelled(axis, values);
    if (isClear(ticks)) break;
  }
  return [...ticks, ...minorTicks(axis, room).filter(({ value }) => !ticks.some((tick) => tick.value === value))];
}

/** Sets of ticks from dense to sparse, ending with one that can't collide. */
function* candidates(axis: FixedAxis, room: Room): Generator<readonly number[], undefined> {
  const wanted = Math.max(room.length / room.spacing, 2);
  const chosen = axis.categories?.map((_, i) => i) ?? axis.ticks?.filter((value) => isWithin(axis, value));
  if (chosen) return yield* thinned(chosen);

  if (axis.log) {
    const sets = [[1, 2, 5], [1, 3], [1]].map((digits) => multiples(axis, digits));
    const [densest = [], , decades = []] = sets;
    if (decades.length >= 3) return yield* thinned(decades);
    if (densest.length >= 3) {
      yield* sets.filter(({ length }) => length >= 2);
      return yield* thinned(densest);
    }
  }

  let sparsest: number[] = [];
  for (let count = Math.ceil(wanted); count < 20 && sparsest.length < 3; count++) sparsest = evenTicks(axis, count);
  yield sparsest;
  for (let count = Math.ceil(wanted); count > 0; count--) {
    const values = evenTicks(axis, count);
    if (values.length >= 2) yield (sparsest = values);
  }
  yield* thinned(sparsest);
}

function* thinned(values: readonly number[]): Generator<readonly number[], undefined> {
  for (let stride = 1; stride <= values.length; stride++) yield values.filter((_, i) => i % stride === 0);
}

const evenTicks = (axis: FixedAxis, count: number) =>
  scaleLinear(axis.domain, [0, 1])
    .ticks(count)
    .filter((value) => !axis.whole || Number.isInteger(value));

function isWithin({ domain }: FixedAxis, value: number): boolean {
  const [low, high] = [Math.min(...domain), Math.max(...domain)];
  return value >= low - 1e-9 * Math.abs(low) && value <= high + 1e-9 * Math.abs(high);
}

/** These digits times each power of ten, as far as the axis goes. */
function multiples(axis: FixedAxis, digits: readonly number[]): number[] {
  const powers = axis.domain.map((end) => Math.log10(end));
  return integers(Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers)))
    .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
    .filter((value) => isWithin(axis, value));
}

/** The uneven comb that shows an axis to be logarithmic. */
function minorTicks(axis: FixedAxis, { length }: Room): Tick[] {
  if (!axis.log || axis.ticks) return [];
  const perDecade = length / Math.abs(Math.log10(axis.domain[1] / axis.domain[0]));
  if (perDecade < LABEL_GAP) return [];
  const digits = perDecade >= MINOR_DECADE_PIXELS ? integers(1, 9) : [1];
  return multiples(axis, digits).map((value) => ({ value, text: '' }));
}

function labelled(axis: FixedAxis, values: readonly number[]): Tick[] {
  const write = axis.format ?? notationFor(axis, values);
  return values.map((value) => ({ value, text: axis.categories?.[value] ?? write(value) }));
}

/** One notation for a whole axis, so that its labels match. */
function notationFor(axis: FixedAxis, values: readonly number[]): (value: number) => string {
  const sizes = values.map(Math.abs).filter((size) => size > 0);
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  const needsPowers = axis.log ? smallest < 1e-3 || largest >= 1e5 : largest < 1e-3 || largest >= 1e6;
  if (needsPowers) return (value) => scientific(value, 12);
  const [first, second] = values;
  if (axis.log || axis.ticks || first === undefined || second === undefined) return compact;
  const write = format(`,.${precisionFixed(Number(Math.abs(second - first).toPrecision(1)))}f`);
  return (value) => (value === 0 ? '0' : write(value));
}
