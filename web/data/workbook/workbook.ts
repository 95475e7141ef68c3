// Finds the sheet to read in an .xlsx workbook, and gives it as a text table.
import { t } from '../../words/index.ts';
import { checkUnpackedSize } from '../common/limits.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { isZip, openArchive, partName, unpackedSize } from './archive.ts';
import { readFormats } from './cell-formats.ts';
import { hasValues, readSheet, richText } from './sheet.ts';
import { elements, isTrue, unprefixed, type XmlElement } from './xml.ts';

const USUAL_BOOK = '/xl/workbook.xml';
const SHEETS_LISTED = 40;

interface Sheet {
  name: string;
  isHidden: boolean;
  xml: () => string;
}

/** The parts that one part links to. Those of `/` are the archive's own. */
function linksOf(part: (name: string) => string, from: string) {
  const links = [...elements(part(from.replace(/[^/]*$/, '_rels/$&.rels')), 'Relationship')];
  const find = (isSought: (link: XmlElement['attributes']) => boolean | undefined) => {
    const target = links.find(({ attributes }) => isSought(attributes))?.attributes.Target;
    return target && partName(target, from);
  };
  return {
    withId: (id?: string) => find(({ Id }) => Id === id),
    ofType: (type: string) => find(({ Type }) => Type?.endsWith(`/${type}`)),
  };
}

function open(bytes: Uint8Array) {
  checkUnpackedSize(unpackedSize(bytes));
  const part = openArchive(bytes);
  const bookName = linksOf(part, '/').ofType('officeDocument') ?? USUAL_BOOK;
  const [book, links] = [part(bookName), linksOf(part, bookName)];
  const sheets = Array.from(elements(book, 'sheet'), ({ attributes }): Sheet => {
    const id = Object.entries(attributes).find(([key]) => unprefixed(key) === 'id')?.[1];
    let xml: string | undefined;
    return {
      name: attributes.name ?? '',
      isHidden: /hidden/i.test(attributes.state ?? ''),
      xml: () => (xml ??= part(links.withId(id))),
    };
  });
  if (sheets.length === 0)
    throw new Error(t`This is a zip archive, but not an .xlsx workbook. Unpack it, or save it as .xlsx or CSV.`);
  return { book, sheets, partOfType: (type: string) => part(links.ofType(type)) };
}

const inUse = (sheets: Sheet[]): Sheet[] => sheets.filter(({ isHidden, xml }) => !isHidden && hasValues(xml()));
const namesOf = (sheets: Sheet[]): string[] => sheets.map(({ name }) => name);

function chooseSheet(sheets: Sheet[], choice: string | undefined): Sheet {
  const list = (some: Sheet[]) => quoteAll(namesOf(some), SHEETS_LISTED);
  if (choice) {
    const loose = (name: string) => name.trim().toLowerCase();
    const sheet = sheets.find(({ name }) => loose(name) === loose(choice)) ?? sheets[Number(choice) - 1];
    if (!sheet) throw new Error(t`There is no sheet ${quote(choice)}. The sheets are ${list(sheets)}.`);
    if (!hasValues(sheet.xml())) throw new Error(t`Sheet ${quote(sheet.name)} is empty.`);
    return sheet;
  }
  const filled = inUse(sheets);
  // A sheet of notes keeps to column A.
  const tables = filled.length > 1 ? filled.filter(({ xml }) => hasValues(xml(), 1)) : filled;
  if (tables[0] && tables.length === 1) return tables[0];
  if (filled.length === 0) throw new Error(t`The workbook is empty.`);
  throw new Error(t`Several sheets could hold the data: ${list(filled)}. Name the sheet.`);
}

/** The sheets to choose from: those that are neither empty nor hidden. A text file has none. */
export const sheetNames = (content: Uint8Array | string): string[] =>
  isZip(content) ? namesOf(inUse(open(content).sheets)) : [];

export function readWorkbook(bytes: Uint8Array, choice?: string): { text: string; notes: string[] } {
  const { book, sheets, partOfType } = open(bytes);
  const { name, xml } = chooseSheet(sheets, choice);
  const [properties] = elements(book, 'workbookPr');
  const formats = readFormats(partOfType('styles'), isTrue(properties?.attributes.date1904));
  const sharedTexts = Array.from(elements(partOfType('sharedStrings'), 'si'), richText);
  const { text, hasHiddenRows } = readSheet(xml(), sharedTexts, formats);
  const notes = sheets.length > 1 ? [t`Read sheet ${quote(name)}.`] : [];
  if (hasHiddenRows) notes.push(t`Read the hidden and filtered rows too.`);
  return { text, notes };
}
