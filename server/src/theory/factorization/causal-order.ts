import { memo } from '../../base/memo';
import { type MixedGraph, OBSERVED, PARENT } from '../../graph/mixed-graph';
import { depthFirstOrder } from '../../graph/order';

/**
 * The observed nodes of an acyclic graph, causes first. It is their own order, but for ancestors that are moved up
 * to just before the first node that needs them, so an edit changes it little.
 */
export const causalOrder = memo((graph: MixedGraph): readonly number[] =>
  Array.from(depthFirstOrder(graph, PARENT).nodes).filter((node) => graph.status[node] === OBSERVED),
);
