import { t } from '../../words/index.ts';
import { checkUnpackedSize } from '../common/limits.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { damaged, isZip, openArchive, partName, unpackedSize } from './archive.ts';
import { readFormats } from './cell-formats.ts';
import { readSharedTexts, sheetAsText } from './sheet.ts';
import { elements } from './xml.ts';

const HAS_VALUE = /<(\w+:)?[vt](\s[^<>]*)?>[^<]/;
const USUAL_BOOK = '/xl/workbook.xml';
const SHEETS_LISTED = 40;

interface Sheet {
  name: string;
  isHidden: boolean;
  xml: () => string;
}

/** The parts that one part links to. Those of `/` are the archive's own. */
function linksOf(part: (name: string) => string, from: string) {
  const links = elements(part(from.replace(/[^/]*$/, '_rels/$&.rels')), 'Relationship');
  const nameOf = (link?: (key: string) => string) => link && partName(link('Target'), from);
  return {
    withId: (id: string) => nameOf(links.find((get) => get('Id') === id)),
    ofType: (type: string) => nameOf(links.find((get) => get('Type').endsWith(`/${type}`))),
  };
}

function open(bytes: Uint8Array) {
  checkUnpackedSize(unpackedSize(bytes));
  const part = openArchive(bytes);
  const bookName = linksOf(part, '/').ofType('officeDocument') ?? USUAL_BOOK;
  const [book, links] = [part(bookName), linksOf(part, bookName)];
  const sheets = elements(book, 'sheet').map((get): Sheet => {
    let xml: string | undefined;
    return {
      name: get('name'),
      isHidden: /hidden/i.test(get('state')),
      xml: () => (xml ??= part(links.withId(get('id')) ?? '')),
    };
  });
  if (sheets.length === 0)
    throw new Error(t`This is a zip archive, but not an .xlsx workbook. Unpack it, or save it as .xlsx or CSV.`);
  return { book, sheets, partOfType: (type: string) => part(links.ofType(type) ?? '') };
}

const inUse = (sheets: Sheet[]): Sheet[] => sheets.filter(({ isHidden, xml }) => !isHidden && HAS_VALUE.test(xml()));
/** A sheet of notes keeps to column A. Where cells have no addresses, there is no telling. */
const hasColumns = (xml: string): boolean => /[<:]c\b(?![^<>]*\sr="A\d)[\s>]/.test(xml);
const namesOf = (sheets: Sheet[]): string[] => sheets.map(({ name }) => name);

function chooseSheet(sheets: Sheet[], choice: string | undefined): Sheet {
  const list = (some: Sheet[]) => quoteAll(namesOf(some), SHEETS_LISTED);
  if (choice) {
    const loose = (name: string) => name.trim().toLowerCase();
    const sheet = sheets.find(({ name }) => loose(name) === loose(choice)) ?? sheets[Number(choice) - 1];
    if (!sheet) throw new Error(t`There is no sheet ${quote(choice)}. The sheets are ${list(sheets)}.`);
    if (!HAS_VALUE.test(sheet.xml())) throw new Error(t`Sheet ${quote(sheet.name)} is empty.`);
    return sheet;
  }
  const filled = inUse(sheets);
  const tables = filled.length > 1 ? filled.filter(({ xml }) => hasColumns(xml())) : filled;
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
  if (!xml().includes('worksheet>', xml().length - 100)) throw damaged();
  const formats = readFormats(partOfType('styles'), /date1904=["'](1|true)/.test(book));
  const notes = sheets.length > 1 ? [t`Read sheet ${quote(name)}.`] : [];
  if (/row\s[^<>]*hidden=["'](1|true)/.test(xml())) notes.push(t`Read the hidden and filtered rows too.`);
  return { text: sheetAsText(xml(), readSharedTexts(partOfType('sharedStrings')), formats), notes };
}
