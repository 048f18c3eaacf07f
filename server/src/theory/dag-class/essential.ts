// dag-class/ is about equivalence classes of DAGs: the essential graph, background knowledge, and the members.
import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT } from '../../graph/mixed-graph';
import { isAcyclic, topologicalOrder } from '../../graph/order';
import type { Target } from '../intervention/i-graph';

/** A DAG in which every node is observed. */
export const isPlainDag = (graph: MixedGraph): boolean =>
  !graph.hasHidden && !graph.hasUndirected && !graph.hasBidirected && isAcyclic(graph);

/** The DAGs that are I-Markov equivalent to one. Soft, controlled and perfect targets all give the same class. */
export interface DagClass {
  readonly dag: MixedGraph;
  /** For each node, the first node of its chain component. An edge is compelled exactly when it joins two components. */
  readonly component: Int32Array;
  /** For each node, its parent that comes last in topological order if that is in its component, and otherwise -1. */
  readonly lastParent: Int32Array;
}

/**
 * Chickering's (1995) labelling, by components. A node joins the component of its last parent when the same targets
 * hit both, it has that parent's compelled parents, and it has no other parent that the last one lacks.
 */
export function classOf(dag: MixedGraph, targets: readonly Target[] = []): DagClass {
  const { nodes, rank } = topologicalOrder(dag);
  const hitBy = targetLabels(dag.size, targets);
  const component = new Int32Array(dag.size);
  const lastParent = new Int32Array(dag.size).fill(-1);
  for (let place = 0; place < dag.size; place++) {
    const node = nodes[place];
    const start = dag.start(node, PARENT);
    const end = dag.end(node, PARENT);
    component[node] = node;
    if (start === end) continue;
    let last = dag.targets[start];
    for (let i = start + 1; i < end; i++) if (rank[dag.targets[i]] > rank[last]) last = dag.targets[i];
    if (hitBy[last] !== hitBy[node]) continue;
    let compelled = 0;
    let i = start;
    for (; i < end && (dag.targets[i] === last || dag.has(last, PARENT, dag.targets[i])); i++) {
      if (component[dag.targets[i]] !== component[last]) compelled++;
    }
    if (i < end || compelled !== dag.degree(component[last], PARENT)) continue;
    component[node] = component[last];
    lastParent[node] = last;
  }
  return { dag, component, lastParent };
}

/** Two nodes get the same label exactly when the same targets hit them. */
function targetLabels(size: number, targets: readonly Target[]): Int32Array {
  const labels = new Int32Array(size);
  let used = 0;
  for (const target of targets) {
    const split = new Map<number, number>();
    for (const node of target) {
      if (!split.has(labels[node])) split.set(labels[node], ++used);
      labels[node] = split.get(labels[node])!;
    }
  }
  return labels;
}

/** The CPDAG, or under targets the I-essential graph: `--` where the members of the class disagree. */
export function essentialGraph({ dag, component }: DagClass): MixedGraph {
  const builder = new GraphBuilder(dag.edgeCount);
  for (let from = 0; from < dag.size; from++) {
    for (let i = dag.start(from, CHILD), end = dag.end(from, CHILD); i < end; i++) {
      const to = dag.targets[i];
      builder.add(from, component[from] === component[to] ? NEIGHBOUR : CHILD, to);
    }
  }
  return builder.build(dag.status);
}

/** The parent whose edge into the node can be reversed alone without leaving the class (a covered edge), or -1. */
export function coveringParent({ dag, lastParent }: DagClass, node: number): number {
  const parent = lastParent[node];
  return parent >= 0 && dag.degree(node, PARENT) === dag.degree(parent, PARENT) + 1 ? parent : -1;
}
