import { CHILD, PARENT } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { CIRCLE } from '../../graph/partial-graph';
import { hasTwoReadings } from '../reading/causal-graph';
import { sharedEdges } from '../adjustment/path-query';
import { type Hop, nodeOf } from './path-finder';
import { NON_CAUSAL, type PathRules } from './path-rules';

const onPath = new NodeSet();
const below = new NodeSet();
const above = new NodeSet();

/**
 * Visits the arrows of each directed detour from one node of a biasing path to another. With the detour in place of
 * the stretch between them, the path is still open: if the detour's last node becomes a collider, then that stretch
 * led from it by arrows to an open collider, as it cannot lead back to the detour's start.
 */
export function forEachDetourArrow(
  { effect, blocked, states }: PathRules,
  path: readonly Hop[],
  visit: (from: number, to: number) => void,
): void {
  const graph = sharedEdges(effect);
  // The arrows could then lead to `--`, or back to the start.
  if (hasTwoReadings(graph)) return;
  const { marks } = effect;
  const nodes = path.map(nodeOf);
  const keepsStatus = (node: number, place: number): boolean =>
    !marks ||
    [nodes[place - 1], nodes[place + 1]].every(
      (other) => other === undefined || marks.marks[marks.end(node, other)] !== CIRCLE,
    );
  onPath.reset(graph.size).addAll(nodes);
  const isFree = (node: number): boolean => states[node] !== 0 && !blocked[node] && !onPath.has(node);
  const starts = nodes.filter((node, place) => path[place].state & NON_CAUSAL && !blocked[node]);
  above.reset(graph.size).addAll(nodes.filter(keepsStatus)).close(graph, PARENT, PARENT, isFree);
  below.reset(graph.size).addAll(starts).close(graph, CHILD, CHILD, isFree);
  for (let i = 0; i < below.size; i++) {
    const from = below.members[i];
    for (const to of graph.related(from, CHILD)) if (above.has(to)) visit(from, to);
  }
}
