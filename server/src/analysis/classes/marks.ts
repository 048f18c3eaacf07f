import { GraphBuilder } from '../../graph/builder';
import { type MixedGraph, NEIGHBOUR } from '../../graph/mixed-graph';
import { CIRCLE, HEAD, type Mark, PartialGraph, TAIL } from '../../graph/partial-graph';
import type { DeclaredGraph, EdgeKind } from '../../model/model';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import type { NamedIGraph } from '../named-i-graph';
import { observedData } from '../views/view';

/** The marks of each kind of edge, at `from` and at `to`. */
export const MARKS: Readonly<Record<EdgeKind, readonly [Mark, Mark]>> = {
  '->': [TAIL, HEAD],
  '<->': [HEAD, HEAD],
  '--': [TAIL, TAIL],
  'o->': [CIRCLE, HEAD],
  'o-o': [CIRCLE, CIRCLE],
  'o--': [CIRCLE, TAIL],
};

/** By the mark at `from`, then at `to`. An edge that is written the other way round has none. */
const KINDS: (EdgeKind | undefined)[][] = [[], [], []];
for (const [kind, [near, far]] of Object.entries(MARKS)) KINDS[near][far] = kind as EdgeKind;

/** As in `a o-> b`. */
export function edgeText(named: NamedIGraph, a: number, atA: number, atB: number, b: number): string {
  const kind = KINDS[atA][atB];
  return kind ? `${named.text(a)} ${kind} ${named.text(b)}` : edgeText(named, b, atB, atA, a);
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
    [graph.marks[end], graph.marks[graph.farEnds[end]]] = MARKS[kind];
  }
  return graph;
}

/** The edges among the named nodes, so none at an ω node. */
function partialEdgeData(graph: PartialGraph, names: readonly string[]): EdgeData[] {
  const edges: EdgeData[] = [];
  for (let from = 0; from < names.length; from++) {
    for (let end = graph.offsets[from]; end < graph.offsets[from + 1]; end++) {
      const to = graph.targets[end];
      const kind = KINDS[graph.marks[end]][graph.farMark(end)];
      if (kind && to < names.length && (from < to || graph.marks[end] !== graph.farMark(end)))
        edges.push({ from: names[from], kind, to: names[to] });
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
