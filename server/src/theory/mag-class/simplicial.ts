import { HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';

/**
 * Orients the edges that have `mark` at both ends, with no cycle and no unshielded collider, by making a sink of one
 * node after another whose remaining neighbours are all adjacent. Nodes from `firstSource` on never become sinks.
 * Returns both ends of each edge that is left as it was: none, exactly when such an orientation exists.
 */
export function orientSimplicial(graph: PartialGraph, mark: number, firstSource = graph.size): number[] {
  const { offsets, targets, farEnds, marks, blocks } = graph;
  const isLeft = (end: number): boolean => marks[end] === mark && marks[farEnds[end]] === mark;
  // Each node's test resumes where it stopped: the ends before `next` that are left lead to a clique.
  const next = offsets.slice();
  // Its members as bits by block, and each node's blocks that have had any, up to `cliqueEnd`.
  const members = new Int32Array(blocks.count);
  const isListed = new Uint8Array(blocks.count);
  const clique = new Int32Array(blocks.count);
  const cliqueEnd = blocks.starts.slice();
  // The last sink's neighbours are all adjacent. Testing them again would make one large clique cubic.
  const parentOf = new Int32Array(graph.size).fill(-1);
  let lastSink = graph.size;

  const joinsClique = (node: number, other: number): boolean => {
    for (let i = cliqueEnd[node] - 1; i >= blocks.starts[node]; i--) {
      const block = clique[i];
      if (members[block] === 0) {
        isListed[block] = 0;
        clique[i] = clique[--cliqueEnd[node]];
      } else if ((members[block] & ~blocks.bitsWith(other, blocks.words[block])) !== 0) return false;
    }
    return true;
  };

  const isSimplicial = (node: number): boolean => {
    let isKnown = cliqueEnd[node] === blocks.starts[node];
    for (; next[node] < offsets[node + 1]; next[node]++) {
      if (!isLeft(next[node])) continue;
      const other = targets[next[node]];
      isKnown &&= parentOf[other] === lastSink;
      if (!isKnown && !joinsClique(node, other)) return false;
      const block = blocks.find(node, other >> 5);
      members[block] |= 1 << other;
      if (!isListed[block]) clique[cliqueEnd[node]++] = block;
      isListed[block] = 1;
    }
    return true;
  };

  const waiting = new Uint8Array(graph.size);
  const stack: number[] = [];
  for (let node = 0; node < firstSource; node++) stack.push(node);
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    if (!isSimplicial(node)) {
      waiting[node] = 1;
      continue;
    }
    lastSink = node;
    for (let end = offsets[node]; end < offsets[node + 1]; end++) {
      if (!isLeft(end)) continue;
      parentOf[targets[end]] = node;
      members[blocks.find(targets[end], node >> 5)] &= ~(1 << node);
      marks[end] = HEAD;
      marks[farEnds[end]] = TAIL;
      if (waiting[targets[end]]) stack.push(targets[end]);
      waiting[targets[end]] = 0;
    }
  }
  const left: number[] = [];
  for (let end = 0; end < marks.length; end++) if (isLeft(end)) left.push(end);
  return left;
}
