import { Blocks } from './blocks';
import { GraphBuilder } from './builder';
import { CHILD, type MixedGraph, relationWithMarks, SPOUSE } from './mixed-graph';

export const CIRCLE = 0;
export const TAIL = 1;
export const HEAD = 2;
export type Mark = typeof CIRCLE | typeof TAIL | typeof HEAD;

/**
 * A graph with at most one edge on a pair, and a mark at each end of each edge. The ends at node `v` are numbered
 * from `offsets[v]`, in the order of the nodes that they lead to. Only the marks may be written to.
 */
export class PartialGraph {
  readonly size: number;

  private constructor(
    readonly offsets: Int32Array,
    /** The node at the far end of each end's edge. */
    readonly targets: Int32Array,
    /** The far end of each end's edge. */
    readonly farEnds: Int32Array,
    readonly marks: Uint8Array,
    /** Shared by all graphs with these edges. */
    private readonly derived: { blocks?: Blocks } = {},
  ) {
    this.size = offsets.length - 1;
  }

  /** The same edges and marks. The graph must have no parallel edges. */
  static of(graph: MixedGraph): PartialGraph {
    const { size } = graph;
    const offsets = new Int32Array(size + 1);
    for (let node = 0; node <= size; node++) offsets[node] = graph.offsets[4 * node];
    const targets = new Int32Array(offsets[size]);
    const farEnds = new Int32Array(targets.length);
    const marks = new Uint8Array(targets.length);
    const next = offsets.slice();
    for (let node = 0; node < size; node++) {
      const [children, spouses] = [graph.end(node, CHILD), graph.start(node, SPOUSE)];
      for (let i = offsets[node]; i < offsets[node + 1]; i++) {
        const end = next[graph.targets[i]]++;
        targets[end] = node;
        marks[end] = i < children || i >= spouses ? HEAD : TAIL;
      }
    }
    next.set(offsets);
    for (let end = 0; end < targets.length; end++) farEnds[end] = next[targets[end]]++;
    return new PartialGraph(offsets, targets, farEnds, marks);
  }

  /** The same edges, with a copy of these marks or with others. */
  withMarks(marks: Uint8Array = this.marks.slice()): PartialGraph {
    return new PartialGraph(this.offsets, this.targets, this.farEnds, marks, this.derived);
  }

  /** The nodes adjacent to each node. A node's place there is the end that leads to it. */
  get blocks(): Blocks {
    return (this.derived.blocks ??= new Blocks(this.offsets, this.targets, this.size));
  }

  nodeAt(end: number): number {
    return this.targets[this.farEnds[end]];
  }

  farMark(end: number): number {
    return this.marks[this.farEnds[end]];
  }

  degree(node: number): number {
    return this.offsets[node + 1] - this.offsets[node];
  }

  /** The end at `node` of its edge with `other`, or -1. */
  end(node: number, other: number): number {
    // The nodes are distinct, which bounds the place: in a dense graph hardly any search is left.
    let low = Math.max(this.offsets[node], this.offsets[node + 1] - (this.size - other));
    let high = Math.min(this.offsets[node + 1], this.offsets[node] + other + 1);
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.targets[middle] === other) return middle;
      if (this.targets[middle] < other) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  adjacent(a: number, b: number): boolean {
    return this.end(a, b) >= 0;
  }

  /** The ends at a node that `keep` accepts. */
  endsAt(node: number, keep: (end: number) => boolean): number[] {
    const ends: number[] = [];
    for (let end = this.offsets[node]; end < this.offsets[node + 1]; end++) if (keep(end)) ends.push(end);
    return ends;
  }

  /** For each third node joined to both nodes of an edge, the ends that lead to it from the near and the far node. */
  forEachTriangle(end: number, visit: (fromNear: number, fromFar: number) => void): void {
    const near = this.nodeAt(end);
    const far = this.targets[end];
    const fewer = this.degree(near) <= this.degree(far) ? near : far;
    for (let one = this.offsets[fewer]; one < this.offsets[fewer + 1]; one++) {
      const other = this.end(near + far - fewer, this.targets[one]);
      if (other < 0) continue;
      if (fewer === near) visit(one, other);
      else visit(other, one);
    }
  }

  /** Whether the nodes that these ends lead to are all adjacent. */
  leadToClique(ends: readonly number[]): boolean {
    if (ends.length < 2) return true;
    const { blocks, targets } = this;
    /** The nodes so far: the number of a word, then its bits. */
    const earlier: number[] = [];
    for (const end of ends) {
      const node = targets[end];
      for (let i = 0; i < earlier.length; i += 2) {
        const block = blocks.find(node, earlier[i]);
        if (block < 0 || (earlier[i + 1] & ~blocks.bits[block]) !== 0) return false;
      }
      if (earlier.at(-2) === node >> 5) earlier[earlier.length - 1] |= 1 << node;
      else earlier.push(node >> 5, 1 << node);
    }
    return true;
  }

  /** The edges that have no circle, among the first `size` nodes, all observed. */
  toMixed(size = this.size): MixedGraph {
    const { offsets, targets, marks } = this;
    const builder = new GraphBuilder(targets.length / 2);
    for (let node = 0; node < size; node++) {
      for (let end = offsets[node]; end < offsets[node + 1] && targets[end] < node; end++) {
        if (marks[end] === CIRCLE || this.farMark(end) === CIRCLE) continue;
        builder.add(node, relationWithMarks(marks[end] === HEAD, this.farMark(end) === HEAD), targets[end]);
      }
    }
    return builder.build(new Uint8Array(size));
  }
}
