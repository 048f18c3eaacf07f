import { CHILD, type MixedGraph, type Relation, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { arrivalBy, BY_HEAD, exits } from './states';

export interface WalkRules {
  /** A given node is passed only as a collider, and any other only as a non-collider. */
  readonly isGiven: (node: number) => boolean;
  /** The nodes that may be passed as colliders, where these are not just the given ones. */
  readonly isOpened?: (node: number) => boolean;
  /** Whether the walk may come to a node at all. */
  readonly admits?: (node: number) => boolean;
  /** Further nodes to start from. Only `admits` keeps a walk from coming back to these. */
  readonly alsoFrom?: readonly number[];
  /** Whether the walk may start with this edge. */
  readonly startsWith?: (relation: Relation, node: number) => boolean;
}

const ANY_RELATION = 0b1111;
const reached = new NodeSet();

/**
 * The states that the walks from `start` reach under some rules (Shachter 1998). The set is scratch space.
 *
 * It reads the rules as it goes, so unlike `openPath` it costs nothing for a large conditioning set. What no walk
 * reaches is separated; what one reaches is connected, if the graph is ribbonless.
 */
export function bayesBall(
  graph: MixedGraph,
  start: number,
  { isGiven, isOpened, admits, alsoFrom, startsWith }: WalkRules,
): NodeSet {
  const { offsets, targets } = graph;
  const leave = (node: number, relations: number, takes?: WalkRules['startsWith']): void => {
    for (let relation = CHILD as Relation; relation <= SPOUSE; relation++) {
      if (!(relations & (1 << relation))) continue;
      for (let i = offsets[4 * node + relation], end = offsets[4 * node + relation + 1]; i < end; i++) {
        const other = targets[i];
        if (other === start || admits?.(other) === false || takes?.(relation, other) === false) continue;
        reached.add(2 * other + arrivalBy(relation));
      }
    }
  };
  reached.reset(2 * graph.size);
  leave(start, ANY_RELATION, startsWith);
  alsoFrom?.forEach((node) => leave(node, ANY_RELATION, startsWith));
  for (let next = 0; next < reached.size; next++) {
    const state = reached.members[next];
    const given = isGiven(state >> 1);
    const relations = exits(state, given, (state & BY_HEAD) !== 0 && (isOpened?.(state >> 1) ?? given));
    if (relations !== 0) leave(state >> 1, relations);
  }
  return reached;
}
