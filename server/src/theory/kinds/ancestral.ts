import { Ancestors } from '../../graph/ancestry';
import { directedCycles, directedPath } from '../../graph/cycles';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT, type Path, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { undirectedEnds } from '../../graph/reachability';
import { EDGES_BETWEEN_PAUSES, finish, memoSearch, type Search } from '../../base/search';

/** For each end of `--` that has an arrowhead, one path `a -> b -- c` or `a <-> b -- c`. */
export function arrowheadsAtUndirected(graph: MixedGraph): Path[] {
  return undirectedEnds(graph)
    .filter((node) => graph.degree(node, PARENT, SPOUSE) > 0)
    .map((node) => ({
      nodes: [graph.related(node, PARENT, SPOUSE)[0], node, graph.related(node, NEIGHBOUR)[0]],
      steps: [graph.degree(node, PARENT) > 0 ? CHILD : SPOUSE, NEIGHBOUR],
    }));
}

const found = new NodeSet();

/** A directed path whose ends are also joined by `<->`, as a closed path. The graph is acyclic. */
export const findAlmostDirectedCycle = memoSearch(function* (graph: MixedGraph): Search<Path | undefined> {
  if (!graph.hasBidirected) return undefined;
  const above = new Ancestors(graph, found);
  for (let node = 0, pauses = 0; node < graph.size; node++) {
    if (graph.degree(node, SPOUSE) === 0 || graph.degree(node, PARENT) === 0) continue;
    for (; above.steps > (pauses + 1) * EDGES_BETWEEN_PAUSES; pauses++) yield;
    above.reset().add(node);
    const spouse = graph.related(node, SPOUSE).find((each) => above.has(each));
    if (spouse === undefined) continue;
    const { nodes, steps } = directedPath(graph, spouse, node)!;
    return { nodes: [...nodes, spouse], steps: [...steps, SPOUSE] };
  }
  return undefined;
});

/** The three conditions of §2.2. */
export const isAncestral = (graph: MixedGraph): boolean =>
  directedCycles(graph).length === 0 &&
  arrowheadsAtUndirected(graph).length === 0 &&
  finish(findAlmostDirectedCycle(graph)) === undefined;
