// The labels of a data set's groups.
import { findHeader, grouped, type Dataset, type Group } from '../data/index.ts';
import { listed, t } from '../words/index.ts';

/** A group's text under each grouping column. */
export type Labels = Group['group'];
export type Grouped = Pick<Dataset, 'groups' | 'headers'>;

export const groupName = (labels: Labels) =>
  Object.entries(labels)
    .map(([header, value]) => `${header} = ${value}`)
    .join(', ');

/** For a list, whose commas would run into the name's own. */
export const bracketedName = ({ group }: { group: Labels }) => `(${groupName(group)})`;

/** The first names, and how many more there are. */
export const listedUpTo = (most: number, names: string[]) =>
  listed(names.length > most ? [...names.slice(0, most), t`${grouped(names.length - most)} more`] : names);

/** The header of a column, named in any of the usual ways, if the data are grouped by it. */
export function groupingColumn({ groups, headers }: Grouped, column: string): string | undefined {
  const header = findHeader(column.trim(), headers);
  return Object.keys(groups[0]?.group ?? {}).find((name) => name === header);
}
