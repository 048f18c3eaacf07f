import { isAcyclic } from '../../server/src/graph/order';
import { descendants } from '../../server/src/graph/reachability';
import { criterionOf, type Effect, minimalAdjustments } from '../../server/src/theory/adjustment/criterion';
import { isIdentifiable } from '../../server/src/theory/identification/identify';
import { toEngine } from '../../test/support/convert';
import { largeGraph, type Wiring } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { type DagittyGraph, toDagitty } from '../dagitty';
import { fresh, onRandomGraphs, type Row, task, type Trial } from '../row';

const QUERIES = 5;

interface WithRoles extends DagittyGraph {
  setSources(vertices: unknown[]): void;
  setTargets(vertices: unknown[]): void;
}

interface Adjuster {
  listMsasTotalEffect(graph: DagittyGraph, must: [], mustNot: [], most: number): unknown[][];
}

/** Confounded effects in a random DAG, and the search for one adjustment set for each. */
function adjusting(random: Random, wiring: Wiring, size: number) {
  const named = largeGraph(random, wiring, size);
  const graph = toEngine(named);
  const firstSet = (effect: Effect): number[] | undefined => {
    const copy = fresh(graph);
    return isAcyclic(copy)
      ? (minimalAdjustments(criterionOf(copy, effect)).next().value as number[])
      : undefined;
  };
  // The exposure has an effect, and it is confounded.
  const effects: Effect[] = [];
  while (effects.length < QUERIES) {
    const exposure = random.between(0, graph.size - 1);
    const outcome = random.pick(descendants(graph, [exposure]));
    const effect: Effect = { kind: 'total', exposures: [exposure], outcomes: [outcome] };
    if (exposure !== outcome && firstSet(effect)?.length) effects.push(effect);
  }
  // The two may find different minimal sets.
  const found = (sets: (unknown[] | undefined)[]): boolean[] => sets.map((set) => Boolean(set?.length));
  const trial: Trial = {
    operations: QUERIES,
    ours: task(() => effects.map(firstSet), found),
    peer: (dagitty) => {
      const theirs = toDagitty(dagitty, named) as WithRoles;
      const vertices = (nodes: readonly number[]): unknown[] =>
        nodes.map((v) => theirs.getVertex(named.nodes[v]));
      const firstOfTheirs = ({ exposures, outcomes }: Effect): unknown[] => {
        theirs.setSources(vertices(exposures));
        theirs.setTargets(vertices(outcomes));
        return (dagitty.GraphAnalyzer as unknown as Adjuster).listMsasTotalEffect(theirs, [], [], 1)[0];
      };
      return task(() => effects.map(firstOfTheirs), found);
    },
  };
  return { graph, effects, trial };
}

export const adjustmentRows = onRandomGraphs(
  'one minimal adjustment set',
  100,
  (...input) => adjusting(...input).trial,
);

/** DAGitty has no such operation, so its time is that for one adjustment set, which also shows that the answer is "yes". */
export const identificationRows = onRandomGraphs('whether an effect is identifiable', 10, (...input) => {
  const { graph, effects, trial } = adjusting(...input);
  const ask = ({ exposures, outcomes }: Effect): boolean | undefined =>
    isIdentifiable({ graph: fresh(graph), exposures, outcomes, given: [], experiments: [] });
  return { ...trial, ours: task(() => effects.map(ask)), expected: effects.map(() => true) };
}).map((row): Row => ({ ...row, table: 'effects' }));
