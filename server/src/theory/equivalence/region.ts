// The part in which two graphs differ. If the edges into it make equivalent graphs, the whole graphs are equivalent.
import type { Search } from '../../base/search';
import { GraphBuilder } from '../../graph/builder';
import { cycleLabels } from '../../graph/cycles';
import {
  CHILD,
  LATENT,
  type MixedGraph,
  NEIGHBOUR,
  PARENT,
  type Relation,
  SELECTION,
  SPOUSE,
} from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { isRibbonless } from '../kinds/ribbon';
import { findMag } from '../projection/mag';
import { isDense } from './dense';
import { changedNodes, magDifference, type Pair } from './mag-difference';

/** True if the edges into a small region show that two ribbonless graphs are equivalent. False says nothing. */
export function* agreeWhereTheyDiffer(graphs: Pair<MixedGraph>): Search<boolean> {
  const region = differingRegion(graphs, graphs[0].size / 4);
  const parts = region && edgesInto(graphs, region);
  if (parts === undefined || !parts.every(isRibbonless) || isDense(parts)) return false;
  return magDifference([yield* findMag(parts[0]), yield* findMag(parts[1])]) === undefined;
}

/**
 * The nodes that differ, with all that a loop, `<->` or a latent cause joins to them. An open walk then passes between
 * the edges into this region and the shared edges only at observed non-colliders. So if the edges into the region make
 * equivalent graphs, each piece of the walk has a counterpart, whichever shared edges are cut.
 *
 * It also takes all that leads to its selection, which could otherwise open a collider outside and leave no trace inside.
 * The search gives up once it has more than `most` nodes.
 */
export function differingRegion(graphs: Pair<MixedGraph>, most = Infinity): Set<number> | undefined {
  const [g, h] = graphs;
  const changed = changedNodes(graphs);
  if (changed.length > most) return undefined;
  const region = new Set(changed);
  for (const { latent, selection } of graphs)
    for (const node of [...latent, ...selection]) if (g.status[node] !== h.status[node]) region.add(node);
  const selected = new Set<number>();
  const select = (node: number): void => {
    const queue = [node];
    for (const next of queue) {
      if (selected.has(next)) continue;
      selected.add(next);
      region.add(next);
      for (const graph of graphs)
        for (const above of graph.related(next, NEIGHBOUR, PARENT)) queue.push(above);
    }
  };
  const addAll = (graph: MixedGraph, node: number, relation: Relation): void => {
    for (let i = graph.start(node, relation); i < graph.end(node, relation); i++)
      region.add(graph.targets[i]);
  };
  const grow = (graph: MixedGraph, node: number): void => {
    const { status, targets } = graph;
    if (status[node] === SELECTION || graph.degree(node, NEIGHBOUR) > 0) select(node);
    const loop = isAcyclic(graph) ? -1 : cycleLabels(graph)[node];
    addAll(graph, node, SPOUSE);
    for (let i = graph.start(node, PARENT); i < graph.end(node, PARENT); i++) {
      const parent = targets[i];
      if (status[parent] === LATENT || (loop >= 0 && cycleLabels(graph)[parent] === loop)) region.add(parent);
    }
    if (status[node] === LATENT) addAll(graph, node, CHILD);
  };
  for (const node of region) {
    grow(g, node);
    grow(h, node);
    if (region.size > most) return undefined;
  }
  return region;
}

const LEFT_BY_A_CUT = [NEIGHBOUR] as const;
const INTO = [NEIGHBOUR, PARENT, SPOUSE] as const;

/** The edges into and within the region that the cut leaves, on just the region and its parents, numbered alike. */
export function edgesInto(
  graphs: Pair<MixedGraph>,
  region: ReadonlySet<number>,
  cut: ReadonlySet<number> = new Set(),
): Pair<MixedGraph> {
  const places = new Map<number, number>();
  for (const node of region) places.set(node, places.size);
  const builders = graphs.map((graph) => {
    const builder = new GraphBuilder();
    for (const node of region) {
      for (const relation of cut.has(node) ? LEFT_BY_A_CUT : INTO) {
        for (let i = graph.start(node, relation); i < graph.end(node, relation); i++) {
          const other = graph.targets[i];
          if (relation === SPOUSE && cut.has(other)) continue;
          if (!places.has(other)) places.set(other, places.size);
          builder.add(places.get(node)!, relation, places.get(other)!);
        }
      }
    }
    return builder;
  });
  const nodes = [...places.keys()];
  const [first, second] = builders.map((builder, side) =>
    builder.build(new Uint8Array(nodes.map((node) => graphs[side].status[node]))),
  );
  return [first, second];
}
