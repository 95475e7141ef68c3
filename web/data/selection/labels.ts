// The labels in a column, for grouping, filtering, blocks and contrasts alike.
import { listed, t } from '../../words/index.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { groupBy } from '../common/shares.ts';
import { canonical, compareValues, isNumber, plain } from '../common/values.ts';
import type { Column } from '../table/table.ts';
import type { Reader, Selection } from './selection.ts';
import { isNumbering, judgeCase, numberKey, type Spelling } from './spellings.ts';
import { requireDecoded } from './undecoded.ts';

const CONDITIONS_SHOWN = 4;

/** The sets of spellings that could be one label, commonest first. All rows count, whatever the filters. */
function rivalSpellings({ values, codes }: Column): Spelling[][] {
  const rows = new Uint32Array(values.length);
  for (const code of codes) rows[code] = (rows[code] ?? 0) + 1;
  const isShared = new Map<string, boolean>();
  for (const key of values.map(canonical)) isShared.set(key, isShared.has(key));
  const spellings = values
    .flatMap((text, code) => (isShared.get(canonical(text)) ? [{ text, rows: rows[code] ?? 0 }] : []))
    .sort((a, b) => b.rows - a.rows || compareValues(a.text, b.text));
  return [...groupBy(spellings, ({ text }) => canonical(text)).values()];
}

/**
 * The label that each spelling stands for, and the sets of labels that may or may not be one. Spellings that the user
 * has `named` side by side are different.
 */
export function sortSpellings(column: Column, named: string[], tooFewRows = 0) {
  const labels = new Map<string, string>();
  const unclear: string[][] = [];
  const merge = (same: Spelling[]) => {
    for (const { text } of same) labels.set(text, same[0]?.text ?? text);
  };
  for (const rivals of rivalSpellings(column)) {
    const areNumbers = rivals.every(({ text }) => isNumber(text));
    const forms = [
      ...groupBy(rivals, ({ text }) => (areNumbers ? numberKey(text, column.header) : plain(text))).values(),
    ];
    forms.forEach(merge);
    if (areNumbers || forms.length === 1) continue;
    if (forms.filter((form) => form.some(({ text }) => named.includes(text))).length > 1) continue;
    const cases = forms.map((form) => ({
      text: form[0].text,
      rows: form.reduce((sum, { rows }) => sum + rows, 0),
    }));
    const verdict = judgeCase(cases, tooFewRows);
    if (verdict === 'same') merge(rivals);
    else if (verdict === 'unclear') unclear.push(cases.map(({ text }) => text));
  }
  return { labelOf: (text: string) => labels.get(text) ?? text, unclear };
}

/** The label that a user means: the one spelled so, or else the only one like it. */
export function findLabel(typed: string, labels: readonly string[], header: string): string | undefined {
  const text = typed.trim();
  if (labels.includes(text)) return text;
  const key = canonical(text);
  const alike = [...new Set(labels.filter((label) => canonical(label) === key))];
  if (alike.length < 2) return isNumbering(text, header) ? undefined : alike[0];
  throw new Error(
    t`In ${quote(header)}, ${quote(text)} could be any of ${quoteAll(alike.sort(compareValues))}. Spell it as the file
      does, with the same letter case and digits.`,
  );
}

/** Notes each spelling, in the rows still in use, that was taken for another. */
export function noteSpellings(selection: Selection, column: Column, labelOf: (text: string) => string): void {
  const notes = new Set(selection.notes);
  selection.read(column, (text) => {
    if (labelOf(text) === text) return;
    const note = t`In ${column.quoted}, took ${quote(text)} as ${quote(labelOf(text))}.`;
    if (!notes.has(note)) selection.notes.push(note);
  });
}

/** Refuses labels that each stand once, above a run of blanks. Merged cells that were saved as text look so. */
export function requireLabelOnEachRow(selection: Selection, column: Column): void {
  const { values, codes } = column;
  const blank = values.indexOf('');
  if (blank < 0 || codes[0] === blank) return;
  const labelled = [...codes.keys()].filter((row) => codes[row] !== blank);
  if (labelled.length >= values.length || labelled.some((row) => codes[row + 1] !== blank)) return;
  const { cell, refusal } = selection.at(column, 0);
  throw refusal(t`${cell} is on one row only, with blanks below it, as when merged cells are saved as text. Fill each
    label down through its rows, or give the .xlsx workbook with its cells still merged.`);
}

/** Each row's label. Refuses spellings that may be one label or several. */
export function readLabels(selection: Selection, column: Column, tooFewRows = 0): Reader<string> {
  requireDecoded(selection, column);
  requireLabelOnEachRow(selection, column);
  const named = selection.filterOn(column)?.values ?? [];
  const { labelOf, unclear } = sortSpellings(column, named, tooFewRows);
  const firstRows = new Map<string, number>();
  if (unclear.length > 0) selection.read(column, (text, row) => firstRows.set(labelOf(text), row));
  for (const rivals of unclear) {
    const [usual, ...others] = rivals.filter((label) => firstRows.has(label));
    if (usual === undefined || others[0] === undefined) continue;
    const conditions = [usual, ...others].slice(0, CONDITIONS_SHOWN).map((label) => quote(`${column.header}=${label}`));
    const { cell, refusal } = selection.at(column, firstRows.get(others[0]) ?? 0);
    throw refusal(t`${cell} differs from ${quote(usual)} only in letter case, so they may be one label or two. If they
      are one, spell them alike. If not, rename one, or list each value among the rows to keep (--where), as in
      ${listed(conditions)}.`);
  }
  noteSpellings(selection, column, labelOf);
  return selection.read(column, labelOf);
}
