// Which column is what, which rows count, and how they are grouped.
import { html, nothing } from 'lit';
import { shapeOf } from '../../analysis/models.ts';
import { ROLES, type ColumnChoices, type LeftOut, type Role } from '../../data/index.ts';
import { plural, t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { asOptions, checkField, fields, selectField, textField, toggled } from '../common/fields.ts';
import { fold, note } from '../common/parts.ts';
import type { Context, Source } from './state.ts';

const LABELS: Record<Role, string> = {
  level: t`Level`,
  stimulus: t`Stimulus or location`,
  response: t`Response`,
  correct: t`Correct, or yes`,
  total: t`Trials in the row`,
  proportion: t`Proportion correct`,
  confidence: t`Confidence`,
};

const VALUE_LABELS: Partial<Record<Role, string>> = {
  correct: t`Value for correct, or yes`,
  stimulus: t`Stimulus value for signal`,
  response: t`Response value for yes`,
  confidence: t`Surest rating`,
};

/** Parts `COL=VALUE`, where the header may itself hold an equals sign. */
function parted(text: string, headers: readonly string[]): [header: string, value: string] {
  const matches = headers.filter((header) => text === header || text.startsWith(`${header}=`));
  const [header = ''] = matches.sort((a, b) => b.length - a.length);
  return [header, text.slice(header.length + 1)];
}

/** Another sheet has other columns, so it starts afresh. */
export function sheetField({ set, state }: Context, source: Source) {
  const { sheets = [] } = state;
  if (sheets.length < 2) return nothing;
  const change = (sheet: string) => set({ source: { ...source, columns: { sheet: sheet || undefined }, options: {} } });
  return fields(selectField(t`Sheet`, source.columns.sheet ?? '', [['', t`Choose…`], ...asOptions(sheets)], change));
}

function leftOutNote({ reason, count: rows, lines, file }: LeftOut): string {
  const numbers = `${lines.join(', ')}${rows > lines.length ? '…' : ''}`;
  return file
    ? plural(rows)`Left out ${count(rows)} [row|rows] of ${file} where ${reason} ([line|lines] ${numbers}).`
    : plural(rows)`Left out ${count(rows)} [row|rows] where ${reason} ([line|lines] ${numbers}).`;
}

export function columnsFold({ values, error, set, state }: Context, source: Source) {
  const { headers, model } = state;
  if (!headers) return nothing;
  const { columns } = source;
  const { by = [], where = [], block = '' } = columns;
  const change = (changes: ColumnChoices, options = source.options) =>
    set({ source: { ...source, options, columns: { ...columns, ...changes } } });
  const headersOr = (blank: string) => [['', blank] as const, ...asOptions(headers)];

  function roleFields(role: Role) {
    const taken = values?.columns?.[role];
    const [named, value] = parted(columns[role] ?? '', headers ?? []);
    const [header, valueLabel] = [named || taken, VALUE_LABELS[role]];
    const blank = named || !values ? t`Recognise it` : taken ? t`${taken} (recognised)` : t`Not used`;
    const column = selectField(LABELS[role], named, headersOr(blank), (name) => change({ [role]: name }));
    if (!header || !valueLabel) return [column];
    const setValue = (text: string) => change({ [role]: text ? `${header}=${text}` : header });
    return [column, textField(valueLabel, value, t`Recognise it`, setValue)];
  }

  // What was said of the old groups may not hold of the new ones.
  const regroup = (by: string[]) => {
    const ungrouped = Object.entries(source.options).map(
      ([name, analysis]) => [name, { ...analysis, contrast: undefined, share: undefined, pool: undefined }] as const,
    );
    change({ by }, Object.fromEntries(ungrouped));
  };
  const filterField = (text: string, i: number) =>
    textField(i === 0 ? t`Only rows where` : t`And where`, text, t`column=value`, (edited) =>
      change({ where: [...where.slice(0, i), edited, ...where.slice(i + 1)].filter(Boolean) }),
    );
  const blockField =
    shapeOf(model) === 'curve' && selectField(t`Block`, block, headersOr(t`None`), (block) => change({ block }));
  const used = Object.values(values?.columns ?? {});
  const groupable = headers.filter((header) => by.includes(header) || !used.includes(header));
  const roles = ROLES.filter((role) => role !== 'confidence' || shapeOf(model) === 'rating' || role in columns);
  const gist = [
    used.join(', '),
    by.length > 0 && t`by ${by.join(', ')}`,
    where.length > 0 && t`only ${where.join(', ')}`,
    values?.skippedRows && plural(values.skippedRows)`${count(values.skippedRows)} [row|rows] left out`,
  ];
  const body = html`${fields(roles.map(roleFields), blockField, [...where, ''].map(filterField))}
    <fieldset ?hidden=${groupable.length === 0}>
      <legend>${t`Fit separately for each`}</legend>
      ${groupable.map((header) => checkField(header, by.includes(header), (isOn) => regroup(toggled(by, header, isOn))))}
    </fieldset>
    ${values?.leftOut?.map(leftOutNote).map(note)}`;
  const isNeeded = error !== undefined && !state.lastFit;
  return fold(t`Columns and groups`, body, { gist: gist.filter(Boolean).join('; '), isNeeded });
}
