// Tables, and tests of independence on them. This folder knows no graph: table/ reads a file into columns, and tests/
// tests one hypothesis on some of its rows. This file has what the two share with their callers.

export type ColumnType = 'continuous' | 'categorical';

export interface Column {
  readonly type: ColumnType;
  /** One for each row, with NaN where it is missing. A categorical value is its place in `levels`. */
  readonly values: Float64Array;
  /** Sorted, numbers by their value, so that the order of the rows does not matter. Empty for a continuous column. */
  readonly levels: readonly string[];
}

/** The rows that a test uses. Work is remembered on this object and on its columns, so a caller keeps them. */
export interface Sample {
  readonly rows: number;
  /** The same object for the same name. */
  column(name: string): Column;
}

/** `a` is independent of `b` given the others. Each is the name of a column. */
export interface Hypothesis {
  readonly a: string;
  readonly b: string;
  readonly given: readonly string[];
  /** `b` is then categorical, with level 0 for the control rows and 1 for those of an experiment. */
  readonly isInvariance: boolean;
}

export interface TestOptions {
  readonly test: 'flexible' | 'linear';
  /** The largest size of effect that still counts as independence. */
  readonly tolerance: number;
  /** The largest p-value that may refute. */
  readonly alpha?: number;
}

export interface TestResult {
  readonly kind: 'tested';
  /** Those that are complete for the test. */
  readonly rows: number;
  /** A partial correlation or its like, from -1 to 1, with its 95% interval. */
  readonly effect: number;
  readonly low: number;
  readonly high: number;
  readonly p: number;
  /** The aspect in which the strongest dependence showed. The effect is of that aspect. */
  readonly aspect: 'mean' | 'spread' | 'slope';
}

export interface Untestable {
  readonly kind: 'untestable';
  /** A clause, with no capital or full stop. */
  readonly reason: string;
}

export const untestable = (reason: string): Untestable => ({ kind: 'untestable', reason });
