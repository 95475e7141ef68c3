import { elements } from './xml.ts';

/** Writes a cell's stored number as the user knows it, though not rounded for display. */
export type Format = (stored: string) => string;

const DIGITS_KEPT = 15;
const DAY_MILLISECONDS = 86_400_000;
const BUILT_IN_PERCENT = /^(9|10)$/;
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
// Quoted or escaped text, colours and conditions.
const DECORATION = /"[^"]*"|[\\_*].|\[[^\]]*\]/g;

/** Spreadsheets show 15 digits, so a computed 0.1 + 0.2 is the same level as a typed 0.3. */
const rounded = (value: number): string => String(Number(value.toPrecision(DIGITS_KEPT)));

export const general: Format = (stored) => (stored.length > DIGITS_KEPT ? rounded(Number(stored)) : stored);
const percent: Format = (stored) => `${rounded(100 * Number(stored))}%`;

/** As text, so that a level which the spreadsheet took for a date is refused, and not read as 45,000. */
const dateFrom =
  (epoch: number): Format =>
  (stored) => {
    const date = new Date(epoch + 1000 * Math.round((Number(stored) * DAY_MILLISECONDS) / 1000));
    if (Number.isNaN(date.getTime())) return '#NUM!';
    const [day = '', time = ''] = date.toISOString().split(/[T.]/);
    if (Number(stored) < 1) return time;
    return time === '00:00:00' ? day : `${day} ${time}`;
  };

/** The format of each of a workbook's cell styles. */
export function readFormats(styles: string, countsFrom1904: boolean): Format[] {
  const date = dateFrom(countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30));
  const listIn = (name: string) => [...elements(styles, name)][0]?.children.map(({ attributes }) => attributes) ?? [];
  const codes = new Map(listIn('numFmts').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return listIn('cellXfs').map(({ numFmtId: id = '' }) => {
    const code = codes.get(id)?.replace(DECORATION, '');
    if (code === undefined ? BUILT_IN_PERCENT.test(id) : code.includes('%')) return percent;
    return (code === undefined ? BUILT_IN_DATE.test(id) : /[dmyh]|ss/i.test(code)) ? date : general;
  });
}
