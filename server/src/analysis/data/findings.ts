// What the data say of a graph or of one statement.
import type { Search } from '../../base/search';
import type { DataTest, Evidence } from '../../protocol/data';
import type { TestResult } from '../../statistics/sample';
import type { Assumption } from '../assumptions';

/** Nodes go by their names, and experiments by `regimeName`. */
export interface Statement {
  /** In an invariance `b` is an experiment, and in `experiments` so are both. */
  readonly kind: 'independence' | 'invariance' | 'experiments';
  readonly a: string;
  readonly b: string;
  readonly given: readonly string[];
  /** The experiments that all its rows are under, sorted. */
  readonly under: readonly string[];
  /** Those that a claim gives as conditions, and that its rows are not under. */
  readonly without?: readonly string[];
}

export interface TestedStatement {
  readonly asked: Statement;
  /** What the effect is a change of. */
  readonly aspect: TestResult['aspect'];
  readonly item: DataTest;
  readonly kind: 'independence' | 'invariance';
  /** The statement for reading: `jnk ⊥ p38 | pka, pkc`, or `raf is unchanged under u0126`. */
  readonly statement: string;
  /** What it means that the statement fails: `jnk and p38 are related given pka, pkc`, or `raf changes under u0126`. */
  readonly violation: string;
  evidence(): Search<Evidence>;
}

export interface DataFit {
  readonly kind: 'fit';
  /** `true`: no test refutes it. `undecided`: nothing could be tested, or it is not `complete`. */
  readonly verdict: 'true' | 'false' | 'undecided';
  /** One line: `refuted: raf changes under u0126 (r = 0.52)`, or `not refuted by 14 tests`. */
  readonly explanation: string;
  /** The worst first: the refuted ones by the size of their effect, then the others. */
  readonly tests: readonly TestedStatement[];
  readonly untested: readonly { readonly claim: string; readonly reason: string }[];
  /** False if the graph was too large for every pair to get its test. */
  readonly complete?: boolean;
  readonly assumptions?: readonly Assumption[];
  /** Sentences that a reader needs beside the tests. */
  readonly notes: readonly string[];
}
