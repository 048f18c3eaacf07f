import type { Blocks } from '../../graph/blocks';
import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import type { Search } from '../../base/search';
import { OpenEnds } from './open-ends';
import { orientSimplicial } from './simplicial';

/**
 * Applies rules R1 to R7 of Zhang (2008) to a graph that shows all its unshielded colliders, in place. Only circles
 * change. R4 needs the marks of a MAG of the class, and is left out without them.
 */
export const propagateMarks = (graph: PartialGraph, magMarks?: Uint8Array): Search<void> =>
  new Orientation(graph, magMarks).run();

/** About how many blocks of triangles are looked at between two pauses. */
const STEPS_BETWEEN_PAUSES = 20_000;

// The rules on triangles run on the 32 edges of a block at once. A block has 8 words of `facts`: 4 for its near ends,
// and 4 for its far ends. Each 4 are a "side", with a word at TAIL, at HEAD and at DISCRIMINATES.
const FAR = 4;
/** The tail of `a -> c` where a path of colliders, all parents of c, leads into a from a node apart from c. */
const DISCRIMINATES = 3;

class Orientation {
  /** One end of each edge that changed and is yet to be looked at. */
  private readonly changed: number[] = [];
  private readonly isChanged: Uint8Array;
  /** The ends that R1, R6 and R7 have not reached. */
  private readonly unreached: OpenEnds;
  private readonly blocks: Blocks;
  /** The near side of each end's block. */
  private readonly sides: Int32Array;
  private readonly facts: Int32Array;
  /** The edge that is being looked at, and the side of an extra block that holds 32 copies of it. */
  private edge = 0;
  private readonly edgeSide: number;

  constructor(
    private readonly graph: PartialGraph,
    private readonly magMarks: Uint8Array | undefined,
  ) {
    const { marks } = graph;
    const blocks = (this.blocks = graph.blocks);
    this.isChanged = new Uint8Array(marks.length);
    this.edgeSide = 8 * blocks.count;
    this.facts = new Int32Array(this.edgeSide + 8);
    this.sides = new Int32Array(marks.length);
    for (let block = 0, end = 0; block < blocks.count; block++)
      for (let left = blocks.bits[block]; left !== 0; left &= left - 1) this.sides[end++] = 8 * block;
    const headless = new Uint8Array(marks.length);
    for (let end = 0; end < marks.length; end++) {
      if (marks[end] !== CIRCLE) this.record(end, marks[end]);
      if (marks[end] !== HEAD) headless[end] = 1;
    }
    this.unreached = new OpenEnds(graph, headless);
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
    this.record(end, mark);
  }

  private record(end: number, fact: number): void {
    const { facts, sides } = this;
    const { farEnds, targets } = this.graph;
    const far = farEnds[end];
    facts[sides[end] + fact] |= 1 << targets[end];
    facts[sides[far] + FAR + fact] |= 1 << targets[far];
    const first = Math.min(end, far);
    if (!this.isChanged[first]) this.changed.push(first);
    this.isChanged[first] = 1;
  }

  /** Returns whether it is done. */
  private settle(): boolean {
    const { graph, changed } = this;
    const { farEnds } = graph;
    for (let steps = 0; changed.length > 0 && steps < STEPS_BETWEEN_PAUSES;) {
      const ab = changed.pop()!;
      this.isChanged[ab] = 0;
      this.orientAway(ab);
      this.orientAway(farEnds[ab]);
      steps += this.forEachBlock(ab, this.orientTriangles);
    }
    return changed.length === 0;
  }

  /**
   * Visits the sides that lead from an edge's near and far node to the third nodes of its triangles, with the bits of
   * those nodes. Returns the steps taken.
   */
  private forEachBlock(end: number, visit: (near: number, far: number, thirds: number) => void): number {
    const { blocks, graph } = this;
    const near = graph.nodeAt(end);
    const far = graph.targets[end];
    const fewer = blocks.length(near) <= blocks.length(far) ? near : far;
    this.edge = -1;
    for (let one = blocks.starts[fewer]; one < blocks.starts[fewer + 1]; one++) {
      const other = blocks.find(near + far - fewer, blocks.words[one]);
      const thirds = other < 0 ? 0 : blocks.bits[one] & blocks.bits[other];
      if (thirds === 0) continue;
      if (this.edge < 0) this.lookAt(end);
      if (fewer === near) visit(8 * one, 8 * other, thirds);
      else visit(8 * other, 8 * one, thirds);
    }
    return blocks.length(fewer);
  }

