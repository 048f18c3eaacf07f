// Spares two graphs a whole comparison for each perfect target, by comparing only the part in which they differ.
import { filterEdges } from '../../graph/builder';
import { cycleLabels } from '../../graph/cycles';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import type { Search } from '../../base/search';
import { both, compare } from './equivalence';
import type { Pair } from './mag-difference';
import { differingRegion, edgesInto } from './region';
import { asCausalModel, declaredOf, hasTwoReadings, resized } from '../reading/causal-graph';
import { intervene, type Target } from '../intervention/i-graph';

/**
 * A test of whether two graphs, as read and numbered alike, are sure to be Markov equivalent when cut at a target. False
 * says nothing.
 */
export function sameCuts(read: Pair<MixedGraph>): (target: Target) => Search<boolean> {
  const { graphs, needed } = withoutChords(ofOneSize(both(read, declaredOf)));
  // An `lmg` with two readings may have a ribbon, and then walks do not tell its separations.
  const region = read.some(hasTwoReadings) ? undefined : differingRegion(graphs);
  const verdicts = new Map<string, boolean>();
  return function* (target) {
    if (region === undefined || target.some((node) => needed.has(node))) return false;
    const hit = target.filter((node) => region.has(node));
    if (!verdicts.has(hit.join())) {
      const parts = ofOneSize(both(edgesInto(graphs, region, new Set(hit)), asCausalModel));
      const { kind } = yield* compare(both(parts, (part) => intervene(part, [])));
      verdicts.set(hit.join(), kind === 'equivalent');
      yield;
    }
    return verdicts.get(hit.join())!;
  };
}

const ofOneSize = (graphs: Pair<MixedGraph>): Pair<MixedGraph> =>
  both(graphs, (graph) => resized(graph, Math.max(graphs[0].size, graphs[1].size)));

/**
 * The graphs without the edges that only one has within a loop of their shared edges. Such an edge changes no
 * separation while its ends stay in one loop, as they do under any target that misses the `needed` nodes.
 */
function withoutChords(graphs: Pair<MixedGraph>): { graphs: Pair<MixedGraph>; needed: Set<number> } {
  const needed = new Set<number>();
  if (graphs.some(isAcyclic)) return { graphs, needed };
  const shared = filterEdges(graphs[0], (from, relation, to) => graphs[1].has(from, relation, to));
  const labels = cycleLabels(shared);
  const ends: number[] = [];
  const thinner = both(graphs, (graph) =>
    filterEdges(graph, (from, relation, to) => {
      const inLoop = relation !== NEIGHBOUR && labels[from] >= 0 && labels[from] === labels[to];
      if (!inLoop || shared.has(from, relation, to)) return true;
      ends.push(from, to);
      return false;
    }),
  );
  // Shortest ways from one end in each loop to all others, and back.
  const roots = new Map(ends.map((end) => [labels[end], end]));
  for (const relation of [CHILD, PARENT] as const) {
    const previous = new Map([...roots.values()].map((root) => [root, root]));
    for (const node of previous.keys()) {
      for (const next of shared.related(node, relation))
        if (labels[next] === labels[node] && !previous.has(next)) previous.set(next, node);
    }
    const onWays = new Set(ends);
    for (const node of onWays) {
      needed.add(node);
      onWays.add(previous.get(node)!);
    }
  }
  return { graphs: thinner, needed };
}
