import type { DeclaredGraph, Family } from '../../model/model';
import type { Search } from '../../base/search';
import type { None } from '../../base/none';

export interface ListRequest {
  /** It has no error. */
  readonly graph: DeclaredGraph;
  /** It fits the graph. */
  readonly family: Family;
  /** Distinct nodes of the graph that the list is about, if the user named any. */
  readonly nodes?: readonly number[];
  /** The effect that adjustment sets are for. By default, the total one. */
  readonly effect?: 'total' | 'direct';
}

export interface Entry<Item> {
  /** Plain data, as in `list --json`. */
  readonly item: Item;
  /** The same for reading. */
  readonly text: string;
}

/**
 * Worked out one by one, as they are asked for. `undefined` is a pause in a long search. A generator that gives up
 * before its end returns why.
 */
export type Entries<Item> = Generator<Entry<Item> | undefined, string | void, void>;

export type Listing<Item> =
  | {
      readonly kind: 'entries';
      readonly entries: Entries<Item>;
      /** How many there are in all, where that can be found without listing them. */
      readonly count?: bigint | Search<bigint>;
      /** Sentences that a reader needs beside the items. */
      readonly notes?: readonly string[];
    }
  | None;

export type List<Item> = (request: ListRequest) => Listing<Item> | Search<Listing<Item>>;
