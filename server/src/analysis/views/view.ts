import { type MixedGraph, OBSERVED, positionsOf } from '../../graph/mixed-graph';
import type { DeclaredGraph, Family } from '../../model/model';
import type { GraphData } from '../../protocol/protocol';
import { edgeData, nodeData } from '../graph-data';
import type { None } from '../../base/none';

export type ViewResult =
  /** The notes say what the picture alone does not, such as the inducing path behind an added edge. */
  { readonly kind: 'graph'; readonly data: GraphData; readonly notes?: readonly string[] } | None;

/** The graph has no error, and the family fits it. The data is new each time, so a caller may hand it out. */
export type View = (graph: DeclaredGraph, family: Family, nodes?: readonly number[]) => ViewResult;

export const shown = (data: GraphData, notes: readonly string[]): ViewResult => ({
  kind: 'graph',
  data,
  notes,
});

/** A graph derived from a declared one and numbered like it, without its hidden nodes. */
export function observedData(
  declared: DeclaredGraph,
  kind: GraphData['kind'],
  derived: MixedGraph,
): GraphData {
  const { graph, names } = declared.structure;
  const nodes = positionsOf(graph.status, OBSERVED).map((node) => nodeData(declared, node));
  return { name: declared.name, kind, nodes, edges: edgeData(derived, names) };
}
