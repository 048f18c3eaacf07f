import { HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';

/**
 * Orients the edges that have `mark` at both ends, with no cycle and no unshielded collider, by making a sink of one
 * node after another whose remaining neighbours are all adjacent. Nodes from `firstSource` on never become sinks.
 * Returns both ends of each edge that is left as it was: none, exactly when such an orientation exists.
 */
export function orientSimplicial(graph: PartialGraph, mark: number, firstSource = graph.size): number[] {
  const { offsets, targets, farEnds, marks } = graph;
  const isLeft = (end: number): boolean => marks[end] === mark && marks[farEnds[end]] === mark;
  // Each node's test resumes where it stopped: the ends before `next` that are left lead to a clique.
  const next = offsets.slice();
  const clique = new Int32Array(targets.length);
  const cliqueEnd = offsets.slice();
  // The last sink's neighbours are all adjacent. Testing them again would make one large clique cubic.
  const parentOf = new Int32Array(graph.size).fill(-1);
  let lastSink = graph.size;

  const isSimplicial = (node: number): boolean => {
    let isKnown = cliqueEnd[node] === offsets[node];
    for (; next[node] < offsets[node + 1]; next[node]++) {
      const end = next[node];
      if (!isLeft(end)) continue;
      isKnown &&= parentOf[targets[end]] === lastSink;
      for (let i = cliqueEnd[node] - 1; !isKnown && i >= offsets[node]; i--) {
        if (!isLeft(clique[i])) clique[i] = clique[--cliqueEnd[node]];
        else if (!graph.adjacent(targets[end], targets[clique[i]])) return false;
      }
      clique[cliqueEnd[node]++] = end;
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
