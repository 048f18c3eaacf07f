import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import type { Search } from '../../base/search';
import { orientSimplicial } from './simplicial';

/**
 * Applies rules R1 to R7 of Zhang (2008) to a graph that shows all its unshielded colliders, in place. Only circles
 * change. R4 needs the marks of a MAG of the class, and is left out without them.
 */
export const propagateMarks = (graph: PartialGraph, magMarks?: Uint8Array): Search<void> =>
  new Orientation(graph, magMarks).run();

/** About how many triangles are looked at between two pauses. */
const STEPS_BETWEEN_PAUSES = 20_000;

/** Some of each node's ends. */
class EndLists {
  readonly ends: Int32Array;
  /** A node's list starts where its ends do, and stops here. */
  readonly stops: Int32Array;

  constructor(private readonly graph: PartialGraph) {
    this.ends = new Int32Array(graph.marks.length);
    this.stops = graph.offsets.slice();
  }

  add(end: number): void {
    this.ends[this.stops[this.graph.nodeAt(end)]++] = end;
  }
}

class Orientation {
  /** One end of each edge that changed and is yet to be looked at. */
  private readonly changed: number[] = [];
  private readonly isChanged: Uint8Array;
  /** Each node's ends that R1, R6 and R7 have not reached, up to `unreachedEnd`. This keeps a hub linear. */
  private readonly unreached: Int32Array;
  private readonly unreachedEnd: Int32Array;
  /** 1 at the tail of `a -> c` where a path of colliders, all parents of c, leads into a from a node apart from c. */
  private readonly discriminates: Uint8Array;
  /** A rule needs the third edge of its triangle to be in one of these, so a dense graph has few triangles looked at. */
  private readonly mayGetHead: EndLists;
  private readonly heads: EndLists;
  private readonly spouses: EndLists;
  private readonly discriminating: EndLists;
  private steps = 0;

  constructor(
    private readonly graph: PartialGraph,
    private readonly magMarks: Uint8Array | undefined,
  ) {
    const { length } = graph.marks;
    this.isChanged = new Uint8Array(length);
    this.discriminates = new Uint8Array(length);
    this.unreached = new Int32Array(length);
    this.unreachedEnd = graph.offsets.slice(1);
    this.mayGetHead = new EndLists(graph);
    this.heads = new EndLists(graph);
    this.spouses = new EndLists(graph);
    this.discriminating = new EndLists(graph);
    for (let end = 0; end < length; end++) {
      this.unreached[end] = end;
      if (graph.marks[end] !== CIRCLE) this.touch(end);
      if (this.isOpenToHead(end) || this.isOpenToHead(graph.farEnds[end])) this.mayGetHead.add(end);
      if (graph.marks[end] === HEAD) this.heads.add(end);
      if (graph.marks[end] === HEAD && graph.farMark(end) === HEAD) this.spouses.add(end);
    }
  }

  /** No rule makes a circle or an unshielded collider, so R3 and R5 need one turn each. */
  *run(): Search<void> {
    while (!this.settle()) yield;
    for (let node = 0; node < this.graph.size; yield) node = this.orientIntoColliders(node);
    while (!this.settle()) yield;
    // R5. What no orientation reaches is the uncovered circle cycles, and what R6 and R7 would join to them.
    for (const end of orientSimplicial(this.graph.withMarks(), CIRCLE)) this.set(end, TAIL);
    while (!this.settle()) yield;
  }

  private set(end: number, mark: number): void {
    if (this.graph.marks[end] !== CIRCLE) return;
    this.graph.marks[end] = mark;
    this.touch(end);
    if (mark !== HEAD) return;
    this.heads.add(end);
    if (this.graph.farMark(end) !== HEAD) return;
    this.spouses.add(end);
    this.spouses.add(this.graph.farEnds[end]);
  }

  private setDiscriminates(end: number): void {
    if (this.discriminates[end]) return;
    this.discriminates[end] = 1;
    this.discriminating.add(end);
    this.touch(end);
  }

  /** The rules are sound, so they put no arrowhead where the MAG has a tail. */
  private isOpenToHead(end: number): boolean {
    return this.graph.marks[end] === CIRCLE && this.magMarks?.[end] !== TAIL;
  }

  private touch(end: number): void {
    const first = Math.min(end, this.graph.farEnds[end]);
    if (!this.isChanged[first]) this.changed.push(first);
    this.isChanged[first] = 1;
  }

  /** Returns whether it is done. */
  private settle(): boolean {
    const { graph, changed } = this;
    for (this.steps = 0; changed.length > 0 && this.steps < STEPS_BETWEEN_PAUSES; this.steps++) {
      const end = changed.pop()!;
      this.isChanged[end] = 0;
      this.revisit(end);
      this.revisit(graph.farEnds[end]);
    }
    return changed.length === 0;
  }

