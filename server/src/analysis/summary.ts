import { memo } from '../base/memo';
import type { MixedGraph } from '../graph/mixed-graph';
import { isAcyclic } from '../graph/order';
import type { DeclaredGraph } from '../model/model';
import { isAncestral } from '../theory/kinds/ancestral';
import { isRibbonless } from '../theory/kinds/ribbon';

interface GraphSummary {
  /** The narrowest class that it is in, such as `DAG` or `ancestral graph`. */
  readonly className: string;
  readonly nodes: number;
  readonly edges: number;
}

const classNameOf = memo((graph: MixedGraph): string => {
  if (!isAcyclic(graph)) return 'cyclic graph';
  if (!graph.hasUndirected && !graph.hasBidirected) return 'DAG';
  if (isAncestral(graph)) return 'ancestral graph';
  if (!graph.hasUndirected) return 'ADMG';
  return isRibbonless(graph) ? 'ribbonless graph' : 'mixed graph with a ribbon';
});

/** It has a `--` edge that a reader might take for "not oriented". */
export const readsUndirectedAsSelection = ({ kind, structure }: DeclaredGraph): boolean =>
  kind === 'graph' && structure.graph.hasUndirected;

export function summarise(declared: DeclaredGraph): GraphSummary {
  const { graph } = declared.structure;
  return {
    className:
      declared.kind === 'graph' || declared.kind === 'lmg' ? classNameOf(graph) : declared.kind.toUpperCase(),
    nodes: graph.size,
    edges: declared.kind === 'pag' ? declared.edges.length : graph.edgeCount,
  };
}
