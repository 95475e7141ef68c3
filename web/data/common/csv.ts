import Papa from 'papaparse';

// What a spreadsheet would run, unless it is only a signed number.
const FORMULA = /^(?![+-](\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$)[=+\-@\t\r]/i;

/** Rows as CSV, ending in a newline. Text that looks like a formula gets a leading apostrophe. */
export const toCsv = (rows: (string | number)[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
