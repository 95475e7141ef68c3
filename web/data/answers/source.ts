import type { Role } from '../common/types.ts';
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
