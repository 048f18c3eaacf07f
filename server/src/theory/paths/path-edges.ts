import { GraphBuilder } from '../../graph/builder';
import { CHILD, converse, type MixedGraph, type Relation } from '../../graph/mixed-graph';
import { CAUSAL_NODE } from '../adjustment/criterion';
import { inOneLoop } from '../reading/loops';
import type { Search } from '../../base/search';
import { forEachDetourArrow } from './detours';
import { type PathQuery, sharedEdges, totalCriterion } from '../adjustment/path-query';
import { type Step, type Hop, nodeOf, PathFinder, startAt } from './path-finder';
import { type PathKind, PathRules, THROUGH_EDGE } from './path-rules';

const STEP_BUDGET = 40_000_000;

/** Each graph has the edges that lie on some path of its kind, with a tail for each circle. */
interface PathEdges {
  readonly causal: MixedGraph;
  readonly biasing: MixedGraph;
  /** False if a search gave up, so that some may be missing. */
  readonly complete: boolean;
}

export function* pathEdges(effect: PathQuery): Search<PathEdges> {
  const causal = yield* edgesOnPaths(effect, 'causal');
  const biasing = yield* edgesOnPaths(effect, 'biasing');
  return { causal: causal.edges, biasing: biasing.edges, complete: causal.complete && biasing.complete };
}

/** Each edge that is not yet known to be on a path gets a search of its own. */
function* edgesOnPaths(effect: PathQuery, kind: PathKind): Search<{ edges: MixedGraph; complete: boolean }> {
  const rules = new PathRules(effect, kind);
  const finder = new PathFinder(rules);
  finder.budget = STEP_BUDGET;
  const found = new EdgeSet(rules.graph);
  const addArrow = (from: number, to: number): void => found.add(from, CHILD, to);
  if (kind === 'causal') forEachCausalArrow(effect, addArrow);

  const starts = effect.exposures.map(startAt);
  const addPath = (path: readonly Hop[]): void => {
    path.slice(1).forEach((hop, i) => found.add(nodeOf(path[i]), hop.relation, nodeOf(hop)));
    if (kind === 'biasing') forEachDetourArrow(rules, path, addArrow);
  };
  const shortest = yield* finder.find(starts);
  if (shortest) addPath(shortest);
  for (const through of shortest ? stepsOnWalks(rules, finder) : []) {
    if (finder.budget < 0) break;
    if (found.has(through.from, through.relation, through.to)) continue;
    const path = yield* finder.find(starts, { through });
    if (path) addPath(path);
    yield;
  }
  return { edges: found.toGraph(), complete: finder.budget >= 0 };
}

function forEachCausalArrow(effect: PathQuery, visit: (from: number, to: number) => void): void {
  const graph = sharedEdges(effect);
  const exposures = new Set(effect.exposures);
  const { forbidden } = totalCriterion({ ...effect, graph });
  const isCausalNode = (node: number): boolean => forbidden[node] === CAUSAL_NODE;
  graph.forEachEdge((from, relation, to) => {
    // An arrow within a loop may lie on no path, as a path repeats no node.
    if (
      relation === CHILD &&
      !inOneLoop(graph, from, to) &&
      isCausalNode(to) &&
      (isCausalNode(from) || exposures.has(from))
    )
      visit(from, to);
  });
}

function stepsOnWalks({ graph, states, effect }: PathRules, finder: PathFinder): Step[] {
  const exposures = new Set(effect.exposures);
  const steps: Step[] = [];
  const consider = (from: number, relation: Relation, to: number): void => {
    const arrivals = exposures.has(from) ? 1 : states[from];
    for (let facts = 0; facts < THROUGH_EDGE; facts++) {
      if (arrivals & (1 << facts) && finder.step(8 * from + facts, relation, to) >= 0)
        return void steps.push({ from, relation, to });
    }
  };
  graph.forEachEdge((from, relation, to) => {
    consider(from, relation, to);
    consider(to, converse(relation), from);
  });
  return steps;
}

/** Some of a graph's edges, each seen from either end. */
class EdgeSet {
  private readonly keys = new Set<number>();
  private readonly builder = new GraphBuilder();

  constructor(private readonly graph: MixedGraph) {}

  has(from: number, relation: Relation, to: number): boolean {
    return this.keys.has(this.keyOf(from, relation, to));
  }

  add(from: number, relation: Relation, to: number): void {
    if (this.has(from, relation, to)) return;
    this.keys.add(this.keyOf(from, relation, to));
    this.builder.add(from, relation, to);
  }

  toGraph(): MixedGraph {
    return this.builder.build(this.graph.status);
  }

  private keyOf(from: number, relation: Relation, to: number): number {
    return from < to
      ? (4 * from + relation) * this.graph.size + to
      : this.keyOf(to, converse(relation), from);
  }
}
