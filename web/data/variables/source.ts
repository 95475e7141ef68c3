// The text of a model or its data, and places in it.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** With every line ending in `\n`, so that the core and an excerpt count lines alike. */
export const sourceText = (content: Uint8Array | string): string =>
  (typeof content === 'string' ? content : legacyHookDecode(content))
    .replace(/^\uFEFF/, '')
    .replace(/\r\r?\n|\r/g, '\n');

/** Both count from 1. */
export function positionIn(text: string, offset: number): { line: number; column: number } {
  let [line, start] = [1, 0];
  for (let end; (end = text.indexOf('\n', start)) >= 0 && end < offset; line++) start = end + 1;
  return { line, column: offset - start + 1 };
}

export function lineOf(text: string, line: number): string {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1 || text.length;
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}
