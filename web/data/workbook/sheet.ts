import { checkColumns, checkRows, checkUnpackedSize } from '../common/limits.ts';
import { damaged } from './archive.ts';
import { general, type Format } from './cell-formats.ts';
import { elements, walk, type Attributes } from './xml.ts';

/** A cell's text as one field on one line. Workbooks write a control character as `_x000D_`. */
function asField(cell: string): string {
  const text = cell.replace(/[\t\n\r]|_x000[9AD]_/g, ' ');
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A text may come in runs, and with a guide to its pronunciation. */
const isShownText = (path: readonly string[]): boolean => path.at(-1) === 't' && path.at(-2) !== 'rPh';

/** The texts that cells refer to by number. */
export function readSharedTexts(xml: string): string[] {
  const texts: string[] = [];
  walk(xml, {
    open: (name) => name === 'si' && texts.push(''),
    text: (text, path) => isShownText(path) && texts.push(`${texts.pop() ?? ''}${text}`),
  });
  return texts.map(asField);
}

/** 1 for `A7`, and 27 for `AA7`. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) column = 26 * column + (address.charCodeAt(at) & 31);
  return column;
}

/**
 * Gives a merged cell's value to each row that it spans, as the rows are handed over in order. The value stays in the
 * cell's first column, or a title merged across the table would pass for its header.
 */
function mergeFiller(xml: string): (row: number, fields: string[]) => void {
  const starting = new Map<number, { at: number; lastRow: number }[]>();
  // The list of merged cells follows the rows.
  for (const get of elements(xml.slice(xml.lastIndexOf('sheetData>')), 'mergeCell')) {
    const [, column = '', firstRow, lastRow] = /^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/i.exec(get('ref')) ?? [];
    const merges = starting.get(Number(firstRow)) ?? [];
    merges.push({ at: columnOf(column) - 1, lastRow: Number(lastRow) });
    starting.set(Number(firstRow), merges);
  }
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
export function sheetAsText(xml: string, texts: string[], formats: Format[]): string {
  const rows: { number: number; text: string; width: number }[] = [];
  const fillMerged = mergeFiller(xml);
  let fields: string[] = [];
  let [number, column, widest, size] = [0, 0, 0, 0];
  let cell: Attributes = {};
  let [stored, inline] = ['', ''];

  function shown(): string {
    const { t: type = 'n', s: style } = cell;
    // A cell may hold its value twice, as text and in stored form. Its type says which counts.
    if (inline !== '' && (type === 'inlineStr' || stored === '')) return asField(inline);
    if (type === 's') {
      const text = texts[Number(stored)];
      if (text === undefined) throw damaged();
      return text;
    }
    if (type === 'b') return stored === '1' || stored === 'true' ? 'TRUE' : 'FALSE';
    return asField(type === 'n' ? (formats[Number(style ?? 0)] ?? general)(stored) : stored);
  }

  function endRow(): void {
    checkRows(number);
    fillMerged(number, fields);
    widest = Math.max(widest, fields.length);
    size += fields.reduce((sum, { length }) => sum + length, 0);
    checkUnpackedSize(size + widest * (rows.length + 1));
    rows.push({ number, text: fields.join('\t'), width: fields.length });
  }

  walk(xml, {
    open(name, attributes) {
      if (name === 'c') {
        column = columnOf(attributes.r ?? '') || column + 1;
        checkColumns(column);
        cell = attributes;
        stored = inline = '';
      } else if (name === 'row') {
        number = Number(attributes.r) || number + 1;
        column = 0;
        fields = [];
      }
    },
    text(text, path) {
      if (path.at(-1) === 'v') stored += text;
      else if (isShownText(path)) inline += text;
    },
    close(name) {
      if (name === 'c' && (stored !== '' || inline !== '')) fields[column - 1] = shown();
      // A row with nothing of its own is only the lower half of the one above.
      else if (name === 'row' && fields.length > 0) endRow();
    },
  });

  const lines: string[] = [];
  for (const { number, text, width } of rows) {
    if (!Number.isInteger(number) || number < 1 || number - 1 in lines) throw damaged();
    lines[number - 1] = text + '\t'.repeat(widest - width);
  }
  return lines.join('\n');
}
