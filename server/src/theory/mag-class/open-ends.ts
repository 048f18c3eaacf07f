import type { Blocks } from '../../graph/blocks';
import type { PartialGraph } from '../../graph/partial-graph';

/** For each node, the ends that a search is yet to take. Asking costs a word for each 32 that stay, so a hub is linear. */
export class OpenEnds {
  private readonly blocks: Blocks;
  /** By block: the ends that are left. */
  private readonly open: Int32Array;
  /** Each node's blocks that still have an end, up to `openEnd`. */
  private readonly order: Int32Array;
  private readonly openEnd: Int32Array;

  /** `included` is 1 for each end to start with. */
  constructor(graph: PartialGraph, included: Uint8Array) {
    const { starts, bits, count } = (this.blocks = graph.blocks);
    const open = (this.open = new Int32Array(count));
    this.order = new Int32Array(count);
    this.openEnd = starts.slice();
    for (let node = 0, end = 0; node < graph.size; node++) {
      for (let block = starts[node]; block < starts[node + 1]; block++) {
        for (let left = bits[block]; left !== 0; left &= left - 1)
          if (included[end++]) open[block] |= left & -left;
        if (open[block] !== 0) this.order[this.openEnd[node]++] = block;
      }
    }
  }

  /** Takes the ends at `node` that lead neither to `other` nor to a node adjacent to it, or all where `other` is -1. */
  takeApart(node: number, other: number, visit: (end: number) => void): void {
    const { blocks, order, open, openEnd } = this;
    for (let i = openEnd[node] - 1; i >= blocks.starts[node]; i--) {
      const block = order[i];
      let taken = open[block];
      if (other >= 0) taken &= ~blocks.bitsWith(other, blocks.words[block]);
      if ((open[block] ^= taken) === 0) order[i] = order[--openEnd[node]];
      for (; taken !== 0; taken &= taken - 1) visit(blocks.place(block, taken));
    }
  }
}
