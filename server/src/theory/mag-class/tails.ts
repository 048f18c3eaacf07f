import { Blocks, lowestBit } from '../../graph/blocks';
import { GraphBuilder } from '../../graph/builder';
import { CHILD, NEIGHBOUR } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { topologicalOrder } from '../../graph/order';
import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import { componentLabels } from '../../graph/reachability';
import type { Search } from '../../base/search';

/**
 * Applies rules R8 to R10 of Zhang (2008), in place, once the others are done.
 *
 * An edge from a to b leads to c if `a -> b` would make a an ancestor of c. `a <-> c` needs an arrowhead at a on every
 * such edge, so `a o-> c` is `a -> c` if one has a tail at a (R8), or two would be a new unshielded collider (R9, R10).
 * 1. Collect the edges `a o-> c` where a has a tail, or edges out to two nodes that are apart. Such an a is "doubted".
 * 2. For each c, ancestors first, settle the a that have a tail towards a parent of c. In a dense graph those are most.
 * 3. Search backwards over the edges that lead to c, for all its other doubted nodes at once.
 * 4. Put a tail at a as soon as the edges found there meet either condition.
 */
export function* orientTails(graph: PartialGraph): Search<void> {
  const { marks, offsets, targets } = graph;
  const search = new TailSearch(graph);
  const doubts = new Map<number, number[]>();
  /** The nodes towards which each node has a tail, from where its ends start up to `tailsEnd`. */
  const tails = new Int32Array(marks.length);
  const tailsEnd = offsets.slice();
  for (let a = 0; a < graph.size; a++) {
    const exits: number[] = [];
    let doubted = 0;
    for (let end = offsets[a]; end < offsets[a + 1]; end++) {
      if (!mayLeave(graph, end)) continue;
      if (marks[end] === TAIL) tails[tailsEnd[a]++] = targets[end];
      else exits.push(end);
      if (marks[end] === CIRCLE && graph.farMark(end) === HEAD) doubted++;
    }
    if (doubted === 0 || (tailsEnd[a] === offsets[a] && graph.leadToClique(exits))) continue;
    for (const end of exits)
      if (graph.farMark(end) === HEAD && !doubts.get(targets[end])?.push(a)) doubts.set(targets[end], [a]);
  }
  const lowerFirst = (x: number, y: number): number => search.rank[y] - search.rank[x];
  // A tail found at one node can only help the nodes below it.
  for (const c of [...doubts.keys()].sort((x, y) => search.rank[x] - search.rank[y])) {
    parents.reset(graph.size);
    for (let end = offsets[c]; end < offsets[c + 1]; end++)
      if (marks[end] === HEAD && graph.farMark(end) === TAIL) parents.add(targets[end]);
    const left: number[] = [];
    const doubted = doubts.get(c)!;
    for (const a of doubted.length > 1 ? doubted.sort(lowerFirst) : doubted) {
      let i = offsets[a];
      while (i < tailsEnd[a] && !parents.has(tails[i])) i++;
      if (i < tailsEnd[a]) {
        marks[graph.end(a, c)] = TAIL;
        parents.add(a);
      } else left.push(a);
    }
    if (left.length > 0) search.run(c, left);
    yield;
  }
}

const parents = new NodeSet();

/** Whether the edge is potentially directed away from this end. */
const mayLeave = (graph: PartialGraph, end: number): boolean =>
  graph.marks[end] !== HEAD && graph.farMark(end) !== TAIL;

/** A rank that no potentially directed edge lowers, and that the nodes joined by edges with no arrowhead share. */
function componentRanks(graph: PartialGraph): Int32Array {
  const { marks, targets, farEnds } = graph;
  const status = new Uint8Array(graph.size);
  const plain = new GraphBuilder();
  for (let end = 0; end < marks.length; end++) {
    if (end < farEnds[end] && marks[end] !== HEAD && graph.farMark(end) !== HEAD)
      plain.add(graph.nodeAt(end), NEIGHBOUR, targets[end]);
  }
  const labels = componentLabels(plain.build(status), NEIGHBOUR);
  const arrows = new GraphBuilder(marks.length / 2);
  for (let end = 0; end < marks.length; end++) {
    if (marks[end] !== HEAD && graph.farMark(end) === HEAD)
      arrows.add(labels[graph.nodeAt(end)], CHILD, labels[targets[end]]);
  }
  const { rank } = topologicalOrder(arrows.build(status));
  return labels.map((label) => rank[label]);
}

const visited = new NodeSet();
/** The ends of the edges that lead to c, as a queue. */
const leading = new NodeSet();

class TailSearch {
  readonly rank: Int32Array;
  /** The far ends of the edges that may point into a node: list 2v has those with an arrowhead at v, 2v + 1 the rest. */
  private readonly entries: Int32Array;
  private readonly starts: Int32Array;
  /** In one search, the entries from here on are dealt with. */
  private readonly openEnd: Int32Array;
  /** Without `--o`, a path with no arrowhead and no covered node has no chord, as the `o-o` edges are chordal. */
  private readonly isChordal: boolean;
  /** The doubted nodes that are yet to be settled, as bits, by their rank and then by the number of the word. */
  private open = new Map<number, Map<number, number>>();
  private circles: Blocks | undefined;
  private floor = 0;

