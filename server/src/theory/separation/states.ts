// A search for connecting walks visits states: a node, and the mark by which the walk arrived there.
import { CHILD, headAtFar, NEIGHBOUR, PARENT, type Relation, SPOUSE } from '../../graph/mixed-graph';

/** A state is 2 * node, plus this if the walk arrived by an arrowhead. */
export const BY_HEAD = 1;

/** BY_HEAD or 0, after a step to a node in this relation. */
export const arrivalBy = (relation: Relation): number => (headAtFar(relation) ? BY_HEAD : 0);

const TAILS = (1 << CHILD) | (1 << NEIGHBOUR);
const HEADS = (1 << PARENT) | (1 << SPOUSE);

/** The relations by which a walk may go on, as bits. A collider must be opened, and a non-collider not blocked. */
export const exits = (state: number, isBlocked: boolean, isOpened: boolean): number =>
  (isBlocked ? 0 : TAILS) | ((state & BY_HEAD ? isOpened : !isBlocked) ? HEADS : 0);
