// Lists: analyses of one graph whose items come one by one, and may be too many to give. Each is one file that calls
// `defineList`, and one line of table.ts. This file runs a list up to its limit, and derives the library's types.
import { guarded } from '../../base/job';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { assumptionNotes, memberAssumptions } from '../assumptions';
import type { Options, Values } from '../queries/options';
import type { Entry, FileContext, Found, List, Listing, ListRequest } from './list';
import * as table from './table';

type Table = typeof table;
export type ListName = keyof Table;
export const LISTS: Readonly<Record<ListName, List>> = { ...table };
export const LIST_NAMES = Object.keys(LISTS).sort() as readonly ListName[];

const MOST_ITEMS = 1000;
export const LIMIT = {
  limit: {
    kind: 'count',
    help: `the most items (default: ${MOST_ITEMS}, or fewer members of a large graph)`,
  },
} as const;

/** An item of each list. */
export type ListItems = { readonly [Name in ListName]: Table[Name] extends List<infer Item> ? Item : never };

type Takers = {
  [Name in ListName]: (
    options: Table[Name] extends { options: infer Own extends Options }
      ? Values<Own, readonly string[]>
      : unknown,
  ) => void;
};
/** The options of all lists together. */
export type AnyListOptions = Values<typeof LIMIT> &
  (Takers[ListName] extends (options: infer All) => void ? All : never);

/** The lists that read nothing of the file but their graph. */
type OfGraph = {
  [Name in ListName]: Parameters<Table[Name]['run']>['length'] extends 1 ? Name : never;
}[ListName];

export const listOf = (name: OfGraph, request: ListRequest, limit: number): Search<Collected | None> =>
  guarded(collect(LISTS[name], request, limit, undefined as never), none);

interface Collected {
  readonly kind: 'list';
  readonly entries: readonly Entry<unknown>[];
  readonly complete: boolean;
  readonly limited: boolean;
  readonly count?: bigint;
  readonly notes: readonly string[];
}

export function* start(list: List, request: ListRequest, file: FileContext): Search<Found<unknown>> {
  const graph = list.standIn(request.graph);
  if ('reason' in graph) return graph;
  const started = list.run({ ...request, graph }, file);
  const found = 'next' in started ? yield* started : started;
  if (found.kind === 'none') return found;
  return { ...found, notes: [...(found.notes ?? []), ...assumptionNotes(memberAssumptions([graph]))] };
}

/** The default limit also counts the nodes and edges of entries that are whole graphs. */
const MOST_PARTS = 200_000;

/** The first `limit` entries. */
export function* collect(
  list: List,
  request: ListRequest,
  limit: number | undefined,
  file: FileContext,
): Search<Collected | None> {
  const found = yield* start(list, request, file);
  if (found.kind === 'none') return found;
  const entries: Entry<unknown>[] = [];
  let parts = 0;
  let step = found.entries.next();
  for (; !step.done; step = found.entries.next()) {
    if (step.value !== undefined) {
      if (entries.length === (limit ?? MOST_ITEMS) || (limit === undefined && parts >= MOST_PARTS)) break;
      parts += step.value.parts ?? 0;
      entries.push(step.value);
    }
    yield;
  }
  const gaveUp = typeof step.value === 'string' ? [step.value] : [];
  const complete = step.done === true && gaveUp.length === 0;
  let { count } = found;
  if (typeof count === 'object') count = complete ? BigInt(entries.length) : yield* count;
  const notes = [...new Set([...(found.notes ?? []), ...gaveUp])];
  return { kind: 'list', entries, complete, limited: !step.done, count, notes };
}

/** A sentence on how much of a list was given, unless its items speak for themselves. `more` says how to get the rest. */
export function describeExtent(
  name: ListName,
  { lines, complete, limited, count }: Listing<unknown>,
  more: string,
): string[] {
  if (!complete)
    return [
      `The list is cut short after ${lines.length}${count ? ` of ${count}` : ''}.${limited ? ` ${more}` : ''}`,
    ];
  if (lines.length === 0) return LISTS[name].saysWhyEmpty ? [] : [`There are no ${name}.`];
  return count ? [`${count} in all.`] : [];
}
