import type { Mark } from './mark.ts';

export interface Axis {
  /** The quantity and its units. */
  readonly label?: string;
  /** An end that is 'auto' follows the marks. Default: both do. */
  readonly domain?: readonly [number | 'auto', number | 'auto'];
  readonly log?: boolean;
  /** Names for the positions 0, 1, 2 and so on, from the left or from the top. */
  readonly categories?: readonly string[];
  /** What the table of numbers calls those positions, where the axis cuts their names short or leaves them out. */
  readonly names?: readonly string[];
  /** Where to put ticks, if not at round numbers. `[]` suits a density, whose height says little. */
  readonly ticks?: readonly number[];
  /** Puts ticks at whole numbers only. */
  readonly whole?: boolean;
  readonly format?: (value: number) => string;
  /** Draws a faint line across the panel at each tick. */
  readonly grid?: boolean;
  /** No line, ticks or name: for diagrams. */
  readonly hidden?: boolean;
}

type MaybeMark = Mark | false | undefined;

export interface PanelOptions {
  readonly title?: string;
  readonly x: Axis;
  readonly y: Axis;
  /** Painted in order. `false` and `undefined` are skipped, so a mark or a list of them can be conditional. */
  readonly marks: readonly (MaybeMark | readonly MaybeMark[])[];
  /** Puts the marks' labels in a key above the plot, for when they can't go beside the marks. */
  readonly key?: boolean;
  /** The plot area's width over its height. */
  readonly aspect?: number;
}

export interface Panel extends PanelOptions {
  readonly marks: readonly Mark[];
}

/** Panels by the name of their area in the layout. An area with none stays empty. */
export type Panels = Readonly<Partial<Record<string, Panel>>>;

/** Marks over a pair of scales. */
export const panel = (options: PanelOptions): Panel => ({
  ...options,
  marks: options.marks.flat().filter((mark) => mark !== false && mark !== undefined),
});

/** The `x` and `y` of a diagram. */
export const hiddenAxes = (x: Axis['domain'], y: Axis['domain']) => ({
  x: { domain: x, hidden: true },
  y: { domain: y, hidden: true },
});
