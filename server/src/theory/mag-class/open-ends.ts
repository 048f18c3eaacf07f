import type { Blocks } from '../../graph/blocks';
import type { PartialGraph } from '../../graph/partial-graph';

/** For each node, the ends that a search is yet to take. Asking costs a word for each 32 that stay, so a hub is linear. */
export class OpenEnds {
  /** How many ends each node has at the start. */
  readonly counts: Int32Array;
  private readonly blocks: Blocks;
  /** By block: the ends at the start, and those that are left. */
  private readonly all: Int32Array;
  private readonly open: Int32Array;
  /** Each node's blocks that had an end at the start, up to `allEnd`. Those up to `openEnd` still have one. */
  private readonly order: Int32Array;
  private readonly allEnd: Int32Array;
  private readonly openEnd: Int32Array;

  constructor(graph: PartialGraph, include: (end: number) => boolean) {
    const { starts, bits, count } = (this.blocks = graph.blocks);
    this.counts = new Int32Array(graph.size);
    this.all = new Int32Array(count);
    this.order = new Int32Array(count);
    this.allEnd = starts.slice();
    for (let node = 0, end = 0; node < graph.size; node++) {
      for (let block = starts[node]; block < starts[node + 1]; block++) {
        for (let left = bits[block]; left !== 0; left &= left - 1) {
          if (!include(end++)) continue;
          this.all[block] |= left & -left;
          this.counts[node]++;
        }
        if (this.all[block] !== 0) this.order[this.allEnd[node]++] = block;
      }
    }
    this.open = this.all.slice();
    this.openEnd = this.allEnd.slice();
  }

  /** Gives a node back the ends that were taken. */
  reopen(node: number): void {
    const { order, open, all } = this;
    this.openEnd[node] = this.allEnd[node];
    for (let i = this.blocks.starts[node]; i < this.allEnd[node]; i++) open[order[i]] = all[order[i]];
  }

  /** Takes the ends at `node` that lead neither to `other` nor to a node adjacent to it, or all where `other` is -1. */
  takeApart(node: number, other: number, visit: (end: number) => void): void {
    const { blocks, order, open, openEnd } = this;
    for (let i = openEnd[node] - 1; i >= blocks.starts[node]; i--) {
      const block = order[i];
      let taken = open[block];
      if (other >= 0) {
        const beside = blocks.find(other, blocks.words[block]);
        if (beside >= 0) taken &= ~blocks.bits[beside];
        if (other >> 5 === blocks.words[block]) taken &= ~(1 << other);
      }
      if ((open[block] ^= taken) === 0) {
        order[i] = order[--openEnd[node]];
        order[openEnd[node]] = block;
      }
      for (; taken !== 0; taken &= taken - 1) visit(blocks.place(block, taken));
    }
  }
}