  constructor(private readonly graph: PartialGraph) {
    const { marks, targets } = graph;
    const listOf = (end: number): number => 2 * targets[end] + Number(graph.farMark(end) !== HEAD);
    this.rank = componentRanks(graph);
    this.isChordal = !marks.some((mark, end) => mark === TAIL && graph.farMark(end) === CIRCLE);
    this.entries = new Int32Array(marks.length);
    this.openEnd = new Int32Array(2 * graph.size);
    const starts = (this.starts = new Int32Array(2 * graph.size + 1));
    for (let end = 0; end < marks.length; end++) if (mayLeave(graph, end)) starts[listOf(end)]++;
    for (let list = 1; list < starts.length; list++) starts[list] += starts[list - 1];
    for (let end = 0; end < marks.length; end++)
      if (mayLeave(graph, end)) this.entries[--starts[listOf(end)]] = end;
  }

  /** Settles `a o-> c` for each a of `doubted`. */
  run(c: number, doubted: readonly number[]): void {
    const { graph, rank } = this;
    /** Those yet to be settled, each with the nodes by which it is known to lead to c. */
    const exitsOf = new Map<number, number[]>(doubted.map((a) => [a, []]));
    visited.reset(2 * graph.size);
    this.open = new Map();
    for (const a of doubted) this.flip(a);
    this.floor = doubted.reduce((least, a) => Math.min(least, rank[a]), graph.size);
    leading.reset(graph.marks.length);
    this.enter(c, -1);
    for (let next = 0; next < leading.size && exitsOf.size > 0; next++) {
      const end = leading.members[next];
      const a = graph.nodeAt(end);
      const b = graph.targets[end];
      let certain = graph.marks[end] === TAIL;
      const exits = exitsOf.get(a);
      if (exits !== undefined) {
        certain ||= exits.some((other) => !graph.blocks.has(b, other));
        exits.push(b);
        if (certain) {
          graph.marks[graph.end(a, c)] = TAIL;
          exitsOf.delete(a);
          this.flip(a);
        }
      }
      this.enter(a, certain ? -1 : b);
    }
  }

  /** Queues the edges into `node` that would force its edge to `next`, or all of them where that is -1. */
  private enter(node: number, next: number): void {
    this.scan(2 * node, next);
    // After an arrowhead an uncovered path is directed, so circles matter only where it starts.
    const words = this.open.get(this.rank[node]);
    if (words === undefined) return;
    if (this.isJoinedToAll(node, words)) this.enterFrom(words, node, next);
    else this.scan(2 * node + 1, next);
  }

  private flip(a: number): void {
    const words = this.open.get(this.rank[a]) ?? new Map<number, number>();
    this.open.set(this.rank[a], words.set(a >> 5, (words.get(a >> 5) ?? 0) ^ (1 << a)));
  }

  private scan(list: number, next: number): void {
    const { graph, entries, starts, openEnd, rank } = this;
    if (visited.add(list)) openEnd[list] = starts[list + 1];
    for (let i = openEnd[list] - 1; i >= starts[list]; i--) {
      const end = entries[i];
      const matters = rank[graph.nodeAt(end)] >= this.floor;
      if (matters && !this.forces(end, next)) continue;
      entries[i] = entries[--openEnd[list]];
      entries[openEnd[list]] = end;
      if (matters) leading.add(end);
    }
  }

  private forces(end: number, next: number): boolean {
    const from = this.graph.nodeAt(end);
    return next < 0 || (from !== next && !this.graph.blocks.has(next, from));
  }

  /** Whether a hub has `o-o` to all these doubted nodes. No longer path can then matter, which spares a scan of its edges. */
  private isJoinedToAll(node: number, words: ReadonlyMap<number, number>): boolean {
    const { starts } = this;
    if (!this.isChordal || starts[2 * node + 2] - starts[2 * node + 1] <= words.size) return false;
    const circles = (this.circles ??= circleBlocks(this.graph));
    for (const [word, bits] of words) if ((bits & ~circles.bitsWith(node, word)) !== 0) return false;
    return true;
  }

  /** Queues the edges from these nodes that `forces` would accept, 32 nodes at a time. */
  private enterFrom(words: ReadonlyMap<number, number>, node: number, next: number): void {
    const { graph } = this;
    for (const [word, all] of words) {
      for (
        let bits = next < 0 ? all : all & ~graph.blocks.bitsWith(next, word);
        bits !== 0;
        bits &= bits - 1
      ) {
        const a = 32 * word + lowestBit(bits);
        if (a !== node) leading.add(graph.end(a, node));
      }
    }
  }
}

/** The nodes that `o-o` joins to each node. */
function circleBlocks(graph: PartialGraph): Blocks {
  const offsets = new Int32Array(graph.size + 1);
  const targets = new Int32Array(graph.targets.length);
  for (let node = 0, length = 0; node < graph.size; offsets[++node] = length) {
    for (let end = graph.offsets[node]; end < graph.offsets[node + 1]; end++)
      if (graph.marks[end] === CIRCLE && graph.farMark(end) === CIRCLE)
        targets[length++] = graph.targets[end];
  }
  return new Blocks(offsets, targets, graph.size);
}
