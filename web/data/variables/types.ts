/** One variable of a model's data. The first index varies fastest, and a missing value is NaN. */
export interface Variable {
  /** A scalar has none. */
  dimensions: number[];
  values: Float64Array;
}

/** A number or nested arrays of them, in which `y[0][1]` is the model's `y[1,2]`. Null is a missing value. */
export type Nested = number | boolean | null | ArrayLike<Nested>;

/** What one file gives a model. */
export interface ModelData {
  variables: Map<string, Variable>;
  /** Of a table. */
  rows?: number;
  /** For each column of words, the number that stands for each word. */
  codes: Map<string, Record<string, number>>;
  /** How the file was read. */
  notes: string[];
  warnings: string[];
}

export const modelData = (variables: Iterable<[string, Variable]> = []): ModelData => ({
  variables: new Map(variables),
  codes: new Map(),
  notes: [],
  warnings: [],
});
