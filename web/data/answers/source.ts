import type { Role } from '../common/types.ts';
import { isMissing } from '../common/values.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

/** A column in its role, with the value that the user named as yes, or as location 1. */
export interface Source {
  column: Column;
  value?: string;
  /** The text that means the other thing, where that is known. */
  opposite?: string;
}

/** For each role, the column that the user named, or else every column that might have it. */
export type Candidates = Record<Role, Source[]>;

/** The one candidate for a role, if there is exactly one. */
export const sole = ([source, rival]: Source[]): Source | undefined => (rival ? undefined : source);

/** Whether a row has a value in any of these columns. With no columns, every row passes. */
export function readFilled(selection: Selection, sources: Source[]): Reader<boolean> {
  const gaps = sources.map(({ column }) => selection.read(column, isMissing));
  return (row) => gaps.length === 0 || gaps.some((isGap) => !isGap(row));
}
