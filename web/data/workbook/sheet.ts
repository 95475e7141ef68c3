// A worksheet's cells (ECMA-376 part 1, section 18.3) as a text table.
import { checkColumns, checkRows, checkUnpackedSize } from '../common/limits.ts';
import { groupBy } from '../common/shares.ts';
import { damaged } from './archive.ts';
import { general, type Format } from './cell-formats.ts';
import { elements, isTrue, type XmlElement } from './xml.ts';

/** A text may come in runs (`r`), and with a guide to its pronunciation (`rPh`), which is not part of it. */
export function richText({ name, text, children }: XmlElement): string {
  if (name === 'rPh') return '';
  return name === 't' ? text : children.map(richText).join('');
}

/** A cell's text as one field on one line. Workbooks write a control character as `_x000D_`. */
function asField(cell: string): string {
  const text = cell.replace(/[\t\n\r]|_x000[9AD]_/g, ' ');
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

/** 1 for `A7`, and 27 for `AA7`. */
function columnOf(address = ''): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) column = 26 * column + (address.charCodeAt(at) & 31);
  return column;
}

/** A row's cells that hold a value. One with no address follows the one before it. */
function filledCells(row: XmlElement) {
  let column = 0;
  return row.children
    .filter(({ name }) => name === 'c')
    .map((cell) => {
      column = columnOf(cell.attributes.r) || column + 1;
      checkColumns(column);
      const stored = cell.children.find(({ name }) => name === 'v')?.text ?? '';
      return { column, type: cell.attributes.t ?? 'n', style: cell.attributes.s, stored, inline: richText(cell) };
    })
    .filter(({ stored, inline }) => stored !== '' || inline !== '');
}

/** Whether any cell holds a value, other than those in the first `skippedColumns`. */
export function hasValues(xml: string, skippedColumns = 0): boolean {
  for (const row of elements(xml, 'row'))
    if (filledCells(row).some(({ column }) => column > skippedColumns)) return true;
  return false;
}

/**
 * Gives a merged cell's value to each row that it spans, as the rows are handed over in order. The value stays in the
 * cell's first column, or a title merged across the table would pass for its header.
 */
function mergeFiller(xml: string): (row: number, fields: string[]) => void {
  // The list of merged cells follows the rows, which need not be parsed twice.
  const merges = Array.from(elements(xml.slice(xml.lastIndexOf('sheetData>')), 'mergeCell'), ({ attributes }) => {
    const [, firstRow, lastRow] = /^[A-Z]{1,3}(\d+):[A-Z]+(\d+)$/i.exec(attributes.ref ?? '') ?? [];
    return { at: columnOf(attributes.ref) - 1, firstRow: Number(firstRow), lastRow: Number(lastRow) };
  });
  const starting = groupBy(merges, ({ firstRow }) => firstRow);
  const spanning = new Map<number, { value: string; lastRow: number }>();
  return (row, fields) => {
    for (const [at, { value, lastRow }] of spanning) {
      if (row > lastRow) spanning.delete(at);
      else fields[at] = value;
    }
    for (const { at, lastRow } of starting.get(row) ?? []) {
      if (fields[at] !== undefined) spanning.set(at, { value: fields[at], lastRow });
    }
  };
}

/** A sheet as tab-separated text, with each row on the line of its own number. */
export function readSheet(xml: string, sharedTexts: string[], formats: Format[]) {
  const sharedFields = sharedTexts.map(asField);
  function fieldOf({ type, style, stored, inline }: ReturnType<typeof filledCells>[number]): string {
    // A cell may hold its value twice, as text and in stored form. Its type says which counts.
    if (inline !== '' && (type === 'inlineStr' || stored === '')) return asField(inline);
    if (type === 'b') return isTrue(stored) ? 'TRUE' : 'FALSE';
    if (type !== 's') return asField(type === 'n' ? (formats[Number(style ?? 0)] ?? general)(stored) : stored);
    const field = sharedFields[Number(stored)];
    if (field === undefined) throw damaged();
    return field;
  }

  const fillMerged = mergeFiller(xml);
  const lines: { text: string; width: number }[] = [];
  let [number, filledRows, widest, size, hasHiddenRows] = [0, 0, 0, 0, false];
  for (const row of elements(xml, 'row')) {
    number = Number(row.attributes.r) || number + 1;
    hasHiddenRows ||= isTrue(row.attributes.hidden);
    const fields: string[] = [];
    for (const cell of filledCells(row)) fields[cell.column - 1] = fieldOf(cell);
    // A row with nothing of its own is only the lower half of the one above.
    if (fields.length === 0) continue;
    checkRows(number);
    if (!Number.isInteger(number) || number < 1 || lines[number - 1]) throw damaged();
    fillMerged(number, fields);
    // Shared texts and empty cells can make the table far larger than its XML.
    widest = Math.max(widest, fields.length);
    size += fields.reduce((sum, { length }) => sum + length, 0);
    checkUnpackedSize(size + widest * ++filledRows);
    lines[number - 1] = { text: fields.join('\t'), width: fields.length };
  }
  return { text: lines.map(({ text, width }) => text + '\t'.repeat(widest - width)).join('\n'), hasHiddenRows };
}
