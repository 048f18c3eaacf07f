import { CHILD, type MixedGraph, type Nodes, type Path, type Relation } from '../../graph/mixed-graph';
import { BLOCKED, gates, OPENED, REACHED, REACHED_BY_TAIL, RELEVANT, SOURCE, TARGET } from './gates';
import { arrivalBy, exits } from './states';

let queue = new Int32Array(0);
/** For each state, 4 * the state before it + the relation that led here. */
let previous = new Int32Array(0);

/**
 * A shortest walk from `sources` to a TARGET that obeys `gates`, which it leaves marked with what it reached.
 * Unlike a path, a walk may repeat a node, so finding one does not yet mean "connected".
 * It stays apart from `bayesBall` for speed: one byte holds a node's rules and its visits, so an edge costs no call.
 */
export function connectingWalk(graph: MixedGraph, sources: Nodes): Path | undefined {
  if (queue.length < 2 * graph.size) {
    queue = new Int32Array(2 * gates.flags.length);
    previous = new Int32Array(queue.length);
  }
  const { flags } = gates.mark(sources, SOURCE);
  const { offsets, targets } = graph;
  let length = 0;
  for (let i = 0; i < sources.length; i++) {
    if (flags[sources[i]] & REACHED) continue;
    flags[sources[i]] |= REACHED;
    queue[length++] = 2 * sources[i];
  }
  for (let next = 0; next < length; next++) {
    const state = queue[next];
    const node = state >> 1;
    const relations = exits(state, (flags[node] & BLOCKED) !== 0, (flags[node] & OPENED) !== 0);
    for (let relation = CHILD as Relation; relations >> relation > 0; relation++) {
      if (!(relations & (1 << relation))) continue;
      const arrival = arrivalBy(relation);
      const visit = REACHED_BY_TAIL << arrival;
      for (let i = offsets[4 * node + relation], end = offsets[4 * node + relation + 1]; i < end; i++) {
        const other = targets[i];
        if ((flags[other] & (RELEVANT | visit)) !== RELEVANT) continue;
        flags[other] |= visit;
        const reached = 2 * other + arrival;
        previous[reached] = 4 * state + relation;
        if (flags[other] & TARGET) return walkTo(reached);
        queue[length++] = reached;
      }
    }
  }
  return undefined;
}

function walkTo(end: number): Path {
  const nodes = [end >> 1];
  const steps: Relation[] = [];
  for (let state = end; (gates.flags[state >> 1] & SOURCE) === 0; state = previous[state] >> 2) {
    steps.push((previous[state] & 3) as Relation);
    nodes.push(previous[state] >> 3);
  }
  return { nodes: nodes.reverse(), steps: steps.reverse() };
}
