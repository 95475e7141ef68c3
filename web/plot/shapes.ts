// The display list: all that a painter has to know. Colours are names, so one list serves both themes.
import type { Box, Point, Size } from './geometry.ts';
import type { Colour } from './palette.ts';

export interface PathShape {
  readonly kind: 'path';
  /** SVG path data. */
  readonly d: string;
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly width?: number;
  readonly dash?: readonly number[];
  readonly opacity?: number;
  /** Repeats the path with its origin at each of these. */
  readonly at?: readonly Point[];
}

export interface Font {
  readonly size: number;
  readonly bold?: boolean;
}

export type Align = 'start' | 'middle' | 'end';

/** One line of text, centred vertically on y. */
export interface TextShape extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly font: Font;
  readonly fill: Colour;
  readonly align: Align;
  /** Reads from bottom to top. */
  readonly upright?: boolean;
  /** Keeps a rim of the background around the letters. */
  readonly halo?: boolean;
}

/** One colour, at an opacity from 0 to 255 for each cell, in rows from the top. */
export interface ImageShape extends Size {
  readonly kind: 'image';
  readonly box: Box;
  readonly fill: Colour;
  readonly alpha: Uint8ClampedArray;
  readonly smooth: boolean;
}

export type Shape = PathShape | TextShape | ImageShape;

export interface Layer {
  readonly clip?: Box;
  readonly shapes: readonly Shape[];
}

export interface Picture extends Size {
  readonly layers: readonly Layer[];
}