  private lookAt(end: number): void {
    const { facts, edgeSide } = this;
    this.edge = end;
    for (let i = 0; i < 8; i++)
      facts[edgeSide + i] = -((facts[this.sides[end] + i] >>> this.graph.targets[end]) & 1);
  }

  /** The end on a side for the lowest of these third nodes. */
  private endAt(side: number, thirds: number): number {
    const near = side >= this.edgeSide ? this.edge : this.blocks.place(side >> 3, thirds);
    return side & FAR ? this.graph.farEnds[near] : near;
  }

  private circles(side: number): number {
    return ~(this.facts[side + TAIL] | this.facts[side + HEAD]);
  }

  /** R1 after `a *-> b`, R6 after `a -- b` and R7 after `a --o b`, where `ba` is the end at b. */
  private orientAway(ba: number): void {
    const { graph } = this;
    const mark = graph.marks[ba];
    if (mark !== HEAD && graph.farMark(ba) !== TAIL) return;
    const apartFrom = mark === TAIL ? -1 : graph.targets[ba];
    this.unreached.takeApart(graph.nodeAt(ba), apartFrom, mark === HEAD ? this.setArrow : this.setTail);
  }

  private readonly setTail = (end: number): void => this.set(end, TAIL);

  private readonly setArrow = (end: number): void => {
    if (this.graph.marks[end] === HEAD) return;
    this.set(end, TAIL);
    this.set(this.graph.farEnds[end], HEAD);
    this.record(end, DISCRIMINATES);
  };

  private readonly orientTriangles = (ac: number, bc: number, thirds: number): void => {
    const ab = this.edgeSide;
    this.orientInOrder(ab, bc, ac, thirds);
    this.orientInOrder(ab ^ FAR, ac, bc, thirds);
    this.orientInOrder(ac, bc ^ FAR, ab, thirds);
    this.orientInOrder(ac ^ FAR, ab, bc ^ FAR, thirds);
    this.orientInOrder(bc, ac ^ FAR, ab ^ FAR, thirds);
    this.orientInOrder(bc ^ FAR, ab ^ FAR, ac ^ FAR, thirds);
  };

  /** R2 and R4. `ab` is the side at a of its edges with b, and so on. */
  private orientInOrder(ab: number, bc: number, ac: number, thirds: number): void {
    const { facts, magMarks } = this;
    for (; ; this.lookAt(this.edge)) {
      const intoB = thirds & facts[(ab ^ FAR) + HEAD];
      const tails = facts[ab + TAIL] | facts[bc + TAIL];
      const intoC = intoB & facts[(bc ^ FAR) + HEAD] & tails & this.circles(ac ^ FAR);
      if (intoC !== 0) {
        this.set(this.endAt(ac ^ FAR, intoC), HEAD);
        continue;
      }
      const onPath = thirds & facts[ac + DISCRIMINATES] & facts[ab + HEAD];
      if (onPath === 0 || magMarks === undefined) return;
      const discriminated = onPath & this.circles(bc);
      const further = onPath & intoB & facts[bc + TAIL] & ~facts[bc + DISCRIMINATES];
      if (discriminated !== 0) {
        const end = this.endAt(bc, discriminated);
        this.set(end, magMarks[end]);
        this.set(this.graph.farEnds[end], HEAD);
        if (magMarks[end] === HEAD) this.set(this.endAt(ab ^ FAR, discriminated), HEAD);
      } else if (further !== 0) this.record(this.endAt(bc, further), DISCRIMINATES);
      else return;
    }
  }

  /**
   * R3: `d *-o b` gets an arrowhead where d is a non-collider between the two sides of a collider at b. It starts at
   * `b`, and returns where to go on.
   */
  private orientIntoColliders(b: number): number {
    const { graph } = this;
    const { marks } = graph;
    const arms: number[] = [];
    const collect = (ba: number, da: number, thirds: number): void => {
      for (let left = thirds & this.facts[ba + HEAD] & this.circles(da); left !== 0; left &= left - 1)
        arms.push(this.endAt(ba, left));
    };
    for (let steps = 0; b < graph.size && steps < STEPS_BETWEEN_PAUSES; b++) {
      let heads = 0;
      for (let end = graph.offsets[b]; end < graph.offsets[b + 1]; end++) if (marks[end] === HEAD) heads++;
      for (let bd = graph.offsets[b]; heads > 1 && bd < graph.offsets[b + 1]; bd++) {
        if (marks[bd] !== CIRCLE) continue;
        arms.length = 0;
        steps += this.forEachBlock(bd, collect) + arms.length;
        if (!graph.leadToClique(arms)) this.set(bd, HEAD);
      }
    }
    return b;
  }
}
