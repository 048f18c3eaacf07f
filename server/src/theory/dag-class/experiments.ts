// The cheapest single-node experiments that orient edges. A node that cannot be targeted costs `Infinity`.
import type { Search } from '../../base/search';
import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT } from '../../graph/mixed-graph';
import { topologicalOrder } from '../../graph/order';
import { componentLabels } from '../../graph/reachability';
import { cheapestVertexCover, type Cover } from '../design/vertex-cover';
import type { Target } from '../intervention/i-graph';
import { classOf } from './essential';
import type { KnownDags } from './knowledge';

export interface Orienting extends Cover {
  /** The edges that may stay unoriented even if every node that can be targeted is. */
  readonly unoriented: readonly (readonly [number, number])[];
}

const sinksFirst = (dag: MixedGraph): number[] => Array.from(topologicalOrder(dag).nodes).reverse();

/**
 * Those that, beside the targets, leave the DAG's class as small as any can. They touch each covered edge (Choo,
 * Shiragur and Bhattacharyya 2022) that leads out of that smallest class from one of its members.
 */
export function* verifyingExperiments(
  dag: MixedGraph,
  targets: readonly Target[],
  costs: readonly number[],
): Search<Orienting> {
  const before = classOf(dag, targets).component;
  const singles = costs.flatMap((cost, node) => (cost < Infinity ? [[node]] : []));
  const after = classOf(dag, [...targets, ...singles]).component;
  const { rank } = topologicalOrder(dag);
  const covered = new GraphBuilder();
  const unoriented: [number, number][] = [];
  for (let node = 0; node < dag.size; node++) {
    const parents = dag.related(node, PARENT);
    for (const parent of parents) if (after[parent] === after[node]) unoriented.push([parent, node]);
    const fixed = parents.filter((parent) => after[parent] !== after[node]);
    const open = fixed.filter((parent) => before[parent] === before[node]);
    if (open.length === 0) continue;
    // Any parent in the last component can come last. A component is named by its source, whose parents all share.
    const last = after[open.reduce((a, b) => (rank[b] > rank[a] ? b : a))];
    const latest = open.filter((parent) => after[parent] === last);
    if (fixed.length - latest.length !== dag.degree(last, PARENT)) continue;
    for (const parent of latest) covered.add(parent, NEIGHBOUR, node);
  }
  // Among the nodes that can be targeted, these edges form a forest.
  const cover = yield* cheapestVertexCover(covered.build(dag.status), costs, sinksFirst(dag), true);
  return { ...cover, unoriented };
}

/**
 * Those that orient every edge whichever of the DAGs is true. Each `--` is covered in some member (Chickering 1995),
 * and there only an experiment on one of its ends orients it.
 */
export function* orientingExperiments(
  { member, shared }: KnownDags,
  costs: readonly number[],
): Search<Orienting> {
  const labels = componentLabels(shared, NEIGHBOUR);
  const unoriented: [number, number][] = [];
  // An arrow from background knowledge may be the only chord of a cycle of `--` edges.
  let isChordal = true;
  shared.forEachEdge((a, relation, b) => {
    if (relation === CHILD) isChordal &&= labels[a] !== labels[b];
    else if (costs[a] === Infinity && costs[b] === Infinity) unoriented.push([a, b]);
  });
  return { ...(yield* cheapestVertexCover(shared, costs, sinksFirst(member), isChordal)), unoriented };
}
