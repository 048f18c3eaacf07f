import { memo } from '../base/memo';
import { CHILD, type MixedGraph, type Nodes, PARENT, type Relation, SPOUSE } from './mixed-graph';

interface TopologicalOrder {
  /** Parents before children, but for the first `cyclic` nodes. */
  readonly nodes: Int32Array;
  /** Each node's place in `nodes`. */
  readonly rank: Int32Array;
  /** How many nodes are on a directed cycle or are ancestors of one. They come first, in no order. */
  readonly cyclic: number;
}

/**
 * Peels sinks layer by layer, and goes above a node whose spouse is still left only when it must. So nodes of like
 * depth, and spouses, get like ranks, which keeps pruned searches short.
 */
export const topologicalOrder = memo((graph: MixedGraph): TopologicalOrder => {
  const { size, targets } = graph;
  const nodes = new Int32Array(size);
  const childrenLeft = new Int32Array(size);
  let first = size;
  for (let node = size - 1; node >= 0; node--) {
    childrenLeft[node] = graph.degree(node, CHILD);
    if (childrenLeft[node] === 0) nodes[--first] = node;
  }
  const hasSpouseLeft = (node: number): boolean => {
    for (let i = graph.start(node, SPOUSE); i < graph.end(node, SPOUSE); i++)
      if (childrenLeft[targets[i]] > 0) return true;
    return false;
  };
  const held: number[] = [];
  for (let next = size - 1, released = 0; next >= first || released < held.length;) {
    const isHeld = next < first;
    const node = isHeld ? held[released++] : nodes[next--];
    if (!isHeld && hasSpouseLeft(node)) held.push(node);
    else {
      for (let i = graph.end(node, PARENT) - 1, start = graph.start(node, PARENT); i >= start; i--)
        if (--childrenLeft[targets[i]] === 0) nodes[--first] = targets[i];
    }
  }
  for (let node = 0, placed = 0; placed < first; node++) if (childrenLeft[node] > 0) nodes[placed++] = node;
  const rank = childrenLeft;
  for (let i = 0; i < size; i++) rank[nodes[i]] = i;
  return { nodes, rank, cyclic: first };
});

export const isAcyclic = (graph: MixedGraph): boolean => topologicalOrder(graph).cyclic === 0;

interface DepthFirstOrder {
  /** In the order in which the search finishes them. */
  readonly nodes: Int32Array;
  /** For each node, the place from which `nodes` holds those that were first reached through it, up to itself. */
  readonly first: Int32Array;
}

/**
 * Follows one relation from each root in turn. The roots are all the nodes, by default in their own order. `leading`
 * has for each node the relative to go to first, or -1.
 */
export function depthFirstOrder(
  graph: MixedGraph,
  relation: Relation,
  roots?: Nodes,
  leading?: Nodes,
): DepthFirstOrder {
  const { size, targets } = graph;
  const nodes = new Int32Array(size);
  const first = new Int32Array(size).fill(-1);
  const nextEdge = new Int32Array(size);
  // The stack grows down from the end of `nodes`, which the finished nodes do not yet need.
  let top = size;
  let finished = 0;
  const enter = (start: number): void => {
    for (let node = start; node >= 0 && first[node] < 0; node = leading ? leading[node] : -1) {
      first[node] = finished;
      nextEdge[node] = graph.start(node, relation);
      nodes[--top] = node;
    }
  };
  for (let i = 0; i < size; i++) {
    for (enter(roots ? roots[i] : i); top < size;) {
      const node = nodes[top];
      if (nextEdge[node] < graph.end(node, relation)) enter(targets[nextEdge[node]++]);
      else nodes[finished++] = nodes[top++];
    }
  }
  return { nodes, first };
}
