// A table of one column, which has no delimiter to go by. A model's data can be one, though a fit's can't.
import { isMissing, isNumber } from '../common/values.ts';
import type { Layout } from './layout.ts';
import { clean, hasCommentMark } from './records.ts';

const SAMPLE_LINES = 500;
const LONGEST_TITLE = 10;
const LAST_SEPARATOR = /[,;]$/;

const isValue = (line: string) => isNumber(clean(line)) || isMissing(clean(line));
const isOneCell = (line: string) => /^("[^"]*"|[^\s,;|]+)$/.test(line) || isValue(line);
/** Without a header, 1,2 is more likely two columns than a decimal. */
const isHeader = (line: string) => !isValue(line) && !/^[^"]*[,;|\t]/.test(line);

/** A title can look just like the header, so a line that is a name in `sought` comes first. */
export function singleColumnLayout(text: string, sought: Set<string>): Layout | undefined {
  const lines = text
    .split('\n', SAMPLE_LINES)
    .map((whole, index) => ({ text: whole, line: index + 1, cell: whole.trim().replace(LAST_SEPARATOR, '') }))
    .filter(({ cell }) => cell !== '' && !hasCommentMark(cell));
  const top = lines.slice(0, LONGEST_TITLE).map(({ cell }) => cell);
  const named = top.findIndex((cell) => sought.has(clean(cell)));
  const first = top.findIndex(isOneCell);
  // A header with a space in it isn't one cell, but it is the line above the first value.
  const at = named >= 0 ? named : first - Number(isValue(top[first] ?? ''));
  const header = lines[at];
  if (!header || !isHeader(header.cell)) return undefined;
  const below = lines.slice(at + 1);
  const others = below.filter(({ cell }) => !isOneCell(cell)).length;
  // In a wider table under a title, the header that comes next has several cells, though 1,2 looks like one.
  const isWider = below.slice(0, LONGEST_TITLE).some(({ cell }) => !isOneCell(cell) && /[,;|\t]/.test(cell));
  if (isWider || 2 * others > below.length) return undefined;
  const fields = [clean(header.cell)];
  return {
    delimiter: LAST_SEPARATOR.exec(header.text.trim())?.[0] ?? '\t',
    header: { fields, text: header.text, line: header.line, hasBrokenQuote: false },
    headers: fields,
    firstLine: header.line,
  };
}
