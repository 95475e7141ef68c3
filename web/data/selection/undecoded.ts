// Refuses text that could not be decoded, but only where it is needed.
import { t } from '../../words/index.ts';
import { quote } from '../common/quoting.ts';
import type { Column } from '../table/table.ts';
import type { Selection } from './selection.ts';

/** Every byte that can't be decoded becomes this one character, so two different words could come out the same. */
const isUndecoded = (text: string): boolean => text.includes('\uFFFD');

const otherEncoding = (quoted: string): string =>
  t`${quoted} could not be read, because the file's encoding is not UTF-8. It may be Windows-1252 or GBK. Save the file
    as UTF-8: in Excel, choose Save As, then “CSV UTF-8”.`;

/** Refuses a column whose values are needed, if one of them did not decode. */
export function requireDecoded(selection: Selection, column: Column): void {
  selection.read(column, (text, row) => {
    if (isUndecoded(text)) throw selection.at(column, row).refusal(otherEncoding(quote(text)));
  });
}

/** Why a column may not have been found, if a header did not decode. */
export function undecodedHeader(headers: string[]): string | undefined {
  const header = headers.find(isUndecoded);
  return header && otherEncoding(quote(header));
}
