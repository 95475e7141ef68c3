// Rules of thumb for whether two sets of rows are alike. They decide how a file is read, and enter no fit.

/** A number of rows, and the number that they are out of. */
export type Share = readonly [some: number, of: number];

/** Below this share of the rows, a value is a slip and not one of the task's own. */
export const RARE = 0.1;

const FEWEST_ROWS = 10;
/** Two shares differ by this many standard errors by chance in about one file of 30,000. */
const BEYOND_CHANCE = 4;

export const shareOf = (rows: number[], holds: (row: number) => boolean): Share => [
  rows.reduce((some, row) => some + Number(holds(row)), 0),
  rows.length,
];

/** The number of rows of each kind, leaving out those of none. */
export function countBy(rows: number[], kindOf: (row: number) => string | undefined): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) {
    const kind = kindOf(row);
    if (kind !== undefined) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return counts;
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export const fraction = ([some, of]: Share): number => (of === 0 ? 0 : some / of);

/** Whether the first share is the greater, by more than chance would make it. */
export function significantlyExceeds(first: Share, second: Share, errors = BEYOND_CHANCE): boolean {
  if (first[0] < FEWEST_ROWS || second[1] === 0) return false;
  const both = fraction([first[0] + second[0], first[1] + second[1]]);
  const chance = Math.sqrt(both * (1 - both) * (1 / first[1] + 1 / second[1]));
  return fraction(first) - fraction(second) > errors * chance;
}