  /** Applies the rules in which the edge has changed, and the third edge that is looked up meets it at this end. */
  private revisit(end: number): void {
    const { marks } = this.graph;
    this.orientAway(end);
    this.forTriangles(end, this.mayGetHead);
    if (this.magMarks === undefined) return;
    if (this.discriminates[end]) this.forTriangles(end, this.heads);
    else if (marks[end] === TAIL) this.forTriangles(end, this.spouses);
    if (marks[end] === HEAD) this.forTriangles(end, this.discriminating);
  }

  /** The triangles on the edge ab whose edge ac is in the list. If b has fewer edges than that, it takes all. */
  private forTriangles(ab: number, { ends, stops }: EndLists): void {
    const { graph } = this;
    const [a, b] = [graph.nodeAt(ab), graph.targets[ab]];
    const count = stops[a] - graph.offsets[a];
    this.steps += Math.min(count, graph.degree(b));
    if (count > graph.degree(b)) return graph.forEachTriangle(ab, (ac, bc) => this.orientAround(ab, bc, ac));
    for (let i = graph.offsets[a]; i < stops[a]; i++) {
      const bc = graph.end(b, graph.targets[ends[i]]);
      if (bc >= 0) this.orientAround(ab, bc, ends[i]);
    }
  }

  private orientAround(ab: number, bc: number, ac: number): void {
    const { farEnds } = this.graph;
    this.orientTriangle(ab, bc, ac);
    this.orientTriangle(farEnds[bc], farEnds[ab], farEnds[ac]);
    this.orientTriangle(ac, farEnds[bc], ab);
    this.orientTriangle(farEnds[ac], ab, farEnds[bc]);
  }

  private cost(end: number): number {
    const { graph } = this;
    return Math.min(graph.degree(graph.nodeAt(end)), graph.degree(graph.targets[end]));
  }

  /** R1 after `a *-> b`, R6 after `a -- b` and R7 after `a --o b`, where `ba` is the end at b. */
  private orientAway(ba: number): void {
    const { graph, unreached, unreachedEnd } = this;
    const { marks, targets } = graph;
    const mark = marks[ba];
    if (mark !== HEAD && graph.farMark(ba) !== TAIL) return;
    const a = targets[ba];
    const b = graph.nodeAt(ba);
    for (let i = unreachedEnd[b] - 1; i >= graph.offsets[b]; i--) {
      const bc = unreached[i];
      if (marks[bc] !== HEAD && mark !== TAIL && (bc === ba || graph.adjacent(a, targets[bc]))) continue;
      unreached[i] = unreached[--unreachedEnd[b]];
      this.set(bc, TAIL);
      if (mark !== HEAD || marks[bc] === HEAD) continue;
      this.set(graph.farEnds[bc], HEAD);
      this.setDiscriminates(bc);
    }
  }

  /** R2 and R4. `ab` is the end at a of its edge with b, and so on. */
  private orientTriangle(ab: number, bc: number, ac: number): void {
    const { discriminates, magMarks } = this;
    const { marks, farEnds } = this.graph;
    const intoB = marks[farEnds[ab]] === HEAD;
    if (intoB && marks[farEnds[bc]] === HEAD && (marks[ab] === TAIL || marks[bc] === TAIL))
      this.set(farEnds[ac], HEAD);
    if (magMarks === undefined || !discriminates[ac] || marks[ab] !== HEAD) return;
    if (marks[bc] === CIRCLE) {
      this.set(bc, magMarks[bc]);
      this.set(farEnds[bc], HEAD);
      if (magMarks[bc] === HEAD) this.set(farEnds[ab], HEAD);
    }
    if (intoB && marks[bc] === TAIL) this.setDiscriminates(bc);
  }

  /**
   * R3: `d *-o b` gets an arrowhead where d is a non-collider between the two sides of a collider at b. It starts at
   * `b`, and returns where to go on.
   */
  private orientIntoColliders(b: number): number {
    const { graph } = this;
    const { marks } = graph;
    const sides: number[] = [];
    const collect = (ba: number, da: number): void => {
      if (marks[ba] === HEAD && marks[da] === CIRCLE) sides.push(ba);
    };
    for (let steps = 0; b < graph.size && steps < STEPS_BETWEEN_PAUSES; b++) {
      let heads = 0;
      for (let end = graph.offsets[b]; end < graph.offsets[b + 1]; end++) if (marks[end] === HEAD) heads++;
      for (let bd = graph.offsets[b]; heads > 1 && bd < graph.offsets[b + 1]; bd++) {
        if (!this.isOpenToHead(bd)) continue;
        steps += this.cost(bd);
        sides.length = 0;
        graph.forEachTriangle(bd, collect);
        if (!graph.leadToClique(sides)) this.set(bd, HEAD);
      }
    }
    return b;
  }
}
