import { type MixedGraph, type Nodes, PARENT, type Relation } from '../../graph/mixed-graph';

/** A connecting path may visit the node. */
export const RELEVANT = 1;
/** The node may be a collider. */
export const OPENED = 2;
/** The node may not be a non-collider. */
export const BLOCKED = 4;
export const SOURCE = 8;
export const TARGET = 16;
/** A walk has arrived at the node by a tail. The next bit says that one has by an arrowhead. */
export const REACHED_BY_TAIL = 32;
export const REACHED = 32 | 64;

/**
 * Flags that say what a path may do at each node. A path m-connects if each collider on it is OPENED and no other inner
 * node is BLOCKED. Each separation criterion is one way to set the flags:
 * 1. `reset` clears the nodes that the last query touched, so that a query costs what it visits.
 * 2. The `mark` methods set the flags, mostly on ancestors, and `connectingWalk` searches under them.
 * 3. `reachedWith` reads off where the search arrived.
 */
class Gates {
  flags = new Uint8Array(0);
  private touched = new Int32Array(0);
  private stack = new Int32Array(0);
  private count = 0;

  reset(size: number): this {
    for (let i = 0; i < this.count; i++) this.flags[this.touched[i]] = 0;
    this.count = 0;
    if (size > this.flags.length) {
      this.flags = new Uint8Array(size + (size >> 2));
      this.touched = new Int32Array(this.flags.length);
      this.stack = new Int32Array(this.flags.length);
    }
    return this;
  }

  mark(nodes: Nodes, bits: number): this {
    for (let i = 0; i < nodes.length; i++) this.set(nodes[i], bits);
    return this;
  }

  /** Marks the ancestors of `nodes` or, with `first` as NEIGHBOUR, their anteriors. It stops at marked nodes. */
  markUpwards(graph: MixedGraph, nodes: Nodes, bits: number, first: Relation = PARENT): this {
    const { flags, stack } = this;
    const { targets } = graph;
    let depth = 0;
    for (let i = 0; i < nodes.length; i++) {
      if ((flags[nodes[i]] & bits) !== bits) this.set((stack[depth++] = nodes[i]), bits);
    }
    while (depth > 0) {
      const node = stack[--depth];
      for (let i = graph.start(node, first), end = graph.end(node, PARENT); i < end; i++) {
        if ((flags[targets[i]] & bits) !== bits) this.set((stack[depth++] = targets[i]), bits);
      }
    }
    return this;
  }

  /** Marks those of the marked nodes that `accept` accepts. */
  markWhere(accept: (node: number) => boolean, bits: number): this {
    const { flags, touched, count } = this;
    for (let i = 0; i < count; i++) if (accept(touched[i])) flags[touched[i]] |= bits;
    return this;
  }

  /** Each of the nodes must keep some other bit. */
  unmark(nodes: Nodes, bits: number): this {
    for (let i = 0; i < nodes.length; i++) this.flags[nodes[i]] &= ~bits;
    return this;
  }

  /** Every marked node must have one of `bits`. */
  keepOnly(bits: number): this {
    const { flags, touched, count } = this;
    for (let i = 0; i < count; i++) flags[touched[i]] &= bits;
    return this;
  }

  /** The nodes with `bit` at which a walk has arrived. */
  reachedWith(bit: number): number[] {
    const { flags, touched, count } = this;
    const nodes: number[] = [];
    for (let i = 0; i < count; i++)
      if (flags[touched[i]] & bit && flags[touched[i]] & REACHED) nodes.push(touched[i]);
    return nodes;
  }

  private set(node: number, bits: number): void {
    if (this.flags[node] === 0) this.touched[this.count++] = node;
    this.flags[node] |= bits;
  }
}

/** Scratch space, valid until the next query. */
export const gates = new Gates();
