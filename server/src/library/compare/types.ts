import type { LoadOptions } from '../files';
import type { ImportOptions } from '../import';

/** A `.cgraph` text, or any that `importGraph` reads. */
export interface GraphFile extends LoadOptions {
  readonly text: string;
  /** It names the rows. With the extension `.cgraph`, the text is never taken for another format. */
  readonly path?: string;
}

export interface CompareOptions {
  /** The true graph, in place of the first of its file. */
  readonly graph?: string;
  /** The experiments, as after `under` in a claim. Without it, the truth's default targets. */
  readonly under?: string;
  /** The format of the imported guesses, and of the truth if its text does not tell. */
  readonly from?: ImportOptions['from'];
  /** The kind of the imported guesses. Without it, their edges decide. */
  readonly kind?: ImportOptions['kind'];
}

/** Each is null where there is nothing to divide by. */
export interface Accuracy {
  /** The share of those in the guess that the truth has too. */
  readonly precision: number | null;
  /** The share of those in the truth that the guess has too. */
  readonly recall: number | null;
}

/** How far one guess is from the truth. `notes` say why a field is null. */
export interface Score {
  readonly path: string;
  /** Null if the file gave no graph. */
  readonly graph: string | null;
  /** The kind of block that the guess was read as. */
  readonly kind: NonNullable<ImportOptions['kind']> | null;
  /** How many observed nodes it shares with the truth. */
  readonly nodes: number | null;
  /** `error` if there is no verdict, as for a `cpdag` that no DAG fits. */
  readonly equivalent: 'true' | 'false' | 'undecided' | 'error';
  /** The structural Hamming distance: the pairs whose edges differ. */
  readonly shd: number | null;
  readonly adjacency: Accuracy;
  readonly arrowhead: Accuracy;
  readonly tail: Accuracy;
  /** The ordered pairs whose effect the guess gets wrong. For two DAGs, the structural intervention distance. */
  readonly parentAid: number | null;
  readonly ancestorAid: number | null;
  readonly optimalAid: number | null;
  /** Why it has no scores at all: its file cannot be read, its graph has an error, or it does not fit the truth. */
  readonly error?: 'unreadable' | 'document' | 'not-comparable';
  readonly notes: readonly string[];
}

export interface Scores {
  /** One for each graph of each guess, in order. */
  readonly items: readonly Score[];
  /** What holds for the truth, or for many rows. */
  readonly notes: readonly string[];
}
