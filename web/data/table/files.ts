// One file or several, as parts of a single table.
import { plural, t } from '../../words/index.ts';
import { loose } from '../common/header-names.ts';
import { checkFileSize, checkUnpackedSize } from '../common/limits.ts';
import { grouped, inFile, quoteFile } from '../common/quoting.ts';
import type { NamedFile } from '../common/types.ts';
import { isZip, unpackedSize } from '../workbook/archive.ts';
import { readWorkbook, sheetNames } from '../workbook/workbook.ts';
import { findLayout, type Layout } from './layout.ts';
import { readText } from './text.ts';

export type Input = Uint8Array | string | NamedFile[];

export interface Part {
  /** Only where there are several. No two are alike. */
  file?: string;
  text: string;
  /** Its headers are spelled as in the first file that has them. */
  layout: Layout;
  notes: string[];
}

export interface Files {
  parts: Part[];
  /** Every column of any file, and then `fileHeader`. */
  headers: string[];
  hasHeader: boolean;
  /** The added column that holds each row's file. */
  fileHeader?: string;
}

/** Runs a step on one file, so that a refusal names it. */
export function within<T>(file: string | undefined, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw file !== undefined && cause instanceof Error ? new Error(inFile(file, cause.message), { cause }) : cause;
  }
}

function unusedName(name: string, taken: Set<string>): string {
  let unused = name;
  for (let copy = 2; taken.has(unused.toLowerCase()); copy++) unused = `${name} ${copy}`;
  taken.add(unused.toLowerCase());
  return unused;
}

function readPart(content: Uint8Array | string, sheet: string | undefined): Part {
  const { text, notes } = isZip(content) ? readWorkbook(content, sheet) : { text: readText(content), notes: [] };
  return { text, notes, layout: findLayout(text) };
}

/** Without headers, columns can be matched only by position. */
function checkMatchable(first: Part, other: Part): void {
  const widthOf = ({ layout }: Part) => (layout.header ? undefined : layout.headers.length);
  if (widthOf(first) === widthOf(other)) return;
  const describe = (part: Part) => {
    const [file, width] = [quoteFile(part.file ?? ''), widthOf(part)];
    return width === undefined
      ? t`${file} has a header`
      : plural(width)`${file} has ${grouped(width)} [column|columns] and no header`;
  };
  throw new Error(
    t`The columns can't be matched: ${describe(first)}, but ${describe(other)}. Give every file a header.`,
  );
}

function matchHeaders(parts: Part[]): string[] {
  const headers = new Set<string>();
  const spellings = new Map<string, string>();
  for (const { layout } of parts) {
    const own = new Set(layout.headers);
    layout.headers = layout.headers.map((header) => {
      const known = spellings.get(loose(header));
      if (known === undefined) spellings.set(loose(header), header);
      // A file may have both `k` and `K`, which must stay apart.
      const name = known === undefined || headers.has(header) || own.has(known) ? header : known;
      own.add(name);
      headers.add(name);
      return name;
    });
  }
  return [...headers];
}

/** The sheets that a `sheet` choice could name, in any of the files. */
export function readSheets(input: Input): string[] {
  if (!Array.isArray(input)) return sheetNames(input);
  return [...new Set(input.flatMap(({ name, content }) => within(name, () => sheetNames(content))))];
}

/** `countsRepeats` is whether the same rows, given twice, will count twice. */
export function openFiles(input: Input, sheet?: string, countsRepeats = true): Files {
  const given = Array.isArray(input) ? input : [{ name: '', content: input }];
  checkFileSize(
    given.reduce((bytes, { content }) => bytes + content.length, 0),
    given.length,
  );
  const names = new Set<string>();
  const files = given.map(({ name, content }) => ({
    file: given.length > 1 ? unusedName(name, names) : undefined,
    content,
  }));
  let unpacked = 0;
  for (const { file, content } of files) unpacked += isZip(content) ? within(file, () => unpackedSize(content)) : 0;
  checkUnpackedSize(unpacked, files.length);

  const parts = files.map(({ file, content }) => ({ file, ...within(file, () => readPart(content, sheet)) }));
  const [first] = parts;
  if (!first) throw new Error(t`Choose a file to read.`);
  if (sheet && unpacked === 0) first.notes.push(t`Did not use the choice of sheet, since this is no workbook.`);
  for (const part of parts) {
    checkMatchable(first, part);
    const twin = parts.find(({ text }) => text === part.text);
    if (countsRepeats && twin !== part)
      part.notes.push(t`The data are the same as in ${quoteFile(twin?.file ?? '')}, so they count twice.`);
  }
  const headers = matchHeaders(parts);
  const hasHeader = first.layout.header !== undefined;
  if (parts.length === 1) return { parts, headers, hasHeader };
  const fileHeader = unusedName('file', new Set(headers.map(loose)));
  if (fileHeader !== 'file')
    first.notes.push(t`There is a column "file" already, so the files' names are in "${fileHeader}".`);
  return { parts, headers: [...headers, fileHeader], hasHeader, fileHeader };
}
