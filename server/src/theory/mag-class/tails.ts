import { GraphBuilder } from '../../graph/builder';
import { CHILD, NEIGHBOUR } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { topologicalOrder } from '../../graph/order';
import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import { componentLabels } from '../../graph/reachability';
import type { Search } from '../../base/search';
import { OpenEnds } from './open-ends';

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
  const tails = new Map<number, number[]>();
  for (let a = 0; a < graph.size; a++) {
    const isDoubted = (end: number): boolean => marks[end] === CIRCLE && graph.farMark(end) === HEAD;
    let end = offsets[a];
    while (end < offsets[a + 1] && !isDoubted(end)) end++;
    if (end === offsets[a + 1]) continue;
    const exits = graph.endsAt(a, (each) => mayLeave(graph, each));
    const known = exits.filter((each) => marks[each] === TAIL);
    if (known.length === 0 && graph.leadToClique(exits)) continue;
    tails.set(
      a,
      known.map((each) => targets[each]),
    );
    for (const each of exits)
      if (isDoubted(each) && !doubts.get(targets[each])?.push(a)) doubts.set(targets[each], [a]);
  }
  // A tail found at one node can only help the nodes below it.
  for (const c of [...doubts.keys()].sort((x, y) => search.rank[x] - search.rank[y])) {
    parents.reset(graph.size);
    for (let end = offsets[c]; end < offsets[c + 1]; end++)
      if (marks[end] === HEAD && graph.farMark(end) === TAIL) parents.add(targets[end]);
    const left: number[] = [];
    for (const a of doubts.get(c)!.sort((x, y) => search.rank[y] - search.rank[x])) {
      if (tails.get(a)!.some(isParent)) {
        marks[graph.end(a, c)] = TAIL;
        parents.add(a);
      } else left.push(a);
    }
    if (left.length > 0) search.run(c, left);
    yield;
  }
}

const parents = new NodeSet();
const isParent = (node: number): boolean => parents.has(node);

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
const doubtedRanks = new NodeSet();
/** The ends of the edges that lead to c, as a queue. */
const leading = new NodeSet();

class TailSearch {
  readonly rank: Int32Array;
  /** The ends at which an edge may point into a node: those with an arrowhead, and the rest. */
  private readonly heads: OpenEnds;
  private readonly others: OpenEnds;
  /** Without `--o`, a path with no arrowhead and no covered node has no chord, as the `o-o` edges are chordal. */
  private readonly isChordal: boolean;
  /** The doubted nodes that are yet to be settled, each with the nodes by which it is known to lead to c. */
  private exitsOf = new Map<number, number[]>();
  private floor = 0;

  constructor(private readonly graph: PartialGraph) {
    const { marks, farEnds } = graph;
    this.rank = componentRanks(graph);
    this.isChordal = !marks.some((mark, end) => mark === TAIL && graph.farMark(end) === CIRCLE);
    this.heads = new OpenEnds(graph, (end) => marks[end] === HEAD && mayLeave(graph, farEnds[end]));
    this.others = new OpenEnds(graph, (end) => marks[end] !== HEAD && mayLeave(graph, farEnds[end]));
  }

  /** Settles `a o-> c` for each a of `doubted`. */
  run(c: number, doubted: readonly number[]): void {
    const { graph, rank } = this;
    const exitsOf = (this.exitsOf = new Map<number, number[]>(doubted.map((a) => [a, []])));
    visited.reset(2 * graph.size);
    doubtedRanks.reset(graph.size).addAll(doubted.map((a) => rank[a]));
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
        certain ||= exits.some((other) => !graph.adjacent(b, other));
        exits.push(b);
        if (certain) {
          graph.marks[graph.end(a, c)] = TAIL;
          exitsOf.delete(a);
        }
      }
      this.enter(a, certain ? -1 : b);
    }
  }

  /** Queues the edges into `node` that would force its edge to `next`, or all of them where that is -1. */
  private enter(node: number, next: number): void {
    this.scan(this.heads, node, next);
    // After an arrowhead an uncovered path is directed, so circles matter only where it starts.
    if (!doubtedRanks.has(this.rank[node])) return;
    const direct = this.directEntries(node);
    if (direct === undefined) this.scan(this.others, node, next);
    else for (const end of direct) if (this.forces(end, next)) leading.add(end);
  }

  private scan(ends: OpenEnds, node: number, next: number): void {
    if (visited.add(2 * node + Number(ends === this.heads))) ends.reopen(node);
    ends.takeApart(node, next, this.queue);
  }

  private readonly queue = (end: number): void => {
    if (this.rank[this.graph.targets[end]] >= this.floor) leading.add(this.graph.farEnds[end]);
  };

  private forces(end: number, next: number): boolean {
    const from = this.graph.nodeAt(end);
    return next < 0 || (from !== next && !this.graph.adjacent(from, next));
  }

  /** The `o-o` edges from the doubted nodes to a hub, if no longer path can matter. That spares a scan of its edges. */
  private directEntries(node: number): number[] | undefined {
    const { graph, exitsOf, rank } = this;
    if (!this.isChordal || this.others.counts[node] <= exitsOf.size) return undefined;
    const ends: number[] = [];
    for (const a of exitsOf.keys()) {
      if (a === node || rank[a] !== rank[node]) continue;
      const end = graph.end(a, node);
      if (end < 0 || graph.marks[end] !== CIRCLE || graph.farMark(end) !== CIRCLE) return undefined;
      ends.push(end);
    }
    return ends;
  }
}
