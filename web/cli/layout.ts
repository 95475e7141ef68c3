// What the printed tables share.
import { count } from '../words/format.ts';

export const counted = (value: number, noun: string) => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

/** The first and last columns are words, and the others numbers. */
export function aligned(rows: string[][]): string[] {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)) ?? [];
  const pad = (cell: string, column: number) =>
    column === 0 || column === widths.length - 1
      ? cell.padEnd(widths[column] ?? 0)
      : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd());
}

/** With an ASCII minus and exponent, so that a copied number is a number. */
export const asTyped = (text: string) =>
  text
    .replace(
      /(×?)10([⁻⁰¹²³⁴-⁹]+)/gu,
      (_, times: string, power: string) => `${times ? '' : '1'}e${power.normalize('NFKC')}`,
    )
    .replaceAll('−', '-');
