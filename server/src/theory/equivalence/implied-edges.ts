import { EDGES_BETWEEN_PAUSES, type Search } from '../../base/search';
import { GraphBuilder } from '../../graph/builder';
import {
  CHILD,
  headAtNear,
  LATENT,
  type MixedGraph,
  PARENT,
  type Relation,
  sameItems,
  SPOUSE,
} from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { ancestorMask } from '../../graph/reachability';
import { ribbonAnchors } from '../kinds/ribbon';
import { arrivalBy, BY_HEAD } from '../separation/states';
import type { Pair } from './mag-difference';

type Edge = readonly [from: number, relation: Relation, to: number];

/** Each costs a search of the graph. Rivals that differ in more are no near variants of each other. */
const MOST_EDGES = 64;

const reached = new NodeSet();

/** Each graph with those edges of the other that leave its MAG as it is. A change that latent nodes mask then vanishes. */
export function* withImpliedEdges(graphs: Pair<MixedGraph>): Search<Pair<MixedGraph>> {
  const [g, h] = graphs;
  if (!sameItems(g.status, h.status) || graphs.some((graph) => ribbonAnchors(graph).length > 0))
    return graphs;
  const padded = [yield* withImplied(g, h), yield* withImplied(h, g)] as const;
  return padded[0] === g && padded[1] === h ? graphs : padded;
}

function* withImplied(graph: MixedGraph, other: MixedGraph): Search<MixedGraph> {
  const lacking: Edge[] = [];
  other.forEachEdge((from, relation, to) => {
    if (!graph.has(from, relation, to)) lacking.push([from, relation, to]);
  });
  if (lacking.length > MOST_EDGES) return graph;
  const implied: Edge[] = [];
  let steps = 0;
  for (const edge of lacking) {
    if (isImplied(graph, edge)) implied.push(edge);
    for (steps += graph.edgeCount; steps > EDGES_BETWEEN_PAUSES; steps = 0) yield;
  }
  if (implied.length === 0) return graph;
  const builder = new GraphBuilder(graph.edgeCount + implied.length);
  graph.forEachEdge((from, relation, to) => builder.add(from, relation, to));
  for (const edge of implied) builder.add(...edge);
  return builder.build(graph.status);
}

/**
 * Whether the edge would make no new ancestor, and an inducing walk can take its place on every inducing path. That walk
 * needs each arrowhead of the edge, except at a latent node, which such a path may pass in any way.
 */
function isImplied(graph: MixedGraph, [from, relation, to]: Edge): boolean {
  if (relation === CHILD && !ancestorMask(graph, [to])[from]) return false;
  const { status, targets } = graph;
  const above = ancestorMask(graph, [from, to, ...graph.selection]);
  const leave = (node: number, needsHead: boolean): void => {
    for (let step = needsHead && status[node] !== LATENT ? PARENT : CHILD; step <= SPOUSE; step++) {
      for (let i = graph.start(node, step as Relation); i < graph.end(node, step as Relation); i++)
        if (above[targets[i]]) reached.add(2 * targets[i] + arrivalBy(step as Relation));
    }
  };
  reached.reset(2 * graph.size);
  leave(from, headAtNear(relation));
  for (let next = 0; next < reached.size; next++) {
    const node = reached.members[next] >> 1;
    if (status[node] !== LATENT && !(reached.members[next] & BY_HEAD)) continue;
    if (node === to) return true;
    leave(node, true);
  }
  return false;
}
