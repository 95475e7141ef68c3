import { t } from '../../words/index.ts';
import { MAYBE_THOUSANDS, plain, toNumber } from '../common/values.ts';
import type { Column, Table } from '../table/table.ts';
import type { Reader, Selection } from './selection.ts';

const PERCENT_SIGN = /\s?%$/;
const GROUPED_DIGITS = /^[+-]?[1-9]\d{0,2}([.,' ]\d{3})+([.,]\d+)?$/;

const digits = (text: string): string => plain(text).replace(PERCENT_SIGN, '');

/** Whether the table's other numbers show that this mark is its decimal mark. */
function isDecimalMark(mark: string, { columns, hasSemicolons }: Table): boolean {
  const proves = (text: string) => !MAYBE_THOUSANDS.test(digits(text)) && !Number.isNaN(toNumber(digits(text)));
  const isProven = (sign: string) =>
    columns.some(({ values }) => values.some((text) => text.includes(sign) && proves(text)));
  if (isProven(mark === '.' ? ',' : '.')) return false;
  // Semicolons come from the places that write a thousand as 1.000.
  return (mark === '.' && !hasSemicolons) || isProven(mark);
}

/** Whether numbers such as 1.000 continue a series (250, 500, 1.000), and are not decimals (1, 1.414, 2). */
function suggestsThousands(texts: string[]): boolean {
  const doubtful = texts.filter((text) => MAYBE_THOUSANDS.test(text));
  const decimals = texts.filter((text) => /[.,]/.test(text) && !MAYBE_THOUSANDS.test(text));
  const whole = texts.filter((text) => /^[+-]?\d+$/.test(text));
  const largest = (some: string[]) => some.reduce((most, text) => Math.max(most, Math.abs(toNumber(text))), 0);
  const followsHundreds = largest(whole) >= Math.max(100, 4 * largest(doubtful));
  // Whatever pads decimals with zeros would have padded the other numbers too.
  const isPadded = doubtful.some((text) => text.endsWith('0'));
  if (decimals.length === 0) return followsHundreds || (isPadded && whole.length > 0);
  return followsHundreds && isPadded && !decimals.some((text) => /[.,]\d{3}/.test(text));
}

export const hasPercentSigns = (selection: Selection, column: Column): boolean =>
  column.values.some((text) => text.endsWith('%')) && selection.texts(column).every((text) => text.endsWith('%'));

/** Reads finite numbers. A percent sign is dropped if every value has one. */
export function readNumbers(selection: Selection, column: Column): Reader<number> {
  const isPercent = hasPercentSigns(selection, column);
  const decimalMarks = new Set<string>();
  return selection.read(column, (written, row) => {
    const text = isPercent ? digits(written) : plain(written);
    const number = toNumber(text);
    if (!Number.isFinite(number)) {
      const { cell, refusal } = selection.at(column, row);
      if (GROUPED_DIGITS.test(text)) throw refusal(t`${cell} has thousands separators. Write the number without them.`);
      throw refusal(t`${cell} is not a number. Correct it, or remove the line.`);
    }
    const mark = MAYBE_THOUSANDS.exec(text)?.[1];
    if (mark && !decimalMarks.has(mark)) {
      if (!isDecimalMark(mark, selection.table) || suggestsThousands(selection.texts(column).map(digits))) {
        const [whole, decimal] = [text.replace(mark, ''), `${text}0`];
        const { cell, refusal } = selection.at(column, row);
        throw refusal(t`${cell} could be thousands or a decimal. Write ${whole} or ${decimal}.`);
      }
      decimalMarks.add(mark);
    }
    // Adding zero turns −0 into 0.
    return number + 0;
  });
}

/** The numbers that occur in the rows in use, in rising order. */
export function distinctNumbers(selection: Selection, column: Column, number: Reader<number>): number[] {
  const numbers = new Set<number>();
  selection.read(column, (_, row) => numbers.add(number(row)));
  return [...numbers].sort((a, b) => a - b);
}

export function readLevels(selection: Selection, column: Column): Reader<number> {
  if (hasPercentSigns(selection, column)) {
    selection.notes.push(t`The levels in ${column.quoted} are in percent, so 50% is the level 50.`);
  }
  return readNumbers(selection, column);
}
