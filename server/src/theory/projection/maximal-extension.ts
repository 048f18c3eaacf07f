import { GraphBuilder } from '../../graph/builder';
import type { MixedGraph } from '../../graph/mixed-graph';
import { asDeclared } from '../kinds/maximal';
import { magOf } from './mag';

/**
 * A ribbonless graph with its MAG's edge for each non-adjacent pair that no set separates. In an ancestral graph
 * these are all `<->`, and the result is the unique MAG that contains it. `read` is the graph with its own latent and
 * selection nodes as plain nodes.
 */
export function maximalExtension(graph: MixedGraph, read = asDeclared(graph)): MixedGraph {
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((from, relation, to) => builder.add(from, relation, to));
  magOf(read).forEachEdge((from, relation, to) => {
    if (!graph.adjacent(from, to)) builder.add(from, relation, to);
  });
  return builder.build(graph.status);
}
