// separation/ decides m-separation, and finds separators and Markov blankets. states.ts says how a walk passes a node.
// `bayesBall` is the search to use with new rules; `connectingWalk` is its fast form for whole queries.
import { headAtFar, headAtNear, type MixedGraph, type Nodes, type Path } from '../../graph/mixed-graph';
import { undirectedEnds } from '../../graph/reachability';
import { augmentingPath } from './augmenting-path';
import { BLOCKED, gates, OPENED, RELEVANT, TARGET } from './gates';
import { connectingWalk } from './walk';

/**
 * A path that m-connects `a` and `b` given `given` and the selection nodes (§2), or undefined where they are
 * m-separated. The three sets are disjoint.
 *
 * Colliders must be ancestors of `opening`. It differs from `given` only for a search that asks about many
 * conditioning sets at once.
 */
export function openPath(
  graph: MixedGraph,
  a: Nodes,
  b: Nodes,
  given: Nodes,
  opening: Nodes = given,
): Path | undefined {
  // Following a path's tails leads to an end, a collider or a `--` edge, so only their ancestors can be on it.
  gates
    .reset(graph.size)
    .markUpwards(graph, opening, OPENED | RELEVANT)
    .markUpwards(graph, graph.selection, OPENED | RELEVANT)
    .markUpwards(graph, a, RELEVANT)
    .markUpwards(graph, b, RELEVANT)
    .markUpwards(graph, undirectedEnds(graph), RELEVANT)
    .mark(given, BLOCKED)
    .mark(graph.selection, BLOCKED)
    .mark(b, TARGET);
  const walk = connectingWalk(graph, a);
  // At a ribbon, a walk can turn round and dodge a collider that every path must take.
  return walk === undefined || new Set(walk.nodes).size === walk.nodes.length
    ? walk
    : augmentingPath(graph, a);
}

export const isSeparated = (graph: MixedGraph, a: Nodes, b: Nodes, given: Nodes): boolean =>
  openPath(graph, a, b, given) === undefined;

/** Whether the inner node at `index` has an arrowhead on both sides. */
export const isCollider = ({ steps }: Path, index: number): boolean =>
  headAtFar(steps[index - 1]) && headAtNear(steps[index]);
