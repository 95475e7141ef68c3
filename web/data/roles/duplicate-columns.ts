// PsychoPy saves a component's columns twice: as `key_resp.corr`, and under its loop's name as `trials.key_resp.corr`.
import { isYesOrNo, meansYes } from '../answers/binary.ts';
import type { Source } from '../answers/source.ts';
import { bareName } from '../common/header-names.ts';
import type { Role } from '../common/types.ts';
import { canonical, isMissing } from '../common/values.ts';
import type { Column } from '../table/table.ts';

const meaningOf = (text: string): string => {
  if (isMissing(text)) return '';
  return isYesOrNo(text) ? String(Number(meansYes(text))) : canonical(text);
};

/** Whether two columns say the same in all of these rows. */
export function areDuplicates(rows: number[], first: Column, second: Column): boolean {
  const [a, b] = [first.values.map(meaningOf), second.values.map(meaningOf)];
  return rows.every((row) => a[first.codes[row] ?? 0] === b[second.codes[row] ?? 0]);
}

/** If the columns all say the same, only the one with the plainest header. Otherwise all of them. */
export function withoutDuplicates(rows: number[], sources: Source[], role: Role): Source[] {
  const length = ({ column }: Source) => (bareName(column.header) === role ? 0 : column.header.length);
  const [first, ...others] = sources.toSorted((a, b) => length(a) - length(b));
  return first && others.every(({ column }) => areDuplicates(rows, first.column, column)) ? [first] : sources;
}
