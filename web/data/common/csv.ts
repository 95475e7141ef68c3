// Papa Parse can write CSV too, but the page would then carry a second copy of it beside the worker's.

// What a spreadsheet would run, unless it is only a signed number.
const FORMULA = /^(?![+-](\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$)[=+\-@\t\r]/i;
const NEEDS_QUOTES = /[",\r\n\uFEFF]|^ | $/;

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

function fieldOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  if (FORMULA.test(value)) return quoted(`'${value}`);
  return NEEDS_QUOTES.test(value) ? quoted(value) : value;
}

/** Rows as CSV, ending in a newline. Text that looks like a formula gets a leading apostrophe. */
export const toCsv = (rows: (string | number)[][]): string =>
  `${rows.map((row) => row.map(fieldOf).join(',')).join('\n')}\n`;
