// A file of data for a model, in whichever format its content shows.
import { t } from '../../words/index.ts';
import { openFiles } from '../table/files.ts';
import { singleColumnLayout } from '../table/single-column.ts';
import { readText } from '../table/text.ts';
import { isZip } from '../workbook/archive.ts';
import { readColumns } from './columns.ts';
import { readJson } from './json.ts';
import { sourceText } from './source.ts';
import { modelData, type ModelData, type Variable } from './types.ts';

/** The core's reader of R's and WinBUGS's formats. */
export type DumpReader = (text: string) => Record<string, Variable>;

const START_CHARACTERS = 2000;
const JSON_START = /^(\{|\[\s*([[{"\d-]|\]|$))/;
/** An assignment, a list, or a rectangular file's heading. */
const DUMP_START = /<-|^["'`]?[\w.]+["'`]?\s*(=|\[\s*[,\]])|^(list|structure)\s*\(/;

function readTableText(text: string, used: Set<string>): ModelData {
  const layout = singleColumnLayout(text, used);
  if (!layout) return readColumns(openFiles(text), used);
  return readColumns({ parts: [{ text, layout, notes: [] }], headers: layout.headers, hasHeader: true }, used);
}

/** A table's title may look like R, as `N = 20` does, and so may a cell such as `<-`. */
function asTableAfterAll(text: string, used: Set<string>): ModelData | undefined {
  try {
    const data = readTableText(text, used);
    return data.variables.size > 0 ? data : undefined;
  } catch {
    return undefined;
  }
}

/** `used` are the names that the model has. */
export function readModelFile(content: Uint8Array | string, used: Set<string>, readDump: DumpReader): ModelData {
  if (isZip(content)) return readColumns(openFiles(content), used);
  const text = sourceText(content);
  const code = text.slice(Math.max(0, text.search(/^[^\S\n]{0,80}[^\s#]/m))).trimStart();
  const start = code
    .slice(0, START_CHARACTERS)
    .replace(/^\s*(#|\/\/|```).*/gm, '')
    .trimStart();
  if (JSON_START.test(start)) return readJson(text, used);
  if (/^(model|data)\s*\{/.test(start)) throw new Error(t`This is a model, where data were expected.`);
  // The table's reader has the words for a file that is empty or binary.
  const isDump = (DUMP_START.test(start) || (start === '' && code !== '')) && !text.includes('\0');
  if (!isDump) return readTableText(readText(text), used);
  try {
    return modelData(Object.entries(readDump(text)));
  } catch (refusal) {
    const table = asTableAfterAll(text, used);
    if (table) return table;
    throw refusal;
  }
}
