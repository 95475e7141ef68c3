import { isQuantity } from '../common/values.ts';
import { clean, COMMENT_MARK, forEachRecord, hasCommentMark, WHITESPACE, type TextRecord } from './records.ts';

// The comma is last because it also turns up inside the numbers and text of the other kinds of table.
const DELIMITERS = ['\t', ';', '|', WHITESPACE, ','];
const SAMPLE_LINES = 500;
const SAMPLE_CHARACTERS = 500_000;
// A title or a few ragged rows shouldn't overturn the order of preference.
const NEARLY_BEST = 0.6;

/** The start of a file, split by one delimiter. */
export interface Sample {
  delimiter: string;
  /** Cleaned, without the empty ones. */
  records: TextRecord[];
  /** The fields of those records that can only be comments. */
  comments: Set<string[]>;
  /** The commonest number of fields in a row, and the rows that have it less those split in the wrong place. */
  width: number;
  support: number;
}

export const holdsNumber = (fields: string[]): boolean => fields.some(isQuantity);

/** Whether a field shows that its line was cut in the wrong places, as `0.5,` does. */
function isMiscut(field: string, delimiter: string, quoted: Set<string>): boolean {
  if (quoted.has(`"${field}"`)) return false;
  if (/^[\d.]+[,;]$/.test(field)) return true;
  return delimiter === WHITESPACE && /[,;|]/.test(field) && !holdsNumber([field]);
}

/** A line that starts with a comment mark may be a row, such as mouse #1's, if a line above is as wide. */
const mayBeRow = ([first = '', ...rest]: string[], widthsAbove: Set<number>): boolean =>
  first.replace(COMMENT_MARK, '') !== '' && (widthsAbove.has(rest.length + 1) || /^#\d+$/.test(first));

function split(text: string, delimiter: string): Sample {
  const sample: Sample = { delimiter, records: [], comments: new Set(), width: 0, support: 0 };
  const rowsOfWidth = new Map<number, number>();
  const unmarkedWidths = new Set<number>();
  let miscut = 0;
  forEachRecord(text, delimiter, (record) => {
    const fields = record.fields.map(clean);
    if (!fields.some(Boolean)) return;
    sample.records.push({ ...record, fields });
    if (!hasCommentMark(fields[0] ?? '')) unmarkedWidths.add(fields.length);
    else if (!mayBeRow(fields, unmarkedWidths)) return void sample.comments.add(fields);
    const quoted = new Set(record.text.match(/"[^"]*"/g));
    if (fields.some((field) => isMiscut(field, delimiter, quoted))) miscut++;
    if (fields.length < 2 || !holdsNumber(fields)) return;
    const support = (rowsOfWidth.get(fields.length) ?? 0) + 1;
    rowsOfWidth.set(fields.length, support);
    if (support >= sample.support) Object.assign(sample, { width: fields.length, support });
  });
  return { ...sample, support: Math.max(0, sample.support - miscut) };
}

const isRectangular = ({ records, width }: Sample): boolean => records.every(({ fields }) => fields.length === width);

/**
 * Splits the start of a file by the delimiter that gives regular rows with numbers in them. Papa Parse's own guess
 * looks only at field counts in ten lines, which titles and decimal commas mislead.
 */
export function sampleRecords(text: string): Sample {
  const start = text.slice(0, SAMPLE_CHARACTERS).split('\n', SAMPLE_LINES).join('\n');
  const samples = DELIMITERS.map((delimiter) => split(start, delimiter));
  const best = Math.max(...samples.map(({ support }) => support));
  const likely = samples.filter(({ support }) => support > 0 && support >= NEARLY_BEST * best);
  return likely.find(isRectangular) ?? likely[0] ?? split(start, /[\t;|,]/.exec(start)?.[0] ?? WHITESPACE);
}
