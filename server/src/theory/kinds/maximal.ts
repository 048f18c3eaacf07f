import { cycleLabels } from '../../graph/cycles';
import { memo } from '../../base/memo';
import { type MixedGraph, OBSERVED, PARENT, type Path, SPOUSE } from '../../graph/mixed-graph';
import { ancestors, districtLabels } from '../../graph/reachability';
import { findMag, magOf } from '../projection/mag';
import { CausalGraph, declaredOf } from '../reading/causal-graph';
import type { Search, Undecided } from '../../base/search';
import { isSeparated, openPath } from '../separation/separation';
import { searchSeparators, type SeparatorQuery, STEP_BUDGET, tooHard } from '../separation/separator-search';
import { isRibbonless, ribbonAnchors } from './ribbon';

/** The graph with its latent and selection nodes as plain nodes. The hidden nodes of a reading stay hidden. */
export const asDeclared = memo((graph: MixedGraph): MixedGraph =>
  graph.hasHidden && !(graph instanceof CausalGraph) ? graph.withStatus(new Uint8Array(graph.size)) : graph,
);

/** The non-adjacent pairs of a ribbonless graph that no set separates. */
export const inseparablePairs = memo((graph: MixedGraph): readonly (readonly [number, number])[] => {
  const pairs: [number, number][] = [];
  const mag = magOf(asDeclared(graph));
  if (mag === asDeclared(graph)) return pairs;
  mag.forEachEdge((a, _, b) => {
    if (!declaredOf(graph).adjacent(a, b)) pairs.push([a, b]);
  });
  return pairs;
});

/** The path of colliders, each an ancestor of an end, that keeps an inseparable pair connected. */
export function inducingPath(graph: MixedGraph, a: number, b: number): Path {
  return openPath(asDeclared(graph), [a], [b], ancestorsOfPair(graph, a, b))!;
}

const ancestorsOfPair = (graph: MixedGraph, a: number, b: number): number[] =>
  ancestors(graph, [a, b, ...ribbonAnchors(graph), ...asDeclared(graph).selection]).filter(
    (node) => node !== a && node !== b && asDeclared(graph).status[node] === OBSERVED,
  );

/** The steps that it takes to ask about a pair at all. */
const PAIR_COST = 40;

/** An inducing path between non-adjacent nodes, or undefined if the graph is maximal (Lemma 10). */
export function* findInducingPath(declared: MixedGraph): Search<Path | Undecided | undefined> {
  const graph = asDeclared(declared);
  if (isRibbonless(graph)) {
    yield* findMag(graph);
    const [pair] = inseparablePairs(graph);
    return pair && inducingPath(graph, ...pair);
  }
  const queries: SeparatorQuery[] = [];
  let budget = STEP_BUDGET;
  for (const [a, b] of colliderConnectedPairs(graph)) {
    if (graph.adjacent(a, b)) continue;
    yield;
    const own = ancestors(graph, [a, b]).filter((node) => node !== a && node !== b);
    budget -= PAIR_COST + own.length + (graph.hasUndirected ? ribbonAnchors(graph).length : 0);
    if (budget < 0) break;
    if (isSeparated(graph, [a], [b], own)) continue;
    // Without `--`, a pair that its own ancestors leave connected has no separator at all.
    if (!graph.hasUndirected) return openPath(graph, [a], [b], own);
    if (isSeparated(graph, [a], [b], ancestorsOfPair(graph, a, b))) continue;
    queries.push({ a, b, holdsIn: graph });
  }
  const result = yield* searchSeparators(queries, [...graph.status.keys()], 'none');
  if (result?.kind === 'settled') return inducingPath(graph, result.query.a, result.query.b);
  return budget < 0 ? tooHard(graph.size) : result;
}

/**
 * Any other pair is separated by its ancestors and the anchors, which leave closed a collider that has no spouse and
 * is no anchor. Without `--` its own ancestors will do, and they hold such a collider only if it is on a cycle.
 */
function* colliderConnectedPairs(graph: MixedGraph): Generator<[number, number]> {
  const families = new Map<number, Set<number>>();
  const anchors = new Set(
    ribbonAnchors(graph).filter((node) => graph.hasUndirected || cycleLabels(graph)[node] >= 0),
  );
  districtLabels(graph).forEach((label, node) => {
    if (graph.degree(node, SPOUSE) === 0 && !anchors.has(node)) return;
    const family = families.get(label) ?? new Set();
    for (const member of [node, ...graph.related(node, PARENT)]) family.add(member);
    families.set(label, family);
  });
  for (const family of families.values()) {
    for (const a of family) for (const b of family) if (a < b) yield [a, b];
  }
}
