import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import type { PathKind } from './path-rules';

/** The subwalks that keep a walk in a class from being a path of its kind, each as its first and last index. */
export const flaws = (marks: PartialGraph, kind: PathKind, nodes: readonly number[]): [number, number][] =>
  (kind === 'causal' ? backwardChords : unsettledTurns)(marks, nodes);

/** An arrowhead at a node says that it is no cause of the other end (Perković, Kalisch and Maathuis 2017). */
function backwardChords(graph: PartialGraph, nodes: readonly number[]): [number, number][] {
  const places = new Map(nodes.map((node, place) => [node, place]));
  return nodes.flatMap((node, place) =>
    graph
      .endsAt(node, (end) => graph.marks[end] === HEAD && (places.get(graph.targets[end]) ?? -1) > place)
      .map((end): [number, number] => [place, places.get(graph.targets[end])!]),
  );
}

/** The inner nodes that are not of definite status, so that they may be colliders in some members only. */
function unsettledTurns(graph: PartialGraph, nodes: readonly number[]): [number, number][] {
  const found: [number, number][] = [];
  for (let place = 1; place < nodes.length - 1; place++) {
    const [before, node, after] = nodes.slice(place - 1, place + 2);
    const sides = [before, after].map((other) => graph.marks[graph.end(node, other)]);
    if (sides.includes(CIRCLE) && !sides.includes(TAIL) && graph.adjacent(before, after))
      found.push([place - 1, place + 1]);
  }
  return found;
}
