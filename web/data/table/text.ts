import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { t } from '../../words/index.ts';
import { checkLines } from '../common/limits.ts';

const E_PRIME_LOG = /^\s*\*{3} (Header|LogFrame) Start \*{3}/;

/** A file's text, with every line ending in `\n`. Bytes are UTF-8, unless a byte-order mark says UTF-16. */
export function readText(content: Uint8Array | string): string {
  const text = typeof content === 'string' ? content : legacyHookDecode(content);
  if (text.includes('\0')) {
    throw new Error(
      t`This file is binary, such as an old .xls, a locked workbook or E-Prime's .edat, or else its encoding is UTF-16
        without a byte-order mark. Save it as CSV (UTF-8) or plain .xlsx.`,
    );
  }
  if (E_PRIME_LOG.test(text)) {
    throw new Error(
      t`This is an E-Prime log, which is not a table. Open the run's .edat file in E-DataAid, choose File > Export, and
        export it for Excel, as tab-separated text.`,
    );
  }
  if (!/\S/.test(text)) throw new Error(t`The file is empty.`);
  checkLines(text);
  // Python's csv module on Windows writes \r\r\n.
  return text.replace(/^\uFEFF/, '').replace(/\r\r?\n|\r/g, '\n');
}
