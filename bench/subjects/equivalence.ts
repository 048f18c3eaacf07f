import type { MixedGraph } from '../../server/src/graph/mixed-graph';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { intervene, type Target } from '../../server/src/theory/intervention/i-graph';
import { magOf } from '../../server/src/theory/projection/mag';
import { finish } from '../../server/src/base/search';
import type { Graph } from '../../test/oracle';
import { numbersOf, toEngine } from '../../test/support/convert';
import { type Wiring } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { type Dagitty, toDagitty } from '../dagitty';
import { equivalentPair } from '../inputs';
import { fresh, onRandomGraphs, type Task, task } from '../row';

/** From the two graphs as declared to the verdict, with the I-graphs and any witness. */
function comparison([g, h]: readonly MixedGraph[], targets: readonly Target[] = []): Task {
  return task(() => finish(compare([intervene(fresh(g), targets), intervene(fresh(h), targets)])).kind);
}

function cpdagComparison(dagitty: Dagitty, dags: readonly Graph[]): Task {
  const [g, h] = dags.map((dag) => toDagitty(dagitty, dag));
  const { GraphAnalyzer: analyzer, GraphTransformer: transformer } = dagitty;
  return task(
    () => analyzer.equals(transformer.dagToCpdag(g), transformer.dagToCpdag(h)),
    (same) => (same ? 'equivalent' : 'different'),
  );
}

/** DAGitty compares DAGs only, so the other targets are stated against that. */
const dagComparison = (random: Random, wiring: Wiring, size: number) => (dagitty: Dagitty) =>
  cpdagComparison(dagitty, equivalentPair(random, wiring, size, 0).graphs);

export const equivalenceRows = [
  ...onRandomGraphs('DAG equivalence', 50, (random, wiring, size) => {
    const { graphs } = equivalentPair(random, wiring, size, 0);
    return { ours: comparison(graphs.map(toEngine)), peer: (dagitty) => cpdagComparison(dagitty, graphs) };
  }),
  ...onRandomGraphs('MAG equivalence', 20, (random, wiring, size) => {
    const mags = equivalentPair(random, wiring, size, 0.3).graphs.map((graph) => magOf(toEngine(graph)));
    return { ours: comparison(mags), expected: 'equivalent', peer: dagComparison(random, wiring, size) };
  }),
  ...onRandomGraphs('I-equivalence, 20 targets, witness', 5, (random, wiring, size) => {
    const { graphs, reversed } = equivalentPair(random, wiring, size, 0.3);
    const others = Array.from({ length: 19 }, () => random.sample(graphs[0].nodes, random.between(1, 3)));
    const targets = [...others, [random.pick(reversed)[0]]].map((target) => numbersOf(graphs[0], target));
    return {
      ours: comparison(graphs.map(toEngine), targets),
      expected: 'different',
      peer: dagComparison(random, wiring, size),
    };
  }),
];
