import { CHILD, type MixedGraph } from '../../graph/mixed-graph';
import { CIRCLE, HEAD, PartialGraph, TAIL } from '../../graph/partial-graph';
import { classOf } from '../dag-class/essential';
import { isArrow } from './amenability';

/**
 * The arrows shared by all the DAGs that fit a partially directed graph, of which `member` is one, with circles on
 * the other edges (Meek 1995). It starts from the member's CPDAG, where the third rule has done all that it can.
 */
export function maximallyOriented(written: MixedGraph, member: MixedGraph): PartialGraph {
  const graph = PartialGraph.of(member);
  const { marks, targets, farEnds } = graph;
  const { component } = classOf(member);
  const fresh: number[] = [];
  for (let end = 0; end < marks.length; end++) {
    const [from, to] = [graph.nodeAt(end), targets[end]];
    if (marks[end] !== TAIL || component[from] !== component[to]) continue;
    if (written.has(from, CHILD, to)) fresh.push(end);
    else marks[end] = marks[farEnds[end]] = CIRCLE;
  }
  const orient = (end: number): void => {
    if (end < 0 || marks[end] !== CIRCLE) return;
    marks[end] = TAIL;
    marks[farEnds[end]] = HEAD;
    fresh.push(end);
  };
  for (const end of fresh) {
    const [a, b] = [graph.nodeAt(end), targets[end]];
    const onwards = graph.endsAt(b, (each) => targets[each] !== a && !graph.adjacent(a, targets[each]));
    onwards.forEach(orient);
    const children = onwards.filter((each) => isArrow(graph, each)).map((each) => targets[each]);
    graph.forEachTriangle(end, (fromA, fromB) => {
      const third = targets[fromA];
      if (isArrow(graph, fromB)) orient(fromA);
      if (isArrow(graph, farEnds[fromA])) orient(farEnds[fromB]);
      // The fourth rule, with a -> b as the first of its two arrows, and then as the second.
      for (const child of children) orient(graph.end(third, child));
      const isFarParent = (each: number): boolean =>
        marks[each] === HEAD && !graph.adjacent(targets[each], b) && graph.adjacent(targets[each], third);
      if (marks[fromB] === CIRCLE && graph.endsAt(a, isFarParent).length > 0) orient(farEnds[fromB]);
    });
  }
  return graph;
}
