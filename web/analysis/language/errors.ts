// An error in a model or its data, with the place that it is about.
import { lineOf } from '../../data/index.ts';
import { isRefusal, type Refusal } from '../../engine/errors.ts';
import { t } from '../../words/index.ts';

const EXCERPT_WIDTH = 100;

type Span = NonNullable<Refusal['span']>;

/** A text, and the name of its file if it has one. */
export interface Source {
  name: string;
  text: string;
}

/** The line, with carets under the part at fault. */
function excerptOf(text: string, { start, end }: Span): string {
  const line = lineOf(text, start.line);
  const from = start.column > EXCERPT_WIDTH - 20 ? start.column - EXCERPT_WIDTH / 2 : 0;
  // Columns count code points, and a line of data can be megabytes long.
  const shown: string[] = [];
  let passed = 0;
  for (const character of line) {
    if (passed++ >= from) shown.push(character);
    if (shown.length > EXCERPT_WIDTH) break;
  }
  if (shown.length > EXCERPT_WIDTH) shown[EXCERPT_WIDTH] = '…';
  if (from > 0) shown[0] = '…';
  const before = start.column - 1 - from;
  const length = Math.min(end.line === start.line ? end.column - start.column : Infinity, shown.length - before);
  const harmless = shown
    .join('')
    .replaceAll('\t', ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD');
  const gutter = ' '.repeat(String(start.line).length);
  return `${start.line} | ${harmless}\n${gutter} | ${' '.repeat(before)}${'^'.repeat(Math.max(1, length))}`;
}

/** What `run` rejects with when the core refuses a model or its data, or a file can't be read. */
export class ModelError extends Error {
  override name = 'ModelError';
  /** The cause and the mend, without the place. */
  reason: string;
  /** The core's identifier for the message. */
  id?: string;
  file?: string;
  line?: number;
  column?: number;
  span?: Span;
  /** The line itself, and under it a line of carets. */
  excerpt?: string;
  /** How the data were read, which may explain the error. */
  notes: string[];

  constructor(error: Error, { name, text }: Source, notes: string[] = []) {
    const span = isRefusal(error) ? error.span : undefined;
    const { line = 0, column = 0 } = span?.start ?? {};
    const place =
      span && name ? t`${name}, line ${line}, column ${column}` : span ? t`Line ${line}, column ${column}` : name;
    super(place ? t`${place}: ${error.message}` : error.message);
    this.reason = error.message;
    this.notes = notes;
    if (isRefusal(error)) this.id = error.id;
    if (name) this.file = name;
    if (span) Object.assign(this, { line, column, span, excerpt: excerptOf(text, span) });
  }
}

/** Only a refusal that has a place in the model is put down to its file. */
export function inModel(error: unknown, model: Source, notes: string[]): unknown {
  if (!(error instanceof Error && isRefusal(error))) return error;
  return new ModelError(error, error.span ? model : { name: '', text: '' }, notes);
}

export const remarkText = ({ message, span }: { message: string; span?: Span }) =>
  span ? t`Line ${span.start.line}: ${message}` : message;
