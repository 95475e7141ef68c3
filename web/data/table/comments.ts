// Which lines that start with a comment mark are comments, and which are rows with a label such as #1.
import { t } from '../../words/index.ts';
import { isUsualName } from '../common/header-names.ts';
import { quote } from '../common/quoting.ts';
import { isMissing, isQuantity } from '../common/values.ts';
import type { Layout } from './layout.ts';
import { clean, COMMENT_MARK, forEachRecord, hasCommentMark, WHITESPACE, type TextRecord } from './records.ts';

/** What the lines without a mark hold. */
interface Survey {
  /** The first column's values. */
  firsts: Set<string>;
  /** Whether those values are all measurements, and not numbers that could be observers' IDs. */
  areMeasured: boolean;
  /** Whether they all start with a digit. */
  areNumbered: boolean;
  /** The positions of the other columns that are mostly numbers. */
  numeric: number[];
}

const ROWS_SURVEYED = 500;
const startsWithDigit = (text: string): boolean => /^\d/.test(text);

function survey(text: string, { delimiter, header, headers, firstLine }: Layout): Survey {
  const firsts = new Set<string>();
  const numbers = headers.map(() => 0);
  let [plainRows, surveyed] = [0, 0];
  forEachRecord(text, delimiter, (record) => {
    const first = clean(record.fields[0] ?? '');
    if (record.line < firstLine || record.line === header?.line) return;
    if (!COMMENT_MARK.test(first) && !isMissing(first) && first !== header?.fields[0]) {
      firsts.add(first);
      plainRows++;
    }
    if (record.fields.length < headers.length || surveyed++ >= ROWS_SURVEYED) return;
    record.fields.map(clean).forEach((field, at) => {
      if (at < numbers.length && !isMissing(field)) numbers[at] = (numbers[at] ?? 0) + (isQuantity(field) ? 1 : -1);
    });
  });
  const values = [...firsts];
  const isLabel = header && !isUsualName(headers[0] ?? '') && firsts.size < plainRows;
  return {
    firsts,
    areMeasured: values.every(isQuantity) && !(isLabel && values.every((value) => /^\d+$/.test(value))),
    areNumbered: values.every(startsWithDigit),
    numeric: numbers.flatMap((lead, at) => (at > 0 && lead > 0 ? [at] : [])),
  };
}

/**
 * A test of the lines below the header. A marked line that has the shape of a row is either a row that someone has
 * switched off or one with an odd label, and the first column's other values tell which. Where they don't, it is refused.
 */
export function commentTest(text: string, layout: Layout): (record: TextRecord) => boolean {
  const { delimiter, headers } = layout;
  let surveyed: Survey | undefined;
  return (record) => {
    const first = clean(record.fields[0] ?? '');
    if (!hasCommentMark(first) || record.hasBrokenQuote) return false;
    const fields = record.fields.map(clean);
    const name = first.replace(COMMENT_MARK, '');
    const isRagged = fields.length < headers.length || fields.slice(headers.length).some(Boolean);
    const isNumbered = /^#\d+$/.test(first) && delimiter !== WHITESPACE;
    if (name === '' || !fields.slice(1).some(Boolean) || (isRagged && !isNumbered)) return true;

    const { firsts, areMeasured, areNumbered, numeric } = (surveyed ??= survey(text, layout));
    const words = numeric.filter((at) => !isMissing(fields[at] ?? '') && !isQuantity(fields[at] ?? ''));
    if (2 * words.length > numeric.length && !isNumbered) return true;
    if (firsts.size === 0 || record.text.startsWith('"')) return false;
    if (firsts.has(name) || name === layout.header?.fields[0] || areMeasured) return true;
    if (first.startsWith('#') && startsWithDigit(name) && !areNumbered) return false;
    if (!/^#\S/.test(first)) return true;
    throw new Error(
      t`Line ${record.line} starts with ${quote(first)}, so it could be a comment or a row. To keep such rows, take the #
        out of their label. To leave them out, put a space after the #.`,
    );
  };
}
