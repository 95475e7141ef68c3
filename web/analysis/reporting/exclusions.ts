// What a methods paragraph says of the data that are not in the results, from the records that the notes come from.
import { groupBy, grouped, quote, type Dataset } from '../../data/index.ts';
import { leftOutOf } from '../classes.ts';
import { bracketedName, listedUpTo, type Labels } from '../groups.ts';
import type { Report } from '../report.ts';
import { either, plural, sentences, t } from '../../words/index.ts';

export type Reading = Pick<Dataset, 'filters' | 'leftOut'>;

const MOST_NAMED = 20;

const byReason = <Entry extends { reason: string }>(entries: Entry[]) => [...groupBy(entries, ({ reason }) => reason)];

export function rowsLeftOut({ filters, leftOut }: Reading): string {
  const skipped = byReason(leftOut).map(([reason, inFiles]) => {
    const rows = inFiles.reduce((sum, { count }) => sum + count, 0);
    return plural(rows)`We left out ${grouped(rows)} [row|rows] where ${reason}.`;
  });
  const kept = filters.map(
    ({ column, values, kept, of }) =>
      plural(of)`We kept ${grouped(kept)} of ${grouped(of)} [row|rows], where ${quote(column)} is
        ${either(values.map(quote))}.`,
  );
  return sentences(...kept, ...skipped);
}

const named = (groups: { group: Labels }[]) => listedUpTo(MOST_NAMED, groups.map(bracketedName));

export function groupsLeftOut({ fits, unfitted, notTogether, classes }: Report): string {
  const unmeasured = leftOutOf({ fits, classes });
  return sentences(
    ...byReason(unfitted).map(
      ([reason, groups]) =>
        plural(groups.length)`We could not fit ${grouped(groups.length)} further [group|groups], ${named(groups)}, for
          this reason: “${reason}”`,
    ),
    unmeasured.length > 0 &&
      plural(unmeasured.length)`The class leaves out ${grouped(unmeasured.length)} [fit|fits] that gave no efficiency:
        ${named(unmeasured)}.`,
    notTogether && t`We could not fit the groups in one model, for this reason: “${notTogether}”`,
  );
}
