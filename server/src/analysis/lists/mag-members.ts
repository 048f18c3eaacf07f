import { perfectTargets } from '../../model/experiments/families';
import type { GraphData } from '../../protocol/protocol';
import type { Search } from '../../base/search';
import { knowledgeNotes } from '../classes/class-notes';
import { type MagClass, magClassOf } from '../classes/mag-class';
import { partialData } from '../classes/marks';
import type { Entries, Listing, ListRequest } from './list';
import { memberEntry } from './member-entry';

/** How many nodes and edges may be looked at between two members, where perfect targets reject most candidates. */
const BUDGET = 20_000_000;

/** The equivalent MAGs over the observed nodes: under targets, the directed ones. */
export function* magMembers(request: ListRequest): Search<Listing<GraphData>> {
  const found = yield* magClassOf(request.graph, request.family);
  if (found.kind === 'none') return found;
  const notes =
    request.family.experiments.length > 0
      ? ['Under targets, only MAGs with no -- are listed.']
      : knowledgeNotes(request.graph);
  return { kind: 'entries', entries: entriesOf(found, request), notes };
}

function* entriesOf(found: MagClass, { graph, family }: ListRequest): Entries<GraphData> {
  const dataOf = partialData(graph, 'mag');
  const { size, edgeCount } = graph.structure.graph;
  const patience = perfectTargets(family).length > 0 ? BUDGET / (100 + size + edgeCount) : Infinity;
  let pauses = 0;
  for (const member of found.members()) {
    pauses = member ? 0 : pauses + 1;
    if (pauses > patience) return 'The search for members that the perfect targets keep was stopped.';
    yield member && memberEntry(dataOf(member));
  }
}
