// intervention/ puts experiments into a graph: as ω nodes (the I-graph), or by cutting edges (perfect.ts).
import { withSources } from '../../graph/builder';
import { memo } from '../../base/memo';
import { type MixedGraph, OBSERVED } from '../../graph/mixed-graph';
import { ancestorMask, undirectedEnds } from '../../graph/reachability';
import { entryOf } from '../reading/causal-graph';

export type Target = readonly number[];

/** A graph with one source ω for each target (Definition 3). The ω of `targets[i]` is node `base.size + i`. */
export interface IGraph {
  readonly base: MixedGraph;
  readonly targets: readonly Target[];
  readonly graph: MixedGraph;
}

/** The sources go on the graph as declared: taking its MAG first would lose what tells `X <-> Y` apart. */
export function intervene(base: MixedGraph, targets: readonly Target[]): IGraph {
  const children = targets.map((target) => target.map((node) => entryOf(base, node)));
  return { base, targets, graph: targets.length === 0 ? base : withSources(base, children) };
}

/** 1 for each end of `--`, and for each observed ancestor of a selection node. */
export const selectionAdjacent = memo((graph: MixedGraph): Uint8Array => {
  const mask = ancestorMask(graph, graph.selection);
  for (let node = 0; node < graph.size; node++) if (graph.status[node] !== OBSERVED) mask[node] = 0;
  for (const node of undirectedEnds(graph)) mask[node] = 1;
  return mask;
});

interface DoubleIntervention {
  readonly node: number;
  /** Places in the list of targets: the first to hit the node, and a later one. */
  readonly first: number;
  readonly later: number;
}

/** Each time a target hits a selection-adjacent node that an earlier one has hit (Definition 5). */
export function doubleInterventions(graph: MixedGraph, targets: readonly Target[]): DoubleIntervention[] {
  const found: DoubleIntervention[] = [];
  if (!graph.hasUndirected && graph.selection.length === 0) return found;
  const firstHit = new Map<number, number>();
  targets.forEach((target, later) => {
    for (const node of target) {
      if (!selectionAdjacent(graph)[node]) continue;
      const first = firstHit.get(node);
      if (first === undefined) firstHit.set(node, later);
      else found.push({ node, first, later });
    }
  });
  return found;
}
