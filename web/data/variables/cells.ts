// A column's cells as numbers, whether they hold numbers or words.
import { t } from '../../words/index.ts';
import { quote } from '../common/quoting.ts';
import { canonical, isMissing, isNumber, plain } from '../common/values.ts';
import { readNumbers } from '../selection/numbers.ts';
import { recoded, Selection, type Reader } from '../selection/selection.ts';
import { requireDecoded } from '../selection/undecoded.ts';
import type { Column } from '../table/table.ts';
import { codeWords, isTruth } from './codes.ts';

const INFINITE = /^[+-]?inf(inity)?$/i;
/** Wider than a number, so that 1,234,567 is refused as one and not coded as a word. */
const NUMERIC = /^[+-]?(?=[.,]?\d)[\d.,' ]+(e[+-]?\d+)?\s?%?$/i;
/** A number before a unit, as in `512 ms`, or after a bracket or a sign, as in `[1, 2]` and `<200`. */
const DRESSED_NUMBER = /^[+-]?[.,]?\d[\d.,]*\s?[\p{L}\p{Sc}°′″]\D{0,15}[23]?$|^[[(<>≤≥~\p{Sc}]['"= ]?[+-]?[.,]?\d/u;

const looksNumeric = (text: string) => NUMERIC.test(text) || NUMERIC.test(plain(text));
/** Among words, `none` is a condition's name. */
const isMissingWord = (text: string) => isMissing(text) && text.toLowerCase() !== 'none';

/** PsychoPy writes a response time as a list of one. A comma there parts two. */
function unbracketed(text: string): string {
  const inner = /^\[([^,]+)\]$/.exec(text)?.[1]?.trim();
  return inner !== undefined && isNumber(inner) ? inner : text;
}

function readNumeric(selection: Selection, column: Column): Reader<number> {
  const special = column.values.map((text) => {
    if (INFINITE.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
    return isMissing(text) ? NaN : undefined;
  });
  const specialAt = (row: number) => special[column.codes[row] ?? 0];
  const finite = new Selection(selection.table);
  finite.keep((row) => specialAt(row) === undefined);
  const number = readNumbers(finite, column);
  return (row) => specialAt(row) ?? number(row);
}

/** Coded as words, numbers would be fitted as their ranks. */
function requireWords(selection: Selection, column: Column, words: string[]): void {
  const at = (text: string) => selection.at(column, column.codes.indexOf(column.values.indexOf(text)));
  const number = column.values.find(looksNumeric);
  if (number !== undefined) {
    const { cell, refusal } = at(words[0] ?? '');
    throw refusal(
      t`${cell} is not a number, but the column also has numbers, such as ${quote(number)}. Write a number, or NA if the
        value is missing. If these are all labels, start each with a letter.`,
    );
  }
  const dressed = words.filter((text) => DRESSED_NUMBER.test(plain(text)));
  if (2 * dressed.length <= words.length) return;
  const { cell, refusal } = at(dressed[0] ?? '');
  throw refusal(
    t`${cell} is more than a number. Write one number in each cell, with no unit or other mark. If these are labels,
      start each with a letter.`,
  );
}

/** `codes` says what the numbers stand for, where that isn't plain. */
export function readCells(
  selection: Selection,
  written: Column,
): { read: Reader<number>; codes?: Record<string, number> } {
  const column = recoded(written, unbracketed);
  const words = column.values.filter((text) => !looksNumeric(text) && !INFINITE.test(text) && !isMissing(text));
  if (words.length === 0) return { read: readNumeric(selection, column) };
  requireDecoded(selection, column);
  requireWords(selection, column, words);
  const texts = column.values.filter((text) => !isMissingWord(text));
  const { numbers, codes } = codeWords(texts);
  const read = selection.read(column, (text) => numbers.get(canonical(text)) ?? NaN);
  return texts.every(isTruth) ? { read } : { read, codes };
}
