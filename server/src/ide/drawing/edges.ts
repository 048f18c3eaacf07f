import { type None, none } from '../../base/none';
import {
  changeOwnEdges,
  declarations,
  formatEdge,
  keysIn,
  namedEdges,
  rewrite,
  textsOf,
  variantsOf,
} from '../../model/edits/edge-edits';
import { addToGraph } from '../../model/edits/edits';
import type { DeclaredGraph } from '../../model/model';
import { edgeKindsIn } from '../../protocol/drawing';
import { type Edge, edgeKey, pairKey } from '../../protocol/edges';
import { endOfLine, marginAt } from '../../syntax/text/lines';
import type { Draft } from './draft';
import { dropIdleRemovals } from './removals';
import { withoutEdges } from './statements';

export const hasEdge = (graph: DeclaredGraph | undefined, edge: Edge): boolean =>
  graph !== undefined && namedEdges(graph).some((each) => edgeKey(each) === edgeKey(edge));

/** A pair has one edge in these blocks, so a second one takes the place of the first. */
const hasOneEdgeAPair = ({ kind }: DeclaredGraph): boolean =>
  kind === 'mag' || kind === 'cpdag' || kind === 'pag';

function whyNot(graph: DeclaredGraph, edge: Edge): None | undefined {
  if (edge.from === edge.to) return none('an edge joins two different nodes');
  if (!edgeKindsIn(graph.kind).includes(edge.kind)) return none(`a ${graph.kind} has no ${edge.kind} edges`);
  return hasEdge(graph, edge) ? none(`the graph has ${formatEdge(edge)} already`) : undefined;
}

export function addEdge(draft: Draft, edge: Edge): None | undefined {
  const graph = draft.graph!;
  const rivals = namedEdges(graph).filter((each) => pairKey(each) === pairKey(edge));
  if (hasOneEdgeAPair(graph) && rivals.length === 1) return replaceEdge(draft, rivals[0], edge);
  const refusal = whyNot(graph, edge);
  if (refusal) return refusal;
  write(draft, edge);
  dropBareNames(draft, [edge.from, edge.to]);
  return undefined;
}

/** An edge that the graph removes comes back by no longer being removed. */
function write(draft: Draft, edge: Edge): void {
  const { model } = draft;
  const key = edgeKey(edge);
  const removal = declarations(model, draft.graph!).findLast(
    (each) => each.remove && keysIn(each).includes(key),
  );
  if (removal) draft.apply([rewrite(model, removal, withoutEdges(model, removal, [key]))]);
  if (!hasEdge(draft.graph, edge)) draft.append(formatEdge(edge));
}

/** A line with a name alone is needed only while the node has no edge. One with a comment stays. */
function dropBareNames(draft: Draft, names: readonly string[]): void {
  const { model } = draft;
  const { text } = model;
  const statements = declarations(model, draft.graph!);
  if (statements.some(({ remove }) => remove)) return;
  const bare = statements.filter(
    ({ first, links, role, attributes, start, end }) =>
      !(links.length > 0 || role || attributes) &&
      textsOf(first).length === 1 &&
      names.includes(textsOf(first)[0]) &&
      marginAt(text, start) !== undefined &&
      endOfLine(text, end) === end,
  );
  draft.apply(bare.map((statement) => rewrite(model, statement, [])));
}

export function deleteEdge(draft: Draft, edge: Edge, instead: readonly string[] = []): void {
  draft.apply(changeOwnEdges(draft.model, draft.graph!, [{ ...edge, instead }]));
  dropIdleRemovals(draft, { kind: 'edge', key: edgeKey(edge) });
}

export function replaceEdge(draft: Draft, edge: Edge, by: Edge): None | undefined {
  const graph = draft.graph!;
  const refusal = whyNot(graph, by);
  if (refusal) return refusal;
  // A variant that does without the edge does without what takes its place.
  const abstaining = variantsOf(draft.model, graph)
    .filter((variant) => hasEdge(variant.parent, edge) && !hasEdge(variant, edge) && !hasEdge(variant, by))
    .map(({ name }) => name);
  deleteEdge(draft, edge, hasEdge(graph.parent, by) ? [] : [formatEdge(by)]);
  if (!hasEdge(draft.graph, by)) write(draft, by);
  const { model } = draft;
  const gaining = model.graphs.filter((each) => abstaining.includes(each.name) && hasEdge(each, by));
  draft.apply(gaining.flatMap((each) => addToGraph(model, each, [`remove ${formatEdge(by)}`])));
  dropIdleRemovals(draft, { kind: 'edge', key: edgeKey(by) });
  return undefined;
}
