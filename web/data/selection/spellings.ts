// Whether spellings that differ only in letter case, or in how a number is written, are one label.
import { suggests } from '../common/header-names.ts';
import { canonical, isNumber, MAYBE_THOUSANDS, plain } from '../common/values.ts';

export interface Spelling {
  text: string;
  rows: number;
}

// As a measurement is written: 2, 2.0 or 0.50. In 1.10 or 007, a zero may be part of a name.
const MEASUREMENT = /^[+-]?([1-9]\d*([.,]0*)?|0|0?[.,]\d+|\d([.,]\d+)?e[+-]\d+)$/i;
const NUMBERING = /^[1-9]\d*\.[1-9]\d*0$/;
// Aa, AaBb or Ob/ob, where the case tells one allele from the other.
const GENOTYPE = /^(?:(\p{L}{1,8}\d?)[/|]?\1[\s;_-]?){1,8}(?!\p{L})/iu;
const WORD = /^\p{L}\p{Ll}{2}/u;
const MOST_SLIPS = 2;
/** A spelling is stray if another is more than this many times as common. */
const STRAY_RATIO = 5;

/** Whether a number's last zero may count, as it does in visit 1.10, which follows 1.9. */
export const isNumbering = (text: string, header: string): boolean =>
  NUMBERING.test(text) && !suggests(header, 'level');

/** A key that is the same for every way to write one measurement. Any other text is its own key. */
export function numberKey(text: string, header: string): string {
  const isMeasured = MEASUREMENT.test(text) || suggests(header, 'level');
  const mayBeThousands = MAYBE_THOUSANDS.test(text);
  return isNumber(text) && isMeasured && !mayBeThousands ? `=${canonical(text)}` : plain(text).replace(',', '.');
}

/**
 * Judges spellings that differ only in letter case, given with the commonest first. One on no more rows than
 * `tooFewRows` can't be a label of its own.
 */
export function judgeCase([usual, ...others]: Spelling[], tooFewRows: number): 'same' | 'different' | 'unclear' {
  if (!usual) return 'same';
  const isSlip = ({ rows }: Spelling) => rows <= tooFewRows || (rows <= MOST_SLIPS && 2 * rows <= usual.rows);
  if (GENOTYPE.test(usual.text)) {
    if (others.length > 1 && !others.some(isSlip)) return 'different';
    return others.length === 1 && others.every(isSlip) ? 'same' : 'unclear';
  }
  const isCapitalised = ({ text }: Spelling) => WORD.test(text) && text.slice(1) === usual.text.slice(1);
  const isStray = (other: Spelling) => isSlip(other) || isCapitalised(other) || STRAY_RATIO * other.rows < usual.rows;
  return others.every(isStray) ? 'same' : 'unclear';
}
