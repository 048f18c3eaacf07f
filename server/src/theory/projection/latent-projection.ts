import { GraphBuilder } from '../../graph/builder';
import {
  CHILD,
  headAtNear,
  LATENT,
  type MixedGraph,
  NEIGHBOUR,
  type Relation,
  relationWithMarks,
  SPOUSE,
} from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { EDGES_BETWEEN_PAUSES, memoSearch, type Search } from '../../base/search';
import { arrivalBy, BY_HEAD, exits } from '../separation/states';

const reached = new NodeSet();

/**
 * Joins two nodes for each walk between them whose inner nodes are latent non-colliders, with the walk's end
 * marks (Definition 8, extended to `<->` and `--`). Latent nodes keep their numbers and lose their edges.
 * It runs several short searches from every node, which take half as long again through `bayesBall`.
 */
export const findProjection = memoSearch(function* (graph: MixedGraph): Search<MixedGraph> {
  if (graph.latent.length === 0) return graph;
  const builder = new GraphBuilder(graph.edgeCount);
  const mayTurn = graph.latent.some((node) => graph.degree(node, NEIGHBOUR) > 0);
  let steps = 0;
  const follow = (node: number, relation: Relation): void => {
    for (let i = graph.start(node, relation); i < graph.end(node, relation); i++, steps++) {
      reached.add(2 * graph.targets[i] + arrivalBy(relation));
    }
  };
  const join = (from: number, first: Relation): void => {
    reached.reset(2 * graph.size);
    follow(from, first);
    for (let next = 0; next < reached.size; next++) {
      const node = reached.members[next] >> 1;
      const byHead = (reached.members[next] & BY_HEAD) !== 0;
      if (graph.status[node] === LATENT) {
        const relations = exits(reached.members[next], false, false);
        for (let step = CHILD; relations >> step > 0; step++)
          if (relations & (1 << step)) follow(node, step as Relation);
      } else if (headAtNear(first) === byHead ? from < node : !byHead && node !== from) {
        builder.add(from, relationWithMarks(headAtNear(first), byHead), node);
      }
    }
  };
  for (let from = 0; from < graph.size; from++) {
    if (graph.status[from] === LATENT) continue;
    // A directed path is found from its head alone, since many tails may share one long way down.
    for (let first = mayTurn ? CHILD : NEIGHBOUR; first <= SPOUSE; first++) join(from, first as Relation);
    for (; steps > EDGES_BETWEEN_PAUSES; steps = 0) yield;
  }
  return builder.build(graph.status);
});
