import type { JobCache } from '../../base/job-cache';
import type { DeclaredGraph, Family, Model } from '../../model/model';
import type { Search } from '../../base/search';
import type { None } from '../../base/none';
import type { StandIn } from '../classes/member';
import type { Options, Values } from '../queries/options';

export interface ListRequest {
  /** It has no error. */
  readonly graph: DeclaredGraph;
  /** It fits the graph. */
  readonly family: Family;
}

/** What a query may read of the file's `Analysis`. */
export interface FileContext {
  readonly model: Model;
  readonly jobs: JobCache;
}

export interface Entry<Item> {
  /** Plain data, as in `list --json`. */
  readonly item: Item;
  /** The same for reading. */
  readonly text: string;
  /** Its nodes and edges, if it is a whole graph. */
  readonly parts?: number;
}

/** For large items. Each reading of `item` makes a new one, so a reader of the text alone pays for none. */
export class EntryOnDemand<Item> implements Entry<Item> {
  constructor(
    readonly text: string,
    private readonly make: () => Item,
  ) {}

  get item(): Item {
    return this.make();
  }
}

/**
 * Worked out one by one, as they are asked for. `undefined` is a pause in a long search. A generator that gives up
 * before its end returns why.
 */
export type Entries<Item> = Generator<Entry<Item> | undefined, string | void, void>;

export type Found<Item> =
  | {
      readonly kind: 'entries';
      readonly entries: Entries<Item>;
      /** How many there are in all, where that can be found without listing them. */
      readonly count?: bigint | Search<bigint>;
      /** Sentences that a reader needs beside the items. */
      readonly notes?: readonly string[];
      readonly latex?: () => string | None;
    }
  | None;

interface About {
  readonly summary: string;
  readonly standIn: StandIn;
  readonly usesExperiments?: true;
  readonly options?: Options;
  /** When it is empty, its first note says so, and why. */
  readonly saysWhyEmpty?: true;
  /** Each entry is an `EntryOnDemand`, so its item needs no copy. */
  readonly isOnDemand?: true;
  /** Its entry in the editor, if what it finds has `latex`. */
  readonly latex?: { readonly name: string; readonly summary: string; readonly usesExperiments?: true };
}

type Run<Item, Given, File extends unknown[]> = (
  request: ListRequest & Given,
  ...file: File
) => Found<Item> | Search<Found<Item>>;

export interface List<Item = unknown> extends About {
  readonly run: Run<Item, unknown, [FileContext]>;
}

/** `run` gets the values of the options with its request, and the file if it takes a second parameter. */
export const defineList = <const Own extends About, Item, File extends [] | [FileContext] = []>(
  about: Own,
  run: Run<Item, Own['options'] extends Options ? Values<Own['options']> : unknown, File>,
): Own & { readonly run: typeof run } => ({ ...about, run });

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
