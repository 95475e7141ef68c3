// A detection table may give the yeses to each stimulus, out of a total.
import type { Candidates, Source } from '../answers/source.ts';
import { namesShare, namesYeses, suggests } from '../common/header-names.ts';
import { toNumber } from '../common/values.ts';
import type { Choices } from '../selection/choices.ts';
import type { Selection } from '../selection/selection.ts';

/** Single answers have two codes, and perhaps one for a missed trial. */
const MOST_CODES = 3;

/** A header such as `yes` may also stand over single answers, whose few codes recur. */
function holdsCounts(selection: Selection, { column, value }: Source): boolean {
  if (!suggests(column.header, 'response', 'detection')) return value === undefined || namesShare(column.header);
  const values = selection.categories(column);
  if (!values.some((text) => toNumber(text) > 2)) return false;
  const { length } = selection.rows;
  return value === undefined ? values.length > MOST_CODES || 2 * values.length >= length : values.length === length;
}

/** The column that counts each row's yeses, unless the answers are in another. */
export function findYesCounts(selection: Selection, { roles: named }: Choices, found: Candidates): Source | undefined {
  if (found.total.length === 0 || (found.correct.length > 0 && !named.response)) return undefined;
  const others = selection.table.columns.filter(({ header }) => !namesShare(header)).map((column) => ({ column }));
  const sources = found.response.length > 0 ? found.response : others;
  const yeses = sources.find((source) => namesYeses(source.column.header) && holdsCounts(selection, source));
  return yeses && { column: yeses.column };
}
