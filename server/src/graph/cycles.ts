import { memo } from '../base/memo';
import { CHILD, type MixedGraph, PARENT, type Path } from './mixed-graph';
import { NodeSet } from './node-set';
import { depthFirstOrder, isAcyclic } from './order';

/** A shortest directed path of at least one edge, through nodes that `admit` accepts. */
export function directedPath(
  graph: MixedGraph,
  from: number,
  to: number,
  admit: (node: number) => boolean = () => true,
): Path | undefined {
  const previous = new Map<number, number>();
  const queue = [from];
  for (const node of queue) {
    for (const child of graph.related(node, CHILD)) {
      if (child === to) {
        const nodes = [to, node];
        for (let at = node; at !== from;) nodes.push((at = previous.get(at)!));
        return { nodes: nodes.reverse(), steps: nodes.slice(1).map(() => CHILD) };
      }
      if (child === from || previous.has(child) || !admit(child)) continue;
      previous.set(child, node);
      queue.push(child);
    }
  }
  return undefined;
}

/** For each node on a directed cycle, a label that its strongly connected component shares; otherwise -1. */
export const cycleLabels = memo((graph: MixedGraph): Int32Array => {
  const labels = new Int32Array(graph.size).fill(-1);
  if (isAcyclic(graph)) return labels;
  const placed = new Uint8Array(graph.size);
  const component = new NodeSet();
  // Kosaraju: the last node to finish reaches, backwards, just its own component.
  for (const root of depthFirstOrder(graph, CHILD).nodes.reverse()) {
    if (placed[root]) continue;
    component.reset(graph.size).add(root);
    const members = component.close(graph, PARENT, PARENT, (node) => !placed[node]).toArray();
    for (const node of members) {
      placed[node] = 1;
      if (members.length > 1) labels[node] = members[0];
    }
  }
  return labels;
});

/** One short cycle from each strongly connected component. Each ends on the node where it starts. */
export const directedCycles = memo((graph: MixedGraph): readonly Path[] => {
  if (isAcyclic(graph)) return [];
  const labels = cycleLabels(graph);
  const cycles: Path[] = [];
  labels.forEach((label, node) => {
    if (label === node) cycles.push(directedPath(graph, node, node, (other) => labels[other] === label)!);
  });
  return cycles;
});
