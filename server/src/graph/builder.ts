import { TooLargeError } from '../base/job';
import { CHILD, converse, MixedGraph, NEIGHBOUR, type Relation, SPOUSE } from './mixed-graph';

/** A derived graph can have the square of its source's edges: one latent cause of 10,000 nodes does. */
export const MAX_DERIVED_EDGES = 5_000_000;

export class GraphTooLargeError extends TooLargeError {
  constructor() {
    super(`it needs a graph of more than ${MAX_DERIVED_EDGES / 1e6} million edges`);
  }
}

/** Collects edges in any order. A repeated edge counts once. */
export class GraphBuilder {
  /** Pairs of (4 * node + relation, other node). */
  private edges: Int32Array;
  private length = 0;

  constructor(expectedEdges = 8) {
    this.edges = new Int32Array(2 * Math.max(expectedEdges, 8));
  }

  /** Puts `other` in `relation` to `node`: `add(a, CHILD, b)` is the edge a -> b. */
  add(node: number, relation: Relation, other: number): void {
    if (this.length === this.edges.length) this.grow();
    this.edges[this.length++] = 4 * node + relation;
    this.edges[this.length++] = other;
  }

  /** `status` has one entry for each node: `new Uint8Array(size)` makes them all observed. */
  build(status: Uint8Array): MixedGraph {
    const { edges, length } = this;
    const slots = 4 * status.length;
    const storage = new Int32Array(slots + 1 + length);
    const offsets = storage.subarray(0, slots + 1);
    const targets = storage.subarray(slots + 1);
    for (let i = 0; i < length; i += 2) {
      offsets[edges[i]]++;
      offsets[4 * edges[i + 1] + converse((edges[i] & 3) as Relation)]++;
    }
    for (let slot = 1; slot <= slots; slot++) offsets[slot] += offsets[slot - 1];
    for (let i = length - 2; i >= 0; i -= 2) {
      targets[--offsets[edges[i]]] = edges[i + 1];
      targets[--offsets[4 * edges[i + 1] + converse((edges[i] & 3) as Relation)]] = edges[i] >> 2;
    }
    const counts = sortAndDeduplicate(offsets, targets);
    counts[NEIGHBOUR] /= 2;
    counts[SPOUSE] /= 2;
    return new MixedGraph(offsets, targets.subarray(0, offsets[slots]), status, counts);
  }

  private grow(): void {
    if (this.length >= 2 * MAX_DERIVED_EDGES) throw new GraphTooLargeError();
    const edges = new Int32Array(Math.min(2 * this.length, 2 * MAX_DERIVED_EDGES));
    edges.set(this.edges);
    this.edges = edges;
  }
}

/** Compacts the lists in place, and counts what is left in each relation. */
function sortAndDeduplicate(offsets: Int32Array, targets: Int32Array): number[] {
  const counts = [0, 0, 0, 0];
  let written = 0;
  for (let slot = 0, start = 0; slot < offsets.length - 1; slot++) {
    const end = offsets[slot + 1];
    offsets[slot] = written;
    if (start === end) continue;
    sortRange(targets, start, end);
    for (let previous = -1; start < end; start++) {
      if (targets[start] !== previous) previous = targets[written++] = targets[start];
    }
    counts[slot & 3] += written - offsets[slot];
  }
  offsets[offsets.length - 1] = written;
  return counts;
}

/** Most lists hold a few nodes, where a call to the built-in sort costs more than the sorting. */
function sortRange(values: Int32Array, start: number, end: number): void {
  if (end - start > 24) {
    values.subarray(start, end).sort();
    return;
  }
  for (let i = start + 1; i < end; i++) {
    const value = values[i];
    let j = i;
    for (; j > start && values[j - 1] > value; j--) values[j] = values[j - 1];
    values[j] = value;
  }
}

/** The graph with only the edges that `keep` accepts, each offered as `forEachEdge` gives it. */
export function filterEdges(
  graph: MixedGraph,
  keep: (from: number, relation: Relation, to: number) => boolean,
): MixedGraph {
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((from, relation, to) => {
    if (keep(from, relation, to)) builder.add(from, relation, to);
  });
  return builder.build(graph.status);
}

/** The graph with node `v` renumbered `position[v]`, or dropped where that is -1. */
export function renumber(graph: MixedGraph, position: Int32Array, status: Uint8Array): MixedGraph {
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((from, relation, to) => {
    if (position[from] >= 0 && position[to] >= 0) builder.add(position[from], relation, position[to]);
  });
  return builder.build(status);
}

/** The graph with one new observed source for each list of children, numbered from `graph.size`. */
export function withSources(graph: MixedGraph, children: readonly (readonly number[])[]): MixedGraph {
  const builder = new GraphBuilder(children.reduce((sum, list) => sum + list.length, 0));
  children.forEach((list, i) => list.forEach((child) => builder.add(graph.size + i, CHILD, child)));
  const status = new Uint8Array(graph.size + children.length);
  status.set(graph.status);
  const added = builder.build(status);
  // The sources come last in every list, so the old lists are copied in long runs, with no sorting.
  const offsets = added.offsets.slice();
  const targets = new Int32Array(graph.targets.length + added.targets.length);
  let copied = 0;
  for (let slot = 0; slot < offsets.length; slot++) {
    offsets[slot] += slot < graph.offsets.length ? graph.offsets[slot] : graph.targets.length;
    if (slot === 0 || added.offsets[slot - 1] === added.offsets[slot]) continue;
    const [start, end] = [added.offsets[slot - 1], added.offsets[slot]];
    targets.set(graph.targets.subarray(copied, offsets[slot] - end), copied + start);
    copied = offsets[slot] - end;
    targets.set(added.targets.subarray(start, end), copied + start);
  }
  targets.set(graph.targets.subarray(copied), copied + added.targets.length);
  return new MixedGraph(
    offsets,
    targets,
    status,
    graph.counts.map((count, relation) => count + added.counts[relation]),
  );
}
