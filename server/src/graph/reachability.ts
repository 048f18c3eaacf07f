import { memo } from '../base/memo';
import { CHILD, type MixedGraph, NEIGHBOUR, type Nodes, PARENT, type Relation, SPOUSE } from './mixed-graph';
import { NodeSet } from './node-set';

const reached = new NodeSet();

function closure(graph: MixedGraph, nodes: Nodes, first: Relation, last: Relation = first): number[] {
  return reached.reset(graph.size).addAll(nodes).close(graph, first, last).toArray();
}

/** A node is its own ancestor, descendant and anterior, and is in its own district. */
export const ancestors = (graph: MixedGraph, nodes: Nodes): number[] => closure(graph, nodes, PARENT);

export const descendants = (graph: MixedGraph, nodes: Nodes): number[] => closure(graph, nodes, CHILD);

export const district = (graph: MixedGraph, nodes: Nodes): number[] => closure(graph, nodes, SPOUSE);

/** The nodes with a path `-- … -- -> … ->` to one of `nodes` (appendix A.1). */
export const anteriors = (graph: MixedGraph, nodes: Nodes): number[] =>
  closure(graph, ancestors(graph, nodes), NEIGHBOUR);

/** 1 for each ancestor of `nodes`, 0 for the rest. */
export function ancestorMask(graph: MixedGraph, nodes: Nodes): Uint8Array {
  const mask = new Uint8Array(graph.size);
  reached.reset(graph.size).addAll(nodes).close(graph, PARENT);
  for (let i = 0; i < reached.size; i++) mask[reached.members[i]] = 1;
  return mask;
}

/** For each node, the lowest node that it reaches by the relations `first..last`, which must be symmetric. */
export function componentLabels(graph: MixedGraph, first: Relation, last: Relation = first): Int32Array {
  const labels = new Int32Array(graph.size).fill(-1);
  for (let node = 0; node < graph.size; node++) {
    if (labels[node] >= 0) continue;
    labels[node] = node;
    if (graph.degree(node, first, last) === 0) continue;
    reached.reset(graph.size).add(node);
    reached.close(graph, first, last);
    for (let i = 1; i < reached.size; i++) labels[reached.members[i]] = node;
  }
  return labels;
}

/** For each node, the lowest in its district. The array is shared, and must not be written to. */
export const districtLabels = memo((graph: MixedGraph): Int32Array => componentLabels(graph, SPOUSE));

/** The nodes that are an end of a `--` edge. */
export const undirectedEnds = memo((graph: MixedGraph): readonly number[] => {
  const ends: number[] = [];
  if (!graph.hasUndirected) return ends;
  for (let node = 0; node < graph.size; node++) if (graph.degree(node, NEIGHBOUR) > 0) ends.push(node);
  return ends;
});
