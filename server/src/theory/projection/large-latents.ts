// A latent node above many others, such as that of a large loop or the start of a long chain, leaves a clique when it is
// projected out.
import { memo } from '../../base/memo';
import { GraphBuilder } from '../../graph/builder';
import { CHILD, LATENT, type MixedGraph, OBSERVED, SPOUSE } from '../../graph/mixed-graph';
import { topologicalOrder } from '../../graph/order';
import { districtLabels } from '../../graph/reachability';
import { ribbonAnchors } from '../kinds/ribbon';

/** Below this, the clique costs less than avoiding it does. */
const MANY_EFFECTS = 64;
/** Sparse confounding at random leaves smaller districts than this. */
const LARGE_DISTRICT = 256;

/** For each latent node, about how many other nodes it reaches through latent ones alone. */
const effectCounts = memo((graph: MixedGraph): Int32Array => {
  const { nodes } = topologicalOrder(graph);
  const counts = new Int32Array(graph.size);
  for (let place = graph.size - 1; place >= 0; place--) {
    const node = nodes[place];
    if (graph.status[node] !== LATENT) continue;
    for (let i = graph.start(node, CHILD); i < graph.end(node, CHILD); i++) {
      const child = graph.targets[i];
      counts[node] = Math.min(
        graph.size,
        counts[node] + (graph.status[child] === LATENT ? counts[child] : 1),
      );
    }
  }
  return counts;
});

/** Leaves out the nodes that lead to `--` or to a cycle, where more arrowheads could make a ribbon. */
function withoutAnchors(graph: MixedGraph, nodes: readonly number[]): number[] {
  const anchors = new Set(nodes.length > 0 ? ribbonAnchors(graph) : []);
  return nodes.filter((node) => !anchors.has(node));
}

export const largeLatents = memo((graph: MixedGraph): readonly number[] =>
  withoutAnchors(
    graph,
    graph.latent.filter((node) => effectCounts(graph)[node] > MANY_EFFECTS),
  ),
);

/** About how many nodes the MAG may join to each other, or 0 if that is few. */
export const densestPart = memo((graph: MixedGraph): number => {
  let most = 0;
  for (const node of largeLatents(graph)) most = Math.max(most, effectCounts(graph)[node]);
  if (graph.counts[SPOUSE] < LARGE_DISTRICT) return most;
  const sizes = new Int32Array(graph.size);
  // An inducing path passes only colliders that are ancestors of its ends.
  districtLabels(graph).forEach((label, node) => {
    if (graph.degree(node, CHILD) > 0 && ++sizes[label] > LARGE_DISTRICT) most = Math.max(most, sizes[label]);
  });
  return most;
});

export function withObserved(graph: MixedGraph, nodes: readonly number[]): MixedGraph {
  const status = graph.status.slice();
  for (const node of nodes) status[node] = OBSERVED;
  return graph.withStatus(status);
}

/**
 * The graph with latent nodes observed, and `<->` beside each of their arrows. An inducing path that passed one as a
 * non-collider now passes it as a collider, so the MAG among the other nodes stays the same, and no clique is drawn.
 */
export function asColliders(graph: MixedGraph): MixedGraph {
  const latents = withoutAnchors(graph, graph.latent);
  if (latents.length === 0) return graph;
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((from, relation, to) => builder.add(from, relation, to));
  for (const node of latents)
    for (const child of graph.related(node, CHILD)) builder.add(node, SPOUSE, child);
  return withObserved(builder.build(graph.status), latents);
}
