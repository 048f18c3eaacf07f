import type { Undecided } from '../../base/search';
import type { MixedGraph } from '../../graph/mixed-graph';
import type { Formula } from '../../protocol/formula';

/** Whether P(outcomes | do exposures, given) follows from the data. The three sets are disjoint. */
export interface EffectQuestion {
  /** As declared, with its latent and selection nodes, `--` edges and loops. */
  readonly graph: MixedGraph;
  readonly exposures: readonly number[];
  readonly outcomes: readonly number[];
  readonly given: readonly number[];
  /** The target of each perfect experiment. Observational data are always there. */
  readonly experiments: readonly (readonly number[])[];
}

/** Two nested sets of nodes, each joined by confounding, in which every node leads to `inner` (Shpitser and Pearl 2006). */
export interface Hedge {
  readonly inner: readonly number[];
  /** It holds `inner`, and an exposure. */
  readonly outer: readonly number[];
}

export type Identification =
  /** The formula is right, but not yet short. */
  | { readonly kind: 'identifiable'; readonly formula: Formula<number> }
  | { readonly kind: 'not-identifiable'; readonly hedge: Hedge }
  | Undecided;
