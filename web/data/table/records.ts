import Papa from 'papaparse';
import { isEmptyCell } from '../common/values.ts';

/** Any run of spaces and tabs. */
export const WHITESPACE = ' ';

/** One row of text. It spans several lines where a quoted field does. */
export interface TextRecord {
  /** Untrimmed, to save time. Call `clean` on those that are used. */
  fields: string[];
  /** The whole of it, with its quotes and line end. */
  text: string;
  line: number;
  hasBrokenQuote: boolean;
}

export const COMMENT_MARK = /^(#+|%+|\/\/|```)\s*/;
const COLOUR = /^#[\da-f]{6}$/i;

/** Trims a field, and drops the quotes that Papa Parse leaves where a space comes before them. */
export function clean(field: string): string {
  const trimmed = field.trim();
  return trimmed.length > 1 && trimmed.startsWith('"') && trimmed.endsWith('"') ? trimmed.slice(1, -1) : trimmed;
}

/** Whether a line starts as a comment does. It may still be a row. */
export const hasCommentMark = (firstField: string): boolean =>
  COMMENT_MARK.test(firstField) && !COLOUR.test(firstField) && !isEmptyCell(firstField);

/** Hands over one record at a time, so that the columns nobody wants are never held. */
export function forEachRecord(text: string, delimiter: string, visit: (record: TextRecord) => void): void {
  const input = delimiter === WHITESPACE ? text.replace(/[ \t]{2,}|\t/g, ' ').replace(/^ | $/gm, '') : text;
  let [line, start] = [1, 0];
  let lineEnd = input.indexOf('\n');
  Papa.parse<string[]>(input, {
    delimiter,
    newline: '\n',
    // Fast mode would split the whole text into lines first.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      visit({ fields: data, text: input.slice(start, meta.cursor), line, hasBrokenQuote: errors.length > 0 });
      start = meta.cursor;
      for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = input.indexOf('\n', lineEnd + 1);
    },
  });
}
