import { MaxHeap } from './heap';
import { memo } from '../base/memo';
import { CHILD, type MixedGraph, PARENT } from './mixed-graph';
import type { NodeSet } from './node-set';
import { depthFirstOrder, topologicalOrder } from './order';

/**
 * All nodes by the length of the longest path into them, and each one's parent on that path. A search that takes the
 * longest paths first gives wide intervals. One that took a long arrow first would cut them at each such arrow.
 */
function deepestFirst(graph: MixedGraph): [roots: Int32Array, parents: Int32Array] {
  const { size, targets } = graph;
  const { nodes } = topologicalOrder(graph);
  const depth = new Int32Array(size);
  const parents = new Int32Array(size).fill(-1);
  const starts = new Int32Array(size + 1);
  for (let i = 0; i < size; i++) {
    const node = nodes[i];
    for (let k = graph.start(node, PARENT); k < graph.end(node, PARENT); k++) {
      if (depth[targets[k]] < depth[node]) continue;
      depth[node] = depth[targets[k]] + 1;
      parents[node] = targets[k];
    }
    starts[depth[node]]++;
  }
  for (let level = size - 1; level >= 0; level--) starts[level] += starts[level + 1];
  const sorted = new Int32Array(size);
  for (let i = 0; i < size; i++) sorted[--starts[depth[nodes[i]]]] = nodes[i];
  return [sorted, parents];
}

/**
 * A node's proper ancestors hold all the places from `first` up to its own, and none before `lowest` (Yildirim, Chaoji
 * and Zaki 2010).
 */
const intervalsOf = memo((graph: MixedGraph) => {
  const { nodes, first } = depthFirstOrder(graph, PARENT, ...deepestFirst(graph));
  const place = new Int32Array(graph.size);
  const lowest = first.slice();
  for (let i = 0; i < graph.size; i++) {
    const node = nodes[i];
    place[node] = i;
    for (let k = graph.start(node, PARENT); k < graph.end(node, PARENT); k++)
      lowest[node] = Math.min(lowest[node], lowest[graph.targets[k]]);
  }
  return { place, first, lowest };
});

/** For each node, one bit of 32 for each sink below it, so an ancestor has all its bits (Su, Zhu, Wei and Yu 2017). */
const signaturesOf = memo((graph: MixedGraph): Int32Array => {
  const { size, targets } = graph;
  const { nodes } = topologicalOrder(graph);
  const signatures = new Int32Array(size);
  for (let i = size - 1; i >= 0; i--) {
    const node = nodes[i];
    const bits = (signatures[node] ||= 1 << (i % 32));
    for (let k = graph.start(node, PARENT), end = graph.end(node, PARENT); k < end; k++)
      signatures[targets[k]] |= bits;
  }
  return signatures;
});

/**
 * The ancestors of a few nodes, explored no further up than the questions need. It may say no of a node that is
 * on a directed cycle or above one.
 */
export class Ancestors {
  /** How many edges all its searches have followed. */
  steps = 0;
  private readonly order: ReturnType<typeof topologicalOrder>;
  private readonly signatures: Int32Array;
  /** The bits that every ancestor has. */
  private bits = 0;
  /** The labels cost a few passes over the graph, so they are built only once the searches have cost as much. */
  private intervals: ReturnType<typeof intervalsOf> | undefined;
  /** The found nodes from here on are yet to be explored, and so are those whose ranks are `waiting`. */
  private read = 0;
  private readonly waiting = new MaxHeap();
  /** The places that may hold an ancestor. */
  private from = 0;
  private to = 0;
  /** The found node whose interval gave the last answer. */
  private cover = 0;

  /** `found` is scratch space, which it fills with the ancestors that it has met. */
  constructor(
    private readonly graph: MixedGraph,
    readonly found: NodeSet,
  ) {
    this.order = topologicalOrder(graph);
    this.signatures = signaturesOf(graph);
  }

  /** Starts again, from no node. */
  reset(): this {
    const { graph } = this;
    this.found.reset(graph.size);
    this.waiting.clear();
    this.read = 0;
    if (this.steps > 2 * graph.edgeCount) this.intervals ??= intervalsOf(graph);
    this.bits = -1;
    this.from = graph.size;
    this.to = -1;
    this.cover = -1;
    return this;
  }

  /** Adds a node whose ancestors count. */
  add(node: number): this {
    const { intervals } = this;
    this.found.add(node);
    this.bits &= this.signatures[node];
    if (intervals === undefined) return this;
    this.from = Math.min(this.from, intervals.lowest[node]);
    if (intervals.place[node] > this.to) this.to = intervals.place[(this.cover = node)];
    return this;
  }

  has(node: number): boolean {
    const { found, graph, intervals } = this;
    if (found.has(node)) return true;
    if ((this.bits & ~this.signatures[node]) !== 0 || graph.degree(node, CHILD) === 0) return false;
    if (intervals && (intervals.place[node] < this.from || intervals.place[node] > this.to)) return false;
    for (let next = this.cover; !this.covers(next, node);) {
      if ((next = this.explore(this.order.rank[node])) < 0) return false;
      if (found.has(node)) return true;
    }
    return true;
  }

  /** Adds the parents of the next node and returns it, or -1 once all ancestors from rank `floor` on are found. */
  explore(floor: number): number {
    const { graph, found } = this;
    const node = this.nextAfter(floor);
    if (node < 0) return node;
    for (let i = graph.start(node, PARENT), end = graph.end(node, PARENT); i < end; i++)
      found.add(graph.targets[i]);
    this.steps += graph.degree(node, PARENT);
    return node;
  }

  private nextAfter(floor: number): number {
    const { found, waiting } = this;
    const { nodes, rank } = this.order;
    while (this.read < found.size) {
      const node = found.members[this.read++];
      if (rank[node] > floor) return node;
      waiting.push(rank[node]);
    }
    return waiting.top > floor ? nodes[waiting.pop()] : -1;
  }

  private covers(descendant: number, node: number): boolean {
    if (this.intervals === undefined) return false;
    const { first, place } = this.intervals;
    if (place[node] < first[descendant] || place[node] > place[descendant]) return false;
    this.cover = descendant;
    return true;
  }
}
