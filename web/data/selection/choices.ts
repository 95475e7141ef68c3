import { sentences, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { loose } from '../common/header-names.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { ROLES, type ColumnChoices, type Role, type Shape } from '../common/types.ts';
import { SPACE_BAR } from '../common/values.ts';
import { undecodedHeader } from './undecoded.ts';

const ROLES_WITH_VALUE: readonly Role[] = ['correct', 'stimulus', 'response', 'confidence'];
const HEADERS_LISTED = 40;

/** A `COL` or `COL=VALUE`, with the column's header as the table spells it. */
interface Choice {
  header: string;
  value?: string;
}

export interface Choices {
  shape: Shape;
  roles: Partial<Record<Role, Choice>>;
  block?: string;
  by: string[];
  where: Required<Choice>[];
  /** The conditions written `COL!=VALUE`. */
  exclusions: Required<Choice>[];
}

/** Whether the user has said what to do with a column. */
export const isChosen = (header: string, { roles, block, by, where }: Choices): boolean =>
  header === block || by.includes(header) || [...Object.values(roles), ...where].some((one) => one.header === header);

export const listColumns = (headers: string[]): string =>
  sentences(t`The columns are ${quoteAll(headers, HEADERS_LISTED)}.`, undecodedHeader(headers));

export function findHeader(name: string, headers: string[]): string | undefined {
  if (headers.includes(name)) return name;
  const matches = headers.filter((header) =>
    [header, header.replace(/ \(column \d+\)$/, '')].map(loose).includes(loose(name)),
  );
  if (matches.length > 1) {
    throw new Error(t`Several columns are called ${quote(name)}: ${quoteAll(matches)}. Name one by its position.`);
  }
  return matches[0] ?? (/^\d+$/.test(name) ? headers[Number(name) - 1] : undefined);
}

function parseChoice(text: string, headers: string[]): Choice {
  // A header may itself hold an equals sign, so the longest name is tried first.
  const ends = [...text.matchAll(/=|$/g)].map(({ index }) => index).reverse();
  for (const end of ends) {
    const header = findHeader(text.slice(0, end).trim(), headers);
    if (header !== undefined) return end === text.length ? { header } : { header, value: text.slice(end + 1).trim() };
  }
  throw new Error(t`There is no column ${quote(text.slice(0, ends.at(-1)))}. ${listColumns(headers)}`);
}

function parseColumn(text: string, headers: string[]): string {
  const { header, value } = parseChoice(text, headers);
  if (value !== undefined) throw new Error(t`${quote(text)} gives a value where only a column is wanted.`);
  return header;
}

function parseCondition(text: string, headers: string[]): Required<Choice> {
  const { header, value } = parseChoice(text, headers);
  if (value === undefined) throw new Error(t`To keep only some rows, give a value too, as in ${quote(`${text}=1`)}.`);
  return { header, value };
}

function parseExclusion(text: string, headers: string[]): Required<Choice> | undefined {
  const at = text.indexOf('!=');
  // The sign may be part of a header, or of a value.
  if (at < 0 || findHeader(text.slice(0, at + 1).trim(), headers) !== undefined) return undefined;
  const header = findHeader(text.slice(0, at).trim(), headers);
  return header === undefined ? undefined : { header, value: text.slice(at + 2).trim() };
}

export function parseChoices(choices: ColumnChoices, headers: string[]): Choices {
  const roles: Choices['roles'] = {};
  for (const role of ROLES) {
    const text = choices[role];
    if (!text) continue;
    const choice = ROLES_WITH_VALUE.includes(role)
      ? parseChoice(text, headers)
      : { header: parseColumn(text, headers) };
    const rival = ROLES.find((other) => roles[other]?.header === choice.header);
    if (rival)
      throw new Error(t`${quote(choice.header)} can't be both the ${term(rival)} column and the ${term(role)} column.`);
    roles[role] = role === 'response' && text.endsWith('= ') ? { ...choice, value: SPACE_BAR } : choice;
  }
  const conditions = choices.where?.filter(Boolean) ?? [];
  return {
    shape: choices.shape ?? 'two-alternative',
    roles,
    block: choices.block ? parseColumn(choices.block, headers) : undefined,
    by: [...new Set(choices.by?.filter(Boolean).map((text) => parseColumn(text, headers)))],
    where: conditions.filter((text) => !parseExclusion(text, headers)).map((text) => parseCondition(text, headers)),
    exclusions: conditions.flatMap((text) => parseExclusion(text, headers) ?? []),
  };
}
