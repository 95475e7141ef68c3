// A table of one column, which has no delimiter to go by. A model's data can be one, though a fit's can't.
import { isMissing, isNumber } from '../common/values.ts';
import type { Layout } from './layout.ts';
import { clean, hasCommentMark } from './records.ts';

const SAMPLE_LINES = 500;
const LONGEST_TITLE = 10;

const isOneCell = (line: string) => /^("[^"]*"|[^\s,;|]+)$/.test(line) || isNumber(line) || isMissing(line);
const isValue = (line: string) => isNumber(clean(line)) || isMissing(clean(line));

export function singleColumnLayout(text: string): Layout | undefined {
  const lines = text
    .split('\n', SAMPLE_LINES)
    .map((line, index) => ({ text: line.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '' && !hasCommentMark(text));
  const first = lines.findIndex(({ text }) => isOneCell(text));
  // A header with a space in it isn't one cell, but it is the line above the first value.
  const at = first > 0 && isValue(lines[first]?.text ?? '') ? first - 1 : first;
  const header = lines[at];
  if (!header || at > LONGEST_TITLE || at === lines.length - 1) return undefined;
  if (!lines.slice(first).every(({ text }) => isOneCell(text))) return undefined;
  // Without a header, 1,2 is more likely two columns than a decimal.
  if (isValue(header.text) || /^[^"]*[,;|\t]/.test(header.text)) return undefined;
  const fields = [clean(header.text)];
  return {
    delimiter: '\t',
    header: { ...header, fields, hasBrokenQuote: false },
    headers: fields,
    firstLine: header.line,
  };
}
