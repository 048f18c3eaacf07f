// A latent node with many children, such as that of a large loop, leaves a clique when it is projected out.
import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, OBSERVED, SPOUSE } from '../../graph/mixed-graph';
import { ribbonAnchors } from '../kinds/ribbon';

/** Below this, the clique costs less than avoiding it does. */
const MANY_CHILDREN = 64;

/** Those that lead to no `--` and no cycle, where more arrowheads could make a ribbon. */
export function largeLatents(graph: MixedGraph): number[] {
  const large = graph.latent.filter((node) => graph.degree(node, CHILD) > MANY_CHILDREN);
  const anchors = new Set(large.length > 0 ? ribbonAnchors(graph) : []);
  return large.filter((node) => !anchors.has(node));
}

export function withObserved(graph: MixedGraph, nodes: readonly number[]): MixedGraph {
  const status = graph.status.slice();
  for (const node of nodes) status[node] = OBSERVED;
  return graph.withStatus(status);
}

/**
 * The graph with these latent nodes observed, and `<->` beside each of their arrows. An inducing path that passed one as
 * a non-collider now passes it as a collider, so the MAG among the other nodes stays the same.
 */
export function asColliders(graph: MixedGraph, latents: readonly number[]): MixedGraph {
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((from, relation, to) => builder.add(from, relation, to));
  for (const node of latents)
    for (const child of graph.related(node, CHILD)) builder.add(node, SPOUSE, child);
  return withObserved(builder.build(graph.status), latents);
}
