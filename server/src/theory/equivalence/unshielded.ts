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

/**
 * A function that gives a parent or spouse of a node that is neither `end` nor adjacent to it, or -1.
 * It is valid until the next call.
 */
export function unshieldedPartners(mag: MixedGraph, end: number): (node: number) => number {
  const { members, size } = markNearby(mag, end);
  let blocks: Blocks | undefined;
  let nearbyBits: Int32Array | undefined;
  /** Reads 32 nodes at a time, which keeps a dense graph from taking cubic time. */
  const afterRun = (list: number): number => {
    if (nearbyBits === undefined) {
      nearbyBits = new Int32Array((mag.size >> 5) + 1);
      for (let i = 0; i < size; i++) nearbyBits[members[i] >> 5] |= 1 << members[i];
    }
    const { starts, words, bits } = (blocks ??= blocksOf(mag));
    for (let block = starts[list]; block < starts[list + 1]; block++) {
      const apart = bits[block] & ~nearbyBits[words[block]];
      if (apart !== 0) return 32 * words[block] + lowestBit(apart);
    }
    return -1;
  };
  const { offsets, targets } = mag;
  const firstApart = (list: number): number => {
    for (let i = offsets[list]; i < offsets[list + 1]; i++) {
      if (!nearby.has(targets[i])) return targets[i];
      if (i === offsets[list] + LONG_RUN) return afterRun(list);
    }
    return -1;
  };
  return (node) => {
    const parent = firstApart(4 * node + PARENT);
    return parent >= 0 ? parent : firstApart(4 * node + SPOUSE);
  };
}
