import type { Parameter } from '../../../figures/parameters.ts';

/** What joins a field to its value. */
export interface Binding<Value> {
  readonly read: () => Value;
  readonly write: (value: Value) => void;
  readonly isLocked: boolean;
  /** Of the line that says why it does nothing. */
  readonly reasonId?: string;
}

/** One parameter, as its control sees it. */
export type Control<Kind extends Parameter> = Binding<Kind['value']> & {
  readonly id: string;
  readonly parameter: Kind;
};

export const inputOf = ({ target }: Event) => target as HTMLInputElement;
