import { memo } from '../../base/memo';
import { OBSERVED } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import type { DeclaredGraph } from '../../model/model';
import { nameHashes } from './alignment';

const observedCount = ({ graph }: NamedGraph): number =>
  graph.size - graph.latent.length - graph.selection.length;

const observedHash = memo((structure: NamedGraph): number =>
  nameHashes(structure).reduce(
    (sum, hash, node) => (structure.graph.status[node] === OBSERVED ? (sum + hash) | 0 : sum),
    0,
  ),
);

/** The graphs, grouped by their observed nodes, in source order. */
export function comparableGroups(graphs: readonly DeclaredGraph[]): DeclaredGraph[][] {
  if (graphs.length === 1) return [[...graphs]];
  const groups: DeclaredGraph[][] = [];
  const byHash = new Map<number, DeclaredGraph[][]>();
  for (const graph of graphs) {
    const { structure } = graph;
    const candidates = byHash.get(observedHash(structure)) ?? [];
    const group = candidates.find(
      ([first]) =>
        observedCount(first.structure) === observedCount(structure) &&
        structure.observedNotIn(first.structure, 1).length === 0,
    );
    if (group !== undefined) group.push(graph);
    else byHash.set(observedHash(structure), [...candidates, groups[groups.push([graph]) - 1]]);
  }
  return groups;
}

/** An earlier graph that would be comparable, but for a node or two. */
export interface NearMiss {
  readonly other: DeclaredGraph;
  readonly onlyHere: readonly string[];
  readonly onlyThere: readonly string[];
}

/** How many earlier groups are looked at, so that the work does not grow with the square of their number. */
const NEAR_MISS_WINDOW = 12;

/** For the first graph of each group that has one. */
export function nearMisses(groups: readonly (readonly DeclaredGraph[])[]): Map<DeclaredGraph, NearMiss> {
  const misses = new Map<DeclaredGraph, NearMiss>();
  groups.forEach(([graph], i) => {
    const earlier = groups.slice(Math.max(0, i - NEAR_MISS_WINDOW), i).map(([first]) => first);
    for (const other of graph.parent?.broken === false ? [graph.parent, ...earlier] : earlier) {
      const [here, there] = [graph.structure, other.structure];
      if (Math.abs(observedCount(here) - observedCount(there)) > 2) continue;
      const onlyHere = here.observedNotIn(there, 3);
      const shared = observedCount(here) - onlyHere.length;
      const differing = onlyHere.length + observedCount(there) - shared;
      if (differing === 0 || differing > 2 || shared < 2) continue;
      misses.set(graph.memberOf ?? graph, { other, onlyHere, onlyThere: there.observedNotIn(here, 2) });
      break;
    }
  });
  return misses;
}
