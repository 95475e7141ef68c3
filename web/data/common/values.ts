const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const MISSING = /^(|na|n\/a|<na>|nan|null|none|undefined|\.|\[\])$/i;
// Spreadsheets translate these: #VALUE! is also #WERT! and #¡VALOR!, and #N/A is also #NV and #N/D.
const CELL_ERROR = /^(#[¡¿]?\p{L}[\p{L}/0]+[!?]|#n\/[abd]|#nv|err:5\d\d)$/iu;

/** What a response that is one space is called, as PsychoPy calls that key. */
export const SPACE_BAR = 'space';

/** 1,234 or 1.234: a little over one, or over a thousand. */
export const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;

/** Full-width digits, odd spaces and typeset minus signs, in ASCII. */
export const plain = (text: string): string => text.normalize('NFKC').replace(/^[−–]/, '-');

/** The number that a cell holds, taking a comma as a decimal mark; otherwise NaN. */
export function toNumber(text: string): number {
  const ascii = NUMBER.test(text) ? text : plain(text);
  return NUMBER.test(ascii) ? Number(ascii.replace(',', '.')) : NaN;
}

export const isNumber = (text: string): boolean => Number.isFinite(toNumber(text));

/** A number, with or without a percent sign. */
export const isQuantity = (text: string): boolean => isNumber(text.replace(/%$/, ''));

/** Blank, or a spreadsheet's error in place of a value. SPSS exports an empty cell as `#NULL!`. */
export const isEmptyCell = (text: string): boolean => text === '' || CELL_ERROR.test(text);

/** An empty cell, or what R, pandas, MATLAB, PsychoPy or jsPsych write for no value. */
export const isMissing = (text: string): boolean => MISSING.test(text) || isEmptyCell(text);

/** One spelling for values that mean the same: `Left` and `left`, `1.0` and `1`. */
export function canonical(text: string): string {
  const number = toNumber(text);
  // Long identifiers would collide as doubles.
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? String(number) : plain(text).toLowerCase();
}

// Made on first use, since that takes milliseconds, which the page and every worker would spend on starting.
let collator: Intl.Collator | undefined;

/** Numbers by size, then words as in an index (`s2` before `s10`). Only identical texts tie. */
export function compareValues(a: string, b: string): number {
  return (
    Number(isNumber(b)) - Number(isNumber(a)) ||
    toNumber(a) - toNumber(b) ||
    (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b) ||
    Number(a > b) - Number(a < b)
  );
}
