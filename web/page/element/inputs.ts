import type { Idleness } from '../../figures/idle.ts';
import type { ParameterSet, Settings } from '../../figures/parameters.ts';
import type { Range } from '../../figures/range.ts';

export type Changes = Readonly<Record<string, unknown>>;

/** An entry that never reached the figure. The reason shows beside the parameter's field. */
export type Refusal = { readonly name: string; readonly reason: string };

/** What controls and handles read and write. */
export interface Inputs {
  readonly definitions: ParameterSet;
  /** Read at the moment of an event, since key presses can come faster than renders. */
  readonly current: () => Settings;
  /** By the teacher, or because it does nothing at present. */
  readonly isLocked: (name: string) => boolean;
  readonly isHidden: (name: string) => boolean;
  readonly idleness?: (name: string) => Idleness | undefined;
  /** Turns down an entry that its parameter doesn't admit. Without this, `set` is left to judge what is typed. */
  readonly refuse?: (refusal: Refusal) => void;
  readonly refusal?: Refusal;
  readonly set: (changes: Changes) => void;
}

/** The id of the line that says why a parameter does nothing, while that is so. */
export const reasonIdOf = (name: string, { idleness }: Inputs) =>
  idleness?.(name)?.isIdle ? `why-${name}` : undefined;

const PRESSES: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** Where a key takes a slider, if it is one of a slider's keys. `direction` is −1 to reverse the arrows. */
export function afterKey(event: KeyboardEvent, range: Range, value: number, direction = 1): number | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (event.key === 'Home') return range.min;
  if (event.key === 'End') return range.max;
  const presses = PRESSES[event.key];
  return presses && range.nudge(value, presses * direction * (event.shiftKey ? 10 : 1));
}

/** A new seed for each that isn't locked, short enough to read aloud. */
export function freshSeeds({ definitions, current, isLocked }: Inputs): Record<string, number> {
  const names = Object.keys(definitions).filter((name) => definitions[name]?.kind === 'seed' && !isLocked(name));
  const other = (seed: number) => (seed + 1 + Math.floor(Math.random() * 9_999)) % 10_000;
  return Object.fromEntries(names.map((name) => [name, other(current()[name] as number)]));
}
