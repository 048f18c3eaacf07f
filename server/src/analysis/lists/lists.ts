import type { Search } from '../../base/search';
import { guarded } from '../job';
import { anyMember, asWritten, oneGraph, type StandIn } from '../classes/member';
import { type None, none } from '../../base/none';
import { memberAssumptions } from '../regime';
import { assumptionNotes } from '../wording';
import { adjustmentsList } from './adjustments';
import { collidersList } from './colliders';
import { districtsList } from './districts';
import { experimentsList } from './experiments';
import { factorsList } from './factors';
import { independenciesList } from './independencies';
import { instrumentsList } from './instruments';
import { invariancesList } from './invariances';
import type { Entry, List, ListRequest } from './list';
import { membersList } from './members';
import { pathsList } from './paths';
import { separatorsList } from './separators';

interface ListEntry {
  readonly summary: string;
  readonly standIn: StandIn;
  /** What it does with the nodes of a request. */
  readonly nodes?: 'optional' | 'pair';
  /** It is about the effect of the exposures on the outcomes, and not about any experiment. */
  readonly ofEffect?: true;
  readonly list: List<unknown>;
}

const TABLE = {
  districts: { summary: 'the sets of nodes joined by confounding', standIn: oneGraph, list: districtsList },
  factors: {
    summary: 'the factors, and the targets that change them',
    standIn: oneGraph,
    nodes: 'optional',
    list: factorsList,
  },
  separators: {
    summary: 'the minimal separators of two nodes',
    standIn: anyMember,
    nodes: 'pair',
    list: separatorsList,
  },
  colliders: { summary: 'the colliders with order', standIn: anyMember, list: collidersList },
  independencies: {
    summary: 'a short list of testable independencies',
    standIn: anyMember,
    list: independenciesList,
  },
  invariances: { summary: 'a short list of testable invariances', standIn: oneGraph, list: invariancesList },
  members: { summary: 'the graphs of its equivalence class', standIn: anyMember, list: membersList },
  experiments: {
    summary: 'the fewest experiments that pin it down',
    standIn: oneGraph,
    list: experimentsList,
  },
  adjustments: {
    summary: 'the minimal sets to adjust for',
    standIn: asWritten,
    ofEffect: true,
    list: adjustmentsList,
  },
  instruments: {
    summary: 'the instruments for the effect of the exposure',
    standIn: asWritten,
    ofEffect: true,
    list: instrumentsList,
  },
  paths: {
    summary: 'the biasing and causal paths from exposure to outcome',
    standIn: asWritten,
    ofEffect: true,
    list: pathsList,
  },
} satisfies Record<string, ListEntry>;

export type ListName = keyof typeof TABLE;
export const LISTS: Readonly<Record<ListName, ListEntry>> = TABLE;
export const LIST_NAMES = Object.keys(LISTS) as readonly ListName[];

type ListResult =
  | {
      readonly kind: 'list';
      readonly entries: readonly Entry<unknown>[];
      readonly complete: boolean;
      /** A higher limit gives more. A list is also incomplete where its search gave up. */
      readonly limited: boolean;
      readonly count?: bigint;
      readonly notes: readonly string[];
    }
  | None;

/** The first `limit` entries of one analysis. */
export const listOf = (name: ListName, request: ListRequest, limit: number): Search<ListResult> =>
  guarded(collect(LISTS[name], request, limit), none);

function* collect({ standIn, list }: ListEntry, request: ListRequest, limit: number): Search<ListResult> {
  const graph = standIn(request.graph);
  if ('reason' in graph) return graph;
  const started = list({ ...request, graph });
  const listing = 'next' in started ? yield* started : started;
  if (listing.kind === 'none') return listing;
  const entries: Entry<unknown>[] = [];
  let step = listing.entries.next();
  for (; !step.done; step = listing.entries.next()) {
    if (step.value !== undefined) {
      if (entries.length === limit) break;
      entries.push(step.value);
    }
    yield;
  }
  const gaveUp = typeof step.value === 'string' ? [step.value] : [];
  const complete = step.done === true && gaveUp.length === 0;
  let { count } = listing;
  if (typeof count === 'object') count = complete ? BigInt(entries.length) : yield* count;
  const notes = new Set([
    ...(listing.notes ?? []),
    ...assumptionNotes(memberAssumptions([graph])),
    ...gaveUp,
  ]);
  return { kind: 'list', entries, complete, limited: !step.done, count, notes: [...notes] };
}
