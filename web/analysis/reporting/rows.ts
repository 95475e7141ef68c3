// A table of results, before it is written for the page, the terminal or a CSV file.
import type { Estimate, Quantity } from '../../engine/generated/core.js';
import { term } from '../../words/terms.ts';
import type { Labels } from '../groups.ts';
import { inPlaceOfEstimate } from '../verdicts.ts';

export type { Quantity };

export interface Row {
  /** As the CSV has it, in every language. */
  name: string;
  /** For people, where the name is more than a term. */
  label?: string;
  meaning: string;
  value?: Quantity;
  /** In place of a value, a number that has no interval. */
  score?: number;
  /** Words to show in place of the value, where that is no estimate. */
  instead?: string;
  /** For a parameter, as against something worked out from the parameters. */
  estimate?: Estimate;
  /** Whether it is numbered among the ratings that one group used, and so isn't alike from group to group. */
  isNumbered?: boolean;
}

export function parameterRow(name: string, estimate: Estimate, meaning: string): Row {
  return { name, meaning, value: estimate, instead: inPlaceOfEstimate(name, estimate), estimate };
}

export const labelOfRow = ({ name, label }: Row) => label ?? term(name);

export interface Block {
  title: string;
  /** Where the block is one group's own. */
  group?: Labels;
  rows: Row[];
}
