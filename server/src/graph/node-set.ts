import type { MixedGraph, Nodes, Relation } from './mixed-graph';

/**
 * A reusable set of nodes that empties in constant time, so that a query costs what it visits.
 * Modules keep these as scratch space: never hold one across a `yield`.
 */
export class NodeSet {
  size = 0;
  /** The first `size` entries are the members, in the order they came, so the set is also a queue. */
  members = new Int32Array(0);
  private stamps = new Int32Array(0);
  private stamp = 0;

  /** Empties the set, and makes room for the nodes below `capacity`. */
  reset(capacity: number): this {
    if (capacity > this.stamps.length || this.stamp === 0x3fffffff) {
      this.stamps = new Int32Array(capacity + (capacity >> 2));
      this.members = new Int32Array(this.stamps.length);
      this.stamp = 0;
    }
    this.stamp++;
    this.size = 0;
    return this;
  }

  has(node: number): boolean {
    return this.stamps[node] === this.stamp;
  }

  /** Returns whether the node is new. */
  add(node: number): boolean {
    if (this.stamps[node] === this.stamp) return false;
    this.stamps[node] = this.stamp;
    this.members[this.size++] = node;
    return true;
  }

  addAll(nodes: Nodes): this {
    for (let i = 0; i < nodes.length; i++) this.add(nodes[i]);
    return this;
  }

  /** Adds all that the members reach by steps in the relations `first..last`, onto nodes that `admit` accepts. */
  close(graph: MixedGraph, first: Relation, last: Relation = first, admit?: (node: number) => boolean): this {
    const { targets } = graph;
    for (let next = 0; next < this.size; next++) {
      const node = this.members[next];
      for (let i = graph.start(node, first), end = graph.end(node, last); i < end; i++) {
        if (admit === undefined || admit(targets[i])) this.add(targets[i]);
      }
    }
    return this;
  }

  /** The members, in ascending order. */
  toArray(): number[] {
    return sorted(this.members, this.size);
  }
}

const FEW = 16;

/** The first `length` nodes, in ascending order. */
export function sorted(nodes: Int32Array, length = nodes.length): number[] {
  const result = new Array<number>(length);
  // A copy of a typed array costs more than sorting a few nodes.
  const source = length > FEW ? nodes.slice(0, length).sort() : nodes;
  for (let i = 0; i < length; i++) {
    let at = i;
    for (; at > 0 && result[at - 1] > source[i]; at--) result[at] = result[at - 1];
    result[at] = source[i];
  }
  return result;
}
