import { GraphBuilder } from '../../graph/builder';
import { type MixedGraph, NEIGHBOUR } from '../../graph/mixed-graph';
import { CIRCLE, HEAD, type Mark, PartialGraph, TAIL } from '../../graph/partial-graph';
import type { DeclaredGraph } from '../../model/model';
import { type EdgeKind, edgeWithMarks, END_MARKS, type EndMark } from '../../protocol/edges';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import type { NamedIGraph } from '../named-i-graph';
import { observedData } from '../views/view';

const NUMBERS: Record<EndMark, Mark> = { circle: CIRCLE, tail: TAIL, arrow: HEAD };
const WORDS = Object.keys(NUMBERS) as EndMark[];

/** The marks of a kind of edge, at `from` and at `to`. */
export const marksOf = (kind: EdgeKind): [Mark, Mark] => [
  NUMBERS[END_MARKS[kind][0]],
  NUMBERS[END_MARKS[kind][1]],
];

/** As in `a o-> b`. */
export function edgeText(named: NamedIGraph, a: number, atA: number, atB: number, b: number): string {
  const { from, kind, to } = edgeWithMarks(a, WORDS[atA], WORDS[atB], b);
  return `${named.text(from)} ${kind} ${named.text(to)}`;
}

export const edgeTextAt = (named: NamedIGraph, graph: PartialGraph, end: number): string =>
  edgeText(named, graph.nodeAt(end), graph.marks[end], graph.farMark(end), graph.targets[end]);

/** A `--` for each pair that the block joins, by an edge with a circle too. */
export function skeletonOf({ structure, edges }: DeclaredGraph): MixedGraph {
  const builder = new GraphBuilder(edges.length);
  for (const { from, to } of edges) builder.add(from, NEIGHBOUR, to);
  return builder.build(structure.graph.status);
}

/** The marks of a block. Of two edges on one pair, the first counts. */
export function writtenMarks(declared: DeclaredGraph): PartialGraph {
  const graph = PartialGraph.of(skeletonOf(declared));
  for (const { from, kind, to } of declared.edges.toReversed()) {
    const end = graph.end(from, to);
    [graph.marks[end], graph.marks[graph.farEnds[end]]] = marksOf(kind);
  }
  return graph;
}

/** The edges among the named nodes, so none at an ω node. */
function partialEdgeData(graph: PartialGraph, names: readonly string[]): EdgeData[] {
  const edges: EdgeData[] = [];
  for (let from = 0; from < names.length; from++) {
    for (let end = graph.offsets[from]; end < graph.offsets[from + 1]; end++) {
      const to = graph.targets[end];
      const [near, far] = [graph.marks[end], graph.farMark(end)];
      // Each edge is written once, from its circle or its tail.
      if (to < names.length && (near < far || (near === far && from < to)))
        edges.push(edgeWithMarks(names[from], WORDS[near], WORDS[far], names[to]));
    }
  }
  return edges;
}

/** Turns graphs that are numbered like a declared one into data, without hidden and ω nodes. */
export function partialData(
  declared: DeclaredGraph,
  kind: GraphData['kind'],
): (graph: PartialGraph) => GraphData {
  const { graph, names } = declared.structure;
  const edgeless = observedData(declared, kind, new GraphBuilder().build(graph.status));
  return (partial) => ({ ...edgeless, edges: partialEdgeData(partial, names) });
}
