import { memo } from '../../base/memo';
import { Blocks, lowestBit } from '../../graph/blocks';
import { CHILD, type MixedGraph, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';

const nearby = new NodeSet();
const blocksOf = memo((graph: MixedGraph) => new Blocks(graph.offsets, graph.targets, graph.size));

/** A sparse graph hardly ever has this many nearby nodes in a row, and so is spared its blocks. */
const LONG_RUN = 8;

/** The node and those adjacent to it. The set is scratch space. */
export function markNearby(graph: MixedGraph, node: number): NodeSet {
  nearby.reset(graph.size).add(node);
  for (let i = graph.start(node, CHILD); i < graph.end(node, SPOUSE); i++) nearby.add(graph.targets[i]);
  return nearby;
}

/** The nodes that form a v-structure with `end`. It is valid until the next is made, or `markNearby` is called. */
export class UnshieldedPartners {
  private nearbyBits: Int32Array | undefined;
  private blocks: Blocks | undefined;

  constructor(
    private readonly mag: MixedGraph,
    end: number,
  ) {
    markNearby(mag, end);
  }

  /** A parent or spouse of the node that is neither `end` nor adjacent to it, or -1. */
  at(node: number): number {
    const parent = this.firstApart(4 * node + PARENT);
    return parent >= 0 ? parent : this.firstApart(4 * node + SPOUSE);
  }

  private firstApart(list: number): number {
    const { offsets, targets } = this.mag;
    for (let i = offsets[list]; i < offsets[list + 1]; i++) {
      if (!nearby.has(targets[i])) return targets[i];
      if (i === offsets[list] + LONG_RUN) return this.afterRun(list);
    }
    return -1;
  }

  /** Reads 32 nodes at a time, which keeps a dense graph from taking cubic time. */
  private afterRun(list: number): number {
    if (this.nearbyBits === undefined) {
      const { members, size } = nearby;
      this.nearbyBits = new Int32Array((this.mag.size >> 5) + 1);
      for (let i = 0; i < size; i++) this.nearbyBits[members[i] >> 5] |= 1 << members[i];
    }
    const { nearbyBits } = this;
    const { starts, words, bits } = (this.blocks ??= blocksOf(this.mag));
    for (let block = starts[list]; block < starts[list + 1]; block++) {
      const apart = bits[block] & ~nearbyBits[words[block]];
      if (apart !== 0) return 32 * words[block] + lowestBit(apart);
    }
    return -1;
  }
}
