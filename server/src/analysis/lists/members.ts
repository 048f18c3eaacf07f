import type { MixedGraph } from '../../graph/mixed-graph';
import type { DeclaredGraph } from '../../model/model';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import { countDags } from '../../theory/dag-class/count';
import { countKnownDags, dagsWith } from '../../theory/dag-class/knowledge';
import { dagMembers } from '../../theory/dag-class/members';
import type { Target } from '../../theory/intervention/i-graph';
import type { Search } from '../../base/search';
import { knowledgeNotes } from '../classes/class-notes';
import { dagClassOf, declaredTargets, isDeclaredDag } from '../classes/dag-class';
import { hasKnowledge, knowledgeOf } from '../classes/knowledge';
import { observedData } from '../views/view';
import { anyMember } from '../classes/member';
import { defineList, type Entries, type Entry, type Found, type ListRequest } from './list';
import { formatName } from '../../syntax/text/names';
import { type MagClass, magClassOf } from '../classes/mag-class';
import { partialData } from '../classes/marks';

const ABOUT = {
  summary: 'the graphs of its equivalence class',
  standIn: anyMember,
  usesExperiments: true,
} as const;

export const membersList = defineList(ABOUT, function* (request) {
  const { graph, family } = request;
  if (!isDeclaredDag(graph)) return yield* magMembers(request);
  if (!hasKnowledge(graph)) {
    return {
      kind: 'entries',
      entries: dagEntries(graph, declaredTargets(graph.structure, family)),
      count: countDags(dagClassOf(graph.structure, family)),
      notes: [],
    };
  }
  const dags = dagsWith(graph.structure.graph, knowledgeOf(graph))!;
  const count = yield* countKnownDags(dags);
  const uncounted = count === undefined ? ['They were not counted, as that would take long.'] : [];
  return {
    kind: 'entries',
    entries: dagEntries(graph, [], dags.shared),
    count,
    notes: [...knowledgeNotes(graph), ...uncounted],
  };
});

/** The members share their nodes, and the edges that they do not reverse. */
function* dagEntries(
  declared: DeclaredGraph,
  targets: readonly Target[],
  shared?: MixedGraph,
): Entries<GraphData> {
  const { graph } = declared.structure;
  const first = observedData(declared, 'graph', graph);
  const statements = first.edges.map(edgeStatement);
  for (const reversed of dagMembers(graph, targets, shared)) {
    if (reversed === undefined) {
      yield;
      continue;
    }
    const [edges, texts] = [first.edges.slice(), statements.slice()];
    for (const place of reversed) {
      const { from, kind, to } = edges[place];
      edges[place] = { from: to, kind, to: from };
      texts[place] = edgeStatement(edges[place]);
    }
    yield memberEntry({ ...first, edges }, texts);
  }
}

/** The equivalent MAGs over the observed nodes: under targets, the directed ones. */
export function* magMembers(request: ListRequest): Search<Found<GraphData>> {
  const found = yield* magClassOf(request.graph, request.family);
  if (found.kind === 'none') return found;
  const notes =
    request.family.experiments.length > 0
      ? ['Under targets, only MAGs with no -- are listed.']
      : knowledgeNotes(request.graph);
  return { kind: 'entries', entries: entriesOf(found, request), notes };
}

function* entriesOf(found: MagClass, { graph }: ListRequest): Entries<GraphData> {
  const dataOf = partialData(graph, 'mag');
  for (const member of found.members()) yield member && memberEntry(dataOf(member));
}

const edgeStatement = ({ from, kind, to }: EdgeData): string =>
  `${formatName(from)} ${kind} ${formatName(to)}`;

const memberEntry = (item: GraphData, statements = item.edges.map(edgeStatement)): Entry<GraphData> => ({
  item,
  parts: item.nodes.length + item.edges.length,
  text: statements.join('; ') || 'no edges',
});
