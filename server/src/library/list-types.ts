import type { GraphData } from '../protocol/protocol';
import type { GraphOptions } from './types';

/** An item of each list. */
export interface ListItems {
  readonly districts: readonly string[];
  readonly factors: Factor;
  /** A minimal separator of the two `nodes`. */
  readonly separators: readonly string[];
  readonly colliders: Collider;
  readonly independencies: Prediction;
  readonly invariances: Prediction;
  readonly members: GraphData;
  /** One target of a smallest set that pins the graph down within its class. */
  readonly experiments: readonly string[];
  /** A minimal set. An empty one means that no adjustment is needed, and an empty list that no set exists. */
  readonly adjustments: readonly string[];
  readonly instruments: Instrument;
  readonly paths: EffectPath;
}

export type ListName = keyof ListItems;

/** f(head | tail) */
export interface Factor {
  readonly head: readonly string[];
  readonly tail: readonly string[];
  /** The ω nodes, as in a claim, whose experiments may change it. */
  readonly changedBy: readonly string[];
  readonly latex: string;
}

export interface Collider {
  readonly triple: readonly [string, string, string];
  readonly order: number;
  /** It is a collider with order only under the experiments. */
  readonly interventional: boolean;
  /** Above order 0. It ends in the triple. */
  readonly discriminatingPath?: readonly string[];
}

export interface Prediction {
  /** Valid after `assert G:`, where G is the graph. */
  readonly claim: string;
}

export interface Instrument {
  readonly instrument: string;
  /** What must be conditioned on, the `adjusted` nodes included. */
  readonly given: readonly string[];
}

/** A path from an exposure to an outcome. `arrows[i]` joins `nodes[i]` to `nodes[i + 1]`. */
export interface EffectPath {
  /** A path of a `cpdag` or `pag` is `possibly-causal` if it needs an edge that is not oriented. */
  readonly kind: 'causal' | 'possibly-causal' | 'biasing';
  readonly nodes: readonly string[];
  readonly arrows: readonly ('->' | '<-' | '<->' | '--' | 'o->' | '<-o' | 'o-o')[];
  /** False for a path through an `adjusted` or selection node that is causal, or is blocked wherever it is causal. */
  readonly open: boolean;
}

export interface NodesOptions extends GraphOptions {
  /** Names, without quotes: the two to separate, or those whose ancestors are factorized. */
  readonly nodes?: readonly string[];
}

export interface ListOptions extends NodesOptions {
  /** The most items to give. Without it, 1,000, or fewer members of a large graph. It may be `Infinity`. */
  readonly limit?: number;
  /** For `adjustments`. Without it, `total`. */
  readonly effect?: 'total' | 'direct';
  /** For `adjustments`, `instruments` and `paths`: names to take in place of the graph's exposures. */
  readonly exposure?: readonly string[];
  /** The same for its outcomes. */
  readonly outcome?: readonly string[];
}

export interface Listing<Item> {
  readonly items: readonly Item[];
  /** False if the limit cut it short, or a search gave up. */
  readonly complete: boolean;
  /** The limit cut it short, so a higher one gives more. */
  readonly limited?: true;
  /** How many there are in all, in decimal digits, where that can be found without listing them. */
  readonly count?: string;
  /** What a reader needs to know besides the items. */
  readonly notes: readonly string[];
  /** Each item for people to read. The wording may change. */
  readonly lines: readonly string[];
}
