import { GraphBuilder } from '../../graph/builder';
import {
  CHILD,
  type MixedGraph,
  NEIGHBOUR,
  OBSERVED,
  positionsOf,
  relationWithMarks,
  SPOUSE,
} from '../../graph/mixed-graph';
import { UnshieldedPartners } from '../equivalence/unshielded';
import { isRibbonless } from '../kinds/ribbon';
import { findMag } from '../projection/mag';
import type { Search, Undecided } from '../../base/search';
import { EXACT_NODES, searchSeparators } from '../separation/separator-search';

/** Above `EXACT_NODES`, about how many nodes and edges the searches for all pairs together may visit. */
const STEP_BUDGET = 40_000_000;

/**
 * What a DAG with the same separations must look like: an edge for each pair of observed nodes that nothing
 * separates, with an arrowhead wherever a v-structure needs one.
 */
export function* patternOf(graph: MixedGraph): Search<MixedGraph | Undecided> {
  return isRibbonless(graph) ? patternOfMag(yield* findMag(graph)) : yield* patternFromSeparators(graph);
}

function patternOfMag(mag: MixedGraph): MixedGraph {
  const arrowheads = new GraphBuilder(mag.edgeCount);
  for (let from = 0; from < mag.size; from++) {
    const partners = new UnshieldedPartners(mag, from);
    for (const relation of [CHILD, SPOUSE] as const) {
      for (let i = mag.start(from, relation); i < mag.end(from, relation); i++)
        if (partners.at(mag.targets[i]) >= 0) arrowheads.add(from, CHILD, mag.targets[i]);
    }
  }
  return marked(mag, arrowheads.build(mag.status));
}

/** The first two stages of the PC algorithm, for a graph that need not have a MAG. */
function* patternFromSeparators(graph: MixedGraph): Search<MixedGraph | Undecided> {
  const pool = positionsOf(graph.status, OBSERVED);
  const tooHard: Undecided = {
    kind: 'undecided',
    reason: `a ribbon rules out the fast criteria, and ${pool.length} nodes are too many to try every pair`,
  };
  const cost = graph.size + graph.edgeCount;
  let budget = pool.length <= EXACT_NODES ? Infinity : STEP_BUDGET;
  if (((pool.length * (pool.length - 1)) / 2 - graph.edgeCount) * cost > budget) return tooHard;
  const adjacencies = new GraphBuilder();
  const separated: { a: number; b: number; given: readonly number[] }[] = [];
  for (const [place, a] of pool.entries()) {
    for (const b of pool.slice(place + 1)) {
      const search = searchSeparators(graph.adjacent(a, b) ? [] : [{ a, b, holdsIn: graph }], pool, 'found');
      let step = search.next();
      for (; !step.done; step = search.next()) {
        if ((budget -= cost) < 0) return tooHard;
        yield;
      }
      if (step.value?.kind === 'undecided') return step.value;
      if (step.value?.outcome.kind === 'found') separated.push({ a, b, given: step.value.outcome.given });
      else adjacencies.add(a, NEIGHBOUR, b);
    }
  }
  const skeleton = adjacencies.build(graph.status);
  const arrowheads = new GraphBuilder();
  for (const { a, b, given } of separated) {
    for (const middle of skeleton.related(a, NEIGHBOUR)) {
      if (!skeleton.has(b, NEIGHBOUR, middle) || given.includes(middle)) continue;
      arrowheads.add(a, CHILD, middle);
      arrowheads.add(b, CHILD, middle);
    }
  }
  return marked(skeleton, arrowheads.build(graph.status));
}

/** The adjacencies of one graph, with an arrowhead at b for each a -> b of the other. */
function marked(adjacencies: MixedGraph, arrowheads: MixedGraph): MixedGraph {
  const builder = new GraphBuilder(adjacencies.edgeCount);
  adjacencies.forEachEdge((a, _, b) =>
    builder.add(a, relationWithMarks(arrowheads.has(b, CHILD, a), arrowheads.has(a, CHILD, b)), b),
  );
  return builder.build(adjacencies.status);
}
