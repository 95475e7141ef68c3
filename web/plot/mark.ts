// What every mark is made of. A new mark is one file in marks/ and one line in index.ts.
import type { Box, Point } from './geometry.ts';
import type { Role } from './palette.ts';
import type { Shape } from './shapes.ts';
import type { Measure } from './typography.ts';

export interface Series {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
}

/** Values at the centres of cells that are evenly spaced on their axes: `values[row * x.length + column]`. */
export interface Grid extends Series {
  readonly values: ArrayLike<number>;
}

export interface MarkOptions {
  /** Decides the colour. Default: `data`. */
  readonly role?: Role;
  /** Written beside the mark, or in the panel's key. May hold line breaks. */
  readonly label?: string;
  /** Names the mark in the table of numbers, where it has no label. */
  readonly name?: string;
  /** The parameters whose values can be read off this mark. It is left out while one of them is hidden. */
  readonly states?: string | readonly string[];
  readonly opacity?: number;
}

/** For a mark that has no place for a label, and no likeness in a key. */
export type Unlabelled<Options> = Omit<Options, 'label'>;

export interface NudgeOptions {
  /** Where to paint a value of x, to jitter it or to dodge another mark. The mark's numbers keep the value. */
  readonly nudge?: (x: number, index: number) => number;
}

export const DASHES = { dashed: [6, 5], dotted: [0.5, 4] } as const;

export interface StrokeOptions extends MarkOptions {
  /** In pixels. */
  readonly width?: number;
  readonly dash?: keyof typeof DASHES;
}

/** A panel's plot area, and the scales from data to pixels. A value with no place on its axis gives NaN. */
export interface Frame {
  readonly area: Box;
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
  readonly measure: Measure;
}

/** A place that a mark's label could point at. */
export interface Anchor extends Point {
  /** From 0 for the best place to about 1 for the least good. */
  readonly cost: number;
  /** How far the mark reaches from here. */
  readonly radius?: number;
  /** The label is centred here instead of set beside it. */
  readonly inside?: boolean;
}

/** A mark in pixels. */
export interface Drawing {
  readonly shapes: readonly Shape[];
  /** For marks that leave out what is beyond the plot area themselves, so that a dot on its edge stays whole. */
  readonly unclipped?: boolean;
  /** Polylines that labels keep off. */
  readonly lines?: readonly (readonly Point[])[];
  /** Boxes that labels keep off. */
  readonly solids?: readonly Box[];
  /** Whether it shades this pixel, where another mark's label would seem to name it. */
  readonly covers?: (point: Point) => boolean;
  readonly anchors?: () => Anchor[];
}

export type Columns = Partial<Record<'x' | 'xLow' | 'xHigh' | 'y' | 'yLow' | 'yHigh' | 'value', ArrayLike<number>>>;

/** The parameter that moving along one axis sets. */
export interface Binding {
  readonly parameter: string;
  /** Which one, of a `numbers` parameter. */
  readonly index?: number;
  /** The parameter's value at a coordinate of the axis. Default: the coordinate itself. */
  readonly toValue?: (coordinate: number) => number;
}

export interface Handle {
  readonly at: Partial<Point>;
  readonly x?: Binding;
  readonly y?: Binding;
  readonly role: Role;
  readonly name?: string;
}

export interface Target {
  readonly at: Point;
  /** Pointing here gives this parameter this value. */
  readonly parameter: string;
  readonly value: string | number;
  /** What a screen reader calls it. */
  readonly name: string;
  /** In pixels. */
  readonly radius?: number;
}

export interface Mark extends Pick<MarkOptions, 'role' | 'label' | 'name' | 'states'> {
  readonly draw: (frame: Frame) => Drawing;
  /** Its numbers, for the table and for axes that find their own range. Decoration has none. */
  readonly columns?: () => Columns;
  /** Further values that such an axis must reach: the feet and sides of bars. */
  readonly room?: Partial<Series>;
  /** Its likeness in a key. */
  readonly swatch?: (box: Box) => Shape[];
  readonly handle?: Handle;
  readonly target?: Target;
}

export const toPixel = (frame: Frame, { x, y }: Point): Point => ({ x: frame.x(x), y: frame.y(y) });

export const nudged = (x: ArrayLike<number>, { nudge }: NudgeOptions) => (nudge ? Array.from(x, nudge) : x);

export function toPixels(frame: Frame, { x, y }: Series): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < x.length; i++) points.push({ x: frame.x(x[i] ?? NaN), y: frame.y(y[i] ?? NaN) });
  return points;
}

export const toSeries = (points: readonly Point[]) => ({ x: points.map(({ x }) => x), y: points.map(({ y }) => y) });

/** The values against their places in the list, counted from `first`. */
export const numbered = (y: ArrayLike<number>, first = 0) => ({ x: Array.from(y, (_, i) => first + i), y });
