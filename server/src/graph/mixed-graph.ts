// graph/ holds graphs on numbered nodes (mixed, with circles, or named), and traversals that need no causal theory.
/**
 * What one node is to another. The order is chosen so that each useful union is a range:
 * a tail at the node is CHILD..NEIGHBOUR, an arrowhead PARENT..SPOUSE, an anterior step NEIGHBOUR..PARENT.
 */
export const CHILD = 0;
export const NEIGHBOUR = 1;
export const PARENT = 2;
export const SPOUSE = 3;
export type Relation = typeof CHILD | typeof NEIGHBOUR | typeof PARENT | typeof SPOUSE;
export const RELATIONS: readonly Relation[] = [CHILD, NEIGHBOUR, PARENT, SPOUSE];

/** The same edge, seen from its other end. */
export const converse = (relation: Relation): Relation =>
  (relation & 1 ? relation : PARENT - relation) as Relation;

/** Whether the edge to a node in this relation has an arrowhead at the near end. */
export const headAtNear = (relation: Relation): boolean => relation >= PARENT;

/** Whether the edge to a node in this relation has an arrowhead at the far end. */
export const headAtFar = (relation: Relation): boolean => relation === CHILD || relation === SPOUSE;

export function relationWithMarks(nearHead: boolean, farHead: boolean): Relation {
  if (nearHead) return farHead ? SPOUSE : PARENT;
  return farHead ? CHILD : NEIGHBOUR;
}

export const OBSERVED = 0;
export const LATENT = 1;
export const SELECTION = 2;

/** A list of nodes: a plain array, or a typed one that must not be written to. */
export type Nodes = readonly number[] | Int32Array;

/** `steps[i]` is what `nodes[i + 1]` is to `nodes[i]`. */
export interface Path {
  readonly nodes: readonly number[];
  readonly steps: readonly Relation[];
}

/** An immutable loopless mixed graph on the nodes `0..size - 1`. Make one with `GraphBuilder`. */
export class MixedGraph {
  readonly size: number;
  readonly latent: readonly number[];
  readonly selection: readonly number[];

  constructor(
    /** The nodes in `relation` to `v` start at `offsets[4 * v + relation]` in `targets`, in ascending order. */
    readonly offsets: Int32Array,
    readonly targets: Int32Array,
    /** OBSERVED, LATENT or SELECTION for each node. */
    readonly status: Uint8Array,
    /** The number of edges in each relation. */
    readonly counts: readonly number[],
  ) {
    this.size = status.length;
    this.latent = positionsOf(status, LATENT);
    this.selection = positionsOf(status, SELECTION);
  }

  get edgeCount(): number {
    return this.counts[CHILD] + this.counts[NEIGHBOUR] + this.counts[SPOUSE];
  }

  get hasUndirected(): boolean {
    return this.counts[NEIGHBOUR] > 0;
  }

  get hasBidirected(): boolean {
    return this.counts[SPOUSE] > 0;
  }

  get hasHidden(): boolean {
    return this.latent.length + this.selection.length > 0;
  }

  /** Where the nodes in `relation` to `node` start in `targets`. Inner loops use this, as it allocates nothing. */
  start(node: number, relation: Relation): number {
    return this.offsets[4 * node + relation];
  }

  end(node: number, relation: Relation): number {
    return this.offsets[4 * node + relation + 1];
  }

  degree(node: number, first: Relation, last: Relation = first): number {
    return this.end(node, last) - this.start(node, first);
  }

  related(node: number, first: Relation, last: Relation = first): Int32Array {
    return this.targets.subarray(this.start(node, first), this.end(node, last));
  }

  /** Whether `other` is in `relation` to `node`: `has(a, CHILD, b)` is the edge a -> b. */
  has(node: number, relation: Relation, other: number): boolean {
    let low = this.start(node, relation);
    let high = this.end(node, relation);
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.targets[middle] === other) return true;
      if (this.targets[middle] < other) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  adjacent(a: number, b: number): boolean {
    return (
      this.has(a, CHILD, b) || this.has(a, PARENT, b) || this.has(a, SPOUSE, b) || this.has(a, NEIGHBOUR, b)
    );
  }

  /** Visits each edge once; `relation` is never PARENT. */
  forEachEdge(visit: (from: number, relation: Relation, to: number) => void): void {
    const { offsets, targets } = this;
    for (let slot = 0; slot < offsets.length - 1; slot++) {
      const relation = (slot & 3) as Relation;
      if (relation === PARENT) continue;
      for (let i = offsets[slot]; i < offsets[slot + 1]; i++) {
        if (relation === CHILD || slot >> 2 < targets[i]) visit(slot >> 2, relation, targets[i]);
      }
    }
  }

  /** The same edges with other nodes hidden. */
  withStatus(status: Uint8Array): MixedGraph {
    return new MixedGraph(this.offsets, this.targets, status, this.counts);
  }

  equals(other: MixedGraph): boolean {
    return (
      this === other ||
      (sameItems(this.targets, other.targets) &&
        sameItems(this.offsets, other.offsets) &&
        sameItems(this.status, other.status))
    );
  }
}

export function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The nodes at which a per-node array holds `value`. */
export function positionsOf(values: Uint8Array, value: number): number[] {
  const found: number[] = [];
  for (let i = values.indexOf(value); i >= 0; i = values.indexOf(value, i + 1)) found.push(i);
  return found;
}
