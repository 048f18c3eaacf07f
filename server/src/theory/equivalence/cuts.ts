// When perfect experiments tell no more than soft ones, so that the graphs need not be cut at each target.
import type { Search } from '../../base/search';
import { sameItems, SPOUSE } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import type { IGraph } from '../intervention/i-graph';
import { densestPart } from '../projection/large-latents';
import { findMag } from '../projection/mag';
import { declaredOf, entryOf } from '../reading/causal-graph';
import { changedNodes, magDifference, type Pair } from './mag-difference';

export const haveSameTargets = ([left, right]: Pair<IGraph>): boolean =>
  left.targets.every((target, i) => sameItems(target.toSorted(), right.targets[i].toSorted()));

/** The I-graphs are equivalent. True means that they stay so when cut at any one target; false says nothing. */
export function* cutsAgree(pair: Pair<IGraph>): Search<boolean> {
  if (!haveSameTargets(pair) || pair.some(({ graph }) => graph.hasUndirected || !isAcyclic(graph)))
    return false;
  if (differByCoveredEdges(pair)) return true;
  // In the I-graph of a directed MAG, ω shows which edges have an arrowhead in its target. Without those, no collider gets an order.
  for (const { base, graph } of pair) {
    if (graph.hasHidden || declaredOf(base) !== base || densestPart(graph) > 0) return false;
    if (!(yield* findMag(graph)).equals(graph)) return false;
  }
  return true;
}

/**
 * With their hidden nodes in view, and away from any `<->` and loop, they differ as equivalent DAGs do. Reversals of covered
 * edges then lead from one to the other (Chickering 1995), and a cut removes such an edge or leaves it covered.
 */
function differByCoveredEdges([g, h]: Pair<IGraph>): boolean {
  const declared = [declaredOf(g.base), declaredOf(h.base)] as const;
  if (!sameItems(g.graph.status, h.graph.status) || declared[0].size !== declared[1].size) return false;
  const isPlain = (node: number): boolean =>
    [g, h].every(({ base }) => entryOf(base, node) === node && base.degree(node, SPOUSE) === 0);
  return changedNodes(declared).every(isPlain) && magDifference([g.graph, h.graph]) === undefined;
}
