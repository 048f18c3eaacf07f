import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { districtLabels } from '../../graph/reachability';

const entered = new NodeSet();
const joined = new NodeSet();

/**
 * Joins by `--` each pair that an edge or a path of colliders connects, so each district and its parents become a
 * clique. Latent and selection nodes count as plain nodes.
 */
export function moralGraph(graph: MixedGraph): MixedGraph {
  const labels = districtLabels(graph);
  const families = new Map<number, Set<number>>();
  labels.forEach((label, node) => {
    const family = families.get(label) ?? new Set();
    families.set(label, family.add(node));
    for (const parent of graph.related(node, PARENT)) family.add(parent);
  });
  const builder = new GraphBuilder(graph.edgeCount);
  for (let node = 0; node < graph.size; node++) {
    entered.reset(graph.size).add(labels[node]);
    for (const child of graph.related(node, CHILD)) entered.add(labels[child]);
    joined.reset(graph.size).addAll(graph.related(node, NEIGHBOUR));
    for (let i = 0; i < entered.size; i++)
      for (const member of families.get(entered.members[i])!) joined.add(member);
    for (let i = 0; i < joined.size; i++)
      if (joined.members[i] > node) builder.add(node, NEIGHBOUR, joined.members[i]);
  }
  return builder.build(graph.status);
}
