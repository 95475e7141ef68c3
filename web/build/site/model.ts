import type { Token } from 'markdown-it';
import type { Posed } from '../../figures/exercise.ts';
import type { Catalogue, FigureEntry } from './catalogue.ts';

/** One showing of a figure on a page. */
export interface PlacedFigure {
  id: string;
  /** What phrases call it: its id, unless the page shows the same figure twice. */
  name: string;
  number: string | undefined;
  entry: FigureEntry;
  attributes: Record<string, string>;
  line: number;
  /** Known only for figures that the prose takes numbers from. */
  state?: { parameters: unknown; values: unknown };
}

export interface PlacedExercise {
  id: string;
  number: string;
  /** Its first and last line. */
  lines: [number, number];
  /** With the first seed, so that the numbers are in the text before any script is. */
  posed?: Posed;
  /** Whether another seed can give other numbers. */
  varies?: boolean;
}

export interface Section {
  id: string;
  title: string;
  line: number;
}

export interface Page {
  file: string;
  slug: string;
  /** Only lessons have one. */
  number: number | undefined;
  title: string;
  /** The paragraph under the title, as plain text. */
  lede: string;
  tokens: Token[];
  sections: Section[];
  figures: PlacedFigure[];
  exercises: PlacedExercise[];
  /** Everything that a link may point at. */
  anchors: Set<string>;
}

/** A glossary term or a reference: where it is, and what its tip says. */
export interface Entry {
  page: Page;
  anchor: string;
  text: Token[];
}

export interface Tutorial {
  folder: string;
  /** In reading order. */
  pages: Page[];
  catalogue: Catalogue;
  terms: ReadonlyMap<string, Entry>;
  references: ReadonlyMap<string, Entry>;
}
