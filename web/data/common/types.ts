export const ROLES = ['level', 'correct', 'total', 'proportion', 'stimulus', 'response', 'confidence'] as const;

/** The name of the error for a file in which no column is the level, which a model without levels may still read. */
export const NO_LEVEL_COLUMN = 'NoLevelColumn';

/** What a column can be taken for. */
export type Role = (typeof ROLES)[number];

/**
 * What a model needs of the data.
 * - `two-alternative`: correct trials by level and location.
 * - `curve`: blocks of correct trials, with any number of alternatives.
 * - `yes-no`: blocks of yeses.
 * - `detection`: hits and correct rejections, at no particular level.
 * - `rating`: the same at each place on a scale from sure of noise to sure of the signal.
 * - `runs`: the answers in each run that the `experiment` figure saved.
 */
export type Shape = 'two-alternative' | 'curve' | 'yes-no' | 'detection' | 'rating' | 'runs';

/** Whether trials are of signal or noise, with no stimulus level. */
export const isDetection = (shape: Shape): boolean => shape === 'detection' || shape === 'rating';

export const isForcedChoice = (shape: Shape): boolean => shape === 'two-alternative' || shape === 'curve';

/**
 * The command line's options, as typed. A column is a header or a position from 1. `correct`, `stimulus`, `response`
 * and `confidence` may add `=VALUE`, and `where` must. A role that is absent or empty is recognised from the file.
 */
export interface ColumnChoices extends Partial<Record<Role, string>> {
  /** `two-alternative` unless given. */
  shape?: Shape;
  /** Keeps single trials at one level in separate blocks, for `curve` and `yes-no`. */
  block?: string;
  by?: string[];
  where?: string[];
  /** A workbook's sheet, by name or by position from 1. */
  sheet?: string;
  /** Whether refusals point to the fitting tool's fields, and not to the command line's options. */
  onPage?: boolean;
}

/** All the trials at one level and location or, for `curve` and `yes-no`, one block of trials at a level. */
export interface Cell {
  /** Always 1 for `detection`. For `rating`, the place on the scale, from 1 for the surest no. */
  level: number;
  /** 1 or 2 for where the signal was, or for signal and noise; 0 in a block, and where the file doesn't say. */
  location: number;
  /** For `yes-no`, the yeses. */
  correct: number;
  trials: number;
}

/** One trial of a run of the `experiment` figure. */
export interface Answer {
  /** How the level was chosen. */
  method: 'practice' | 'adaptive' | 'constant' | 'held';
  /** The noise's standard deviation. */
  noise: number;
  level: number;
  /** 1 for left, first, or signal and yes; 2 for the opposite. */
  location: number;
  response: number;
  /** These two are for yes/no. 1 is unsure, and 2 sure. */
  confidence?: number;
  payoff?: 'even' | 'favour-yes' | 'favour-no';
}

export interface Group {
  /** The file's text under each `by` header. */
  group: Record<string, string>;
  /** Sorted by level, then location, then counts. */
  cells: Cell[];
  /** For `runs`. */
  answers?: Answer[];
  /** For `runs`: the same in all of one person's, and in nobody else's. */
  person?: string;
}

/** The rows of one file that were skipped for one reason. */
export interface LeftOut {
  /** Completes "rows where…". */
  reason: string;
  count: number;
  /** The first 20, which in a workbook are row numbers. */
  lines: number[];
  /** Only where several files were read. */
  file?: string;
}

/** The rows that were kept at the user's request. */
export interface Filter {
  /** The header of the column, and the values that it had to hold one of. */
  column: string;
  values: string[];
  /** Rows that matched, out of those that earlier filters left. */
  kept: number;
  of: number;
}

export interface NamedFile<Content = Uint8Array | string> {
  name: string;
  content: Content;
}

export interface Dataset {
  groups: Group[];
  /** Rows without a usable value. Empty lines, comments and rows that `where` leaves out don't count. */
  skippedRows: number;
  /** The same rows, by reason. */
  leftOut: LeftOut[];
  filters: Filter[];
  headers: string[];
  /** The header taken for each role. */
  columns: Partial<Record<Role, string>>;
  /** How many alternatives a trial had, where the stimulus and response columns settle it. */
  alternatives?: number;
  /** For `detection` and `rating`: set if every trial had a signal, in one of two intervals or places. */
  signalIn?: 'intervals' | 'places';
  /** What was skipped, rounded or interpreted, in plain sentences. */
  notes: string[];
}
