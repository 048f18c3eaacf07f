import { filterEdges } from '../../graph/builder';
import { headAtFar, headAtNear, type MixedGraph } from '../../graph/mixed-graph';
import { thinned } from '../reading/causal-graph';
import type { Target } from './i-graph';

/** The graph under a perfect intervention (§6): without the edges that have an arrowhead into the target. */
export function cutInto(graph: MixedGraph, target: Target): MixedGraph {
  if (target.length === 0) return graph;
  const hit = new Set(target);
  return thinned(graph, (declared) =>
    filterEdges(
      declared,
      (from, relation, to) =>
        !(headAtFar(relation) && hit.has(to)) && !(headAtNear(relation) && hit.has(from)),
    ),
  );
}
