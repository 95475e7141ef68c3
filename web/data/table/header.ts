// Which of the lines at the start of a file is its header.
import { isUsualName } from '../common/header-names.ts';
import { LIMITS } from '../common/limits.ts';
import { isMissing, isNumber } from '../common/values.ts';
import { holdsNumber, type Sample } from './delimiter.ts';
import { COMMENT_MARK, hasCommentMark, WHITESPACE, type TextRecord } from './records.ts';

/** Whether a field is one of its column's values, though it may be spelled like a header, as `target` and `n` are. */
type ValueTest = (field: string, position: number) => boolean;

const filled = (fields: string[]): number => fields.filter((field) => !isMissing(field)).length;

/** A line such as `Subject,12` above the table. */
const isLabelledValue = (fields: string[]): boolean => filled(fields) <= 2 && !isNumber(fields[0] ?? '');

export const isRow = ({ fields }: TextRecord, { width, comments }: Sample): boolean =>
  fields.length === width && holdsNumber(fields) && !comments.has(fields);

/** A field is a value if it recurs in lines that differ, or in most lines. A repeated header does neither. */
function valueTest({ records, comments }: Sample): ValueTest {
  const uses = new Map<string, { line: number; lines: number; varies: boolean }>();
  const firstLines = new Map<string, number>();
  for (const { fields, text, line: own } of records.filter(({ fields }) => !comments.has(fields))) {
    const line = firstLines.get(text.trim()) ?? own;
    firstLines.set(text.trim(), line);
    fields.forEach((field, position) => {
      const use = uses.get(`${position} ${field}`) ?? { line, lines: 0, varies: false };
      uses.set(`${position} ${field}`, { ...use, lines: use.lines + 1, varies: use.varies || use.line !== line });
    });
  }
  return (field, position) => {
    const use = uses.get(`${position} ${field}`);
    return use !== undefined && (use.varies || 2 * use.lines > records.length);
  };
}

/** The line as it would be as a header. NumPy and gnuplot write theirs as a comment. */
function unmarked(record: TextRecord, { delimiter, width }: Sample): TextRecord[] {
  const [first = '', ...rest] = record.fields;
  if (!hasCommentMark(first)) return filled(record.fields) >= 2 ? [record] : [];
  const name = first.replace(COMMENT_MARK, '');
  // A column of trial numbers may itself be headed #.
  const fields = name === '' && delimiter === WHITESPACE && rest.length >= width ? rest : [name, ...rest];
  return fields.length === width && fields.some(isUsualName) ? [{ ...record, fields }] : [];
}

/** Of the lines above the data, the one most like a header, and not a title, a row of group names or of units. */
export function findHeaderLine(sample: Sample): TextRecord | undefined {
  const { records, width } = sample;
  const isValue = valueTest(sample);
  // A wider header will be refused, and reading every name of it first would take seconds.
  const names = (fields: string[]) =>
    fields.slice(0, LIMITS.columns).filter((field, at) => isUsualName(field) && !isValue(field, at)).length;
  const numbersIn = (record?: TextRecord) => record?.fields.map(isNumber).join();

  /** Whether a line is under a line of words, and has numbers in the same columns as the next line. */
  function followsHeader(at: number): boolean {
    const above = records[at - 1]?.fields ?? [];
    const isWords = filled(above) >= Math.max(2, width - 1) && !holdsNumber(above);
    return isWords && numbersIn(records[at]) === numbersIn(records[at + 1] ?? records[at]);
  }
  function startsRows(record: TextRecord, at: number): boolean {
    const { fields } = record;
    if (!isRow(record, sample) || isLabelledValue(fields)) return false;
    // A comment just above the header may happen to be as wide as a row.
    if (hasCommentMark(fields[0] ?? '') && !holdsNumber(records[at + 1]?.fields ?? fields)) return false;
    return names(fields) < 2 || followsHeader(at);
  }
  // In a table of words alone, the rows start where most of a line's words recur below it.
  const recurs = ({ fields }: TextRecord, at: number) =>
    at > 0 &&
    !holdsNumber(fields) &&
    2 * fields.filter((field, i) => field && isValue(field, i)).length > fields.length;
  const end = records.findIndex(width > 0 ? startsRows : recurs);

  const fits = (fields: string[]) => Number(fields.length === width) + Number(names(fields) >= 2);
  return (end < 0 ? records : records.slice(0, end))
    .filter(({ fields }) => !holdsNumber(fields) || names(fields) >= 2)
    .flatMap((record) => unmarked(record, sample))
    .map((record) => ({ record, fit: fits(record.fields), filled: filled(record.fields), names: names(record.fields) }))
    .sort((a, b) => b.fit - a.fit || b.filled - a.filled || b.names - a.names)[0]?.record;
}
