// σ-separation on the declared edges, for what is about those edges and not only about separations.
import { filterEdges, GraphBuilder } from '../../graph/builder';
import { cycleLabels } from '../../graph/cycles';
import { CHILD, headAtFar, headAtNear, type MixedGraph, SPOUSE } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';

export function inOneLoop(graph: MixedGraph, a: number, b: number): boolean {
  const labels = cycleLabels(graph);
  return labels[a] >= 0 && labels[a] === labels[b];
}

/** The graph with `<->` among the members of each loop. Given all other nodes, feedback connects as that does. */
export function withLoopsConfounded(graph: MixedGraph): MixedGraph {
  if (isAcyclic(graph)) return graph;
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((from, relation, to) => builder.add(from, relation, to));
  cycleLabels(graph).forEach(
    (first, node) => first >= 0 && first !== node && builder.add(first, SPOUSE, node),
  );
  return builder.build(graph.status);
}

/** A given node on a loop blocks only a path that leaves the loop by a tail at that node. These edges are dropped. */
export function withoutBlockedExits(graph: MixedGraph, given: ReadonlySet<number>): MixedGraph {
  if (isAcyclic(graph)) return graph;
  const labels = cycleLabels(graph);
  const blocks = (node: number): boolean => labels[node] >= 0 && given.has(node);
  return filterEdges(
    graph,
    (from, relation, to) =>
      (relation === CHILD && labels[from] === labels[to]) ||
      !((blocks(from) && !headAtNear(relation)) || (blocks(to) && !headAtFar(relation))),
  );
}
