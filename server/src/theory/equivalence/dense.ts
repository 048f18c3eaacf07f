// What can be found out about two graphs before their dense MAGs are built.
import type { Search } from '../../base/search';
import {
  CHILD,
  LATENT,
  type MixedGraph,
  NEIGHBOUR,
  OBSERVED,
  PARENT,
  sameItems,
  SPOUSE,
} from '../../graph/mixed-graph';
import { densestPart, largeLatents } from '../projection/large-latents';
import { minimalSeparator } from '../separation/minimal-separator';
import { changedNodes, otherSide, type Pair, type Side, SIDES } from './mag-difference';
import { verify, type Witness } from './witness';

export const isDense = (graphs: Pair<MixedGraph>): boolean => graphs.some((graph) => densestPart(graph) > 0);

/** A statement has two ends, and one conditioned twin does what many do. */
const TWINS_KEPT = 3;

/**
 * For each node, the first of its twins. Twins, such as the items of one factor, are observed nodes with no child and the same
 * edges as each other, in both graphs.
 */
export function firstTwins(graphs: Pair<MixedGraph>): Int32Array {
  const [g, h] = graphs;
  const changed = new Set(changedNodes(graphs));
  const byHash = new Map<number, number>();
  return new Int32Array(g.size).map((_, node) => {
    if (g.degree(node, CHILD, NEIGHBOUR) > 0 || changed.has(node)) return node;
    if (g.status[node] !== OBSERVED || h.status[node] !== OBSERVED) return node;
    let hash = g.degree(node, PARENT);
    for (let i = g.start(node, PARENT); i < g.end(node, SPOUSE); i++)
      hash = (Math.imul(hash, 0x01000193) + g.targets[i]) & 0x3fffffff;
    const first = byHash.get(hash) ?? byHash.set(hash, node).get(hash)!;
    return areTwins(g, first, node) ? first : node;
  });
}

/** The graphs with most of each set of twins made latent, which keeps the verdict if they are ribbonless. */
export function withFewTwins(graphs: Pair<MixedGraph>): Pair<MixedGraph> {
  const [g, h] = graphs;
  const statuses = [g.status.slice(), h.status.slice()];
  const counts = new Int32Array(g.size);
  let isFewer = false;
  firstTwins(graphs).forEach((first, node) => {
    if (++counts[first] <= TWINS_KEPT) return;
    statuses[0][node] = statuses[1][node] = LATENT;
    isFewer = true;
  });
  return isFewer ? [g.withStatus(statuses[0]), h.withStatus(statuses[1])] : graphs;
}

const areTwins = (graph: MixedGraph, a: number, b: number): boolean =>
  graph.degree(a, PARENT) === graph.degree(b, PARENT) &&
  sameItems(graph.related(a, PARENT, SPOUSE), graph.related(b, PARENT, SPOUSE));

const MOST_NEARBY = 12;

/**
 * For each large latent node that differs, a few of its own relatives in each graph, and a child that it has in both.
 * A loop that opens or grows changes the edges of thousands of nodes, and the first of those need not be on it.
 */
const aroundLargeLatents = (graphs: Pair<MixedGraph>): number[] =>
  SIDES.flatMap((side) => {
    const [graph, other] = [graphs[side], graphs[otherSide(side)]];
    return largeLatents(graph).flatMap((latent) => {
      const own = ([CHILD, PARENT, SPOUSE] as const).flatMap((relation) => {
        const nodes = graph.related(latent, relation).filter((node) => !other.has(latent, relation, node));
        return nodes.length > 0 ? [nodes[0], nodes[nodes.length - 1]] : [];
      });
      const shared = graph.related(latent, CHILD).find((node) => other.has(latent, CHILD, node));
      return own.length > 0 && shared !== undefined ? [shared, ...own] : own;
    });
  });

/** Tries a minimal separator of each pair of the few observed nodes that are nearest to the `suspects` and the changed edges. */
export function* witnessNearby(
  graphs: Pair<MixedGraph>,
  suspects: readonly number[],
  sides: readonly Side[] = SIDES,
): Search<Witness | undefined> {
  const nearby: number[] = [];
  const reached = new Set([...suspects, ...aroundLargeLatents(graphs), ...changedNodes(graphs)]);
  for (const node of reached) {
    if (graphs[0].status[node] === OBSERVED) {
      for (const other of nearby) {
        const [a, b] = [Math.min(node, other), Math.max(node, other)];
        for (const holdsIn of sides) {
          const given = graphs[holdsIn].adjacent(a, b)
            ? undefined
            : minimalSeparator(graphs[holdsIn], [a], [b]);
          const witness = given && verify(graphs, { holdsIn, a, b, given });
          if (witness) return witness;
        }
        yield;
      }
      if (nearby.push(node) === MOST_NEARBY) break;
    }
    for (const graph of graphs) for (const next of graph.related(node, CHILD, SPOUSE)) reached.add(next);
  }
  return undefined;
}
