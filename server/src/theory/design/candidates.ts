// design/ chooses experiments that tell graphs apart: this file proposes them, and cheapest.ts picks among them.
import { CHILD, type MixedGraph, OBSERVED, PARENT, sameItems, SPOUSE } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { isPlainDag } from '../dag-class/essential';
import { changedNodes, type Pair } from '../equivalence/mag-difference';
import { type IGraph, selectionAdjacent } from '../intervention/i-graph';
import { declaredOf } from '../reading/causal-graph';

/** Soft on one node; two soft ones on selection-adjacent nodes; perfect on one node. */
export type StageKind = 'soft' | 'double' | 'perfect';

export interface Stage {
  readonly kind: StageKind;
  readonly size: number;
  /** For each candidate, the node of each of its experiments. */
  readonly candidates: Iterable<readonly number[]>;
  /** Whether an experiment on this node is known to keep the graphs equivalent. */
  readonly isFutile: (node: number) => boolean;
}

/** What may tell two equivalent graphs apart, mildest first, and within a stage nearest to a difference first. */
export function stages(
  pair: Pair<IGraph>,
  controlled: boolean,
  isTargetable: (node: number) => boolean,
): Stage[] {
  const [g, h] = [pair[0].base, pair[1].base];
  const nodes = nearestFirst([pair[0].graph, pair[1].graph], changedInLoops(g, h)).filter(
    (node) => g.status[node] === OBSERVED && isTargetable(node),
  );
  const [inG, inH] = [selectionAdjacent(g), selectionAdjacent(h)];
  const selected = nodes.filter((node) => inG[node] || inH[node]);
  const singles = nodes.map((node) => [node]);
  const pairs = (selected.length * (selected.length + 1)) / 2;
  const areDags = isPlainDag(g) && isPlainDag(h);
  const actAlone = !controlled && experimentsActAlone(g) && experimentsActAlone(h);
  const futileIf = (applies: boolean) => (node: number) => applies && hasSameMechanism(g, h, node);
  return [
    { kind: 'soft', size: nodes.length, candidates: singles, isFutile: futileIf(areDags || actAlone) },
    { kind: 'double', size: pairs, candidates: doubles(selected), isFutile: futileIf(false) },
    { kind: 'perfect', size: nodes.length, candidates: singles, isFutile: futileIf(areDags) },
  ];
}

/**
 * Whether the node has the same observed parents in both graphs, and no confounder. Its ω node is then adjacent to it
 * alone, and makes the same colliders in both MAGs. In DAGs a perfect experiment also removes the same edges, and
 * makes the same v-structures.
 */
function hasSameMechanism(g: MixedGraph, h: MixedGraph, node: number): boolean {
  const parents = g.related(node, PARENT);
  return (
    g.degree(node, SPOUSE) + h.degree(node, SPOUSE) === 0 &&
    sameItems(parents, h.related(node, PARENT)) &&
    parents.every((parent) => g.status[parent] === OBSERVED)
  );
}

/** The reading drops the edges within a loop, but a cut there may show them. */
function changedInLoops(g: MixedGraph, h: MixedGraph): number[] {
  const declared = [declaredOf(g), declaredOf(h)] as const;
  return declared[0] !== g && declared[1] !== h ? changedNodes(declared) : [];
}

function nearestFirst(graphs: Pair<MixedGraph>, suspects: readonly number[]): number[] {
  const [g, h] = graphs;
  const reached = new Set([...suspects, ...changedNodes(graphs)]);
  for (let node = 0; node < g.size; node++) if (g.status[node] !== h.status[node]) reached.add(node);
  for (const node of reached) {
    for (const graph of graphs)
      for (let i = graph.start(node, CHILD); i < graph.end(node, SPOUSE); i++) reached.add(graph.targets[i]);
  }
  for (let node = 0; node < g.size; node++) reached.add(node);
  return [...reached];
}

function* doubles(nodes: readonly number[]): Generator<number[]> {
  for (const node of nodes) yield [node, node];
  for (let i = 1; i < nodes.length; i++) for (let j = 0; j < i; j++) yield [nodes[j], nodes[i]];
}

/**
 * Whether experiments together tell such graphs apart only if one of them does alone. Without selection or a cycle,
 * an ω node's edges in the MAG do not depend on the other ω nodes, and a discriminating path needs only one.
 */
export const experimentsActAlone = (graph: MixedGraph): boolean =>
  !graph.hasUndirected && graph.selection.length === 0 && isAcyclic(graph);
