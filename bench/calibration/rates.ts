// How often the default test refutes a true graph, and one that lacks an edge.
import { finish } from '../../server/src/base/search';
import type { Hypothesis, Sample } from '../../server/src/statistics/sample';
import { flexibleTest } from '../../server/src/statistics/tests/flexible/flexible';
import { Random } from '../../test/support/random';
import type { Change, Family } from './families';
import { draw, randomDag, statementOf, statementsOf, type Dag } from './models';

const ALPHA = 0.05;
const [NODES, EDGES] = [7, 9];

/** Holm's procedure refutes something exactly if the least p-value is under alpha over the number of tests. */
function isRefuted(sample: Sample, statements: readonly Hypothesis[], suspect?: Hypothesis): boolean {
  const psOf = (list: readonly Hypothesis[]): number[] =>
    list.map((each) => finish(flexibleTest(sample, each, 0))).flatMap((each) => ('p' in each ? each.p : []));
  if (suspect && psOf([suspect])[0] <= ALPHA / statements.length) return true;
  const ps = psOf(statements);
  return Math.min(...ps) <= ALPHA / ps.length;
}

/** Whether the true graph is refuted, and whether the graph without the edge is. */
function trial(
  sample: Sample,
  dag: Dag,
  [parent, child]: readonly number[],
  isInvariance: boolean,
): boolean[] {
  const wrong = dag.with(
    child,
    dag[child].filter((node) => node !== parent),
  );
  return [
    isRefuted(sample, statementsOf(dag, isInvariance)),
    isRefuted(sample, statementsOf(wrong, isInvariance), statementOf(wrong, parent, child, isInvariance)),
  ];
}

export interface Rates {
  readonly error: number;
  readonly power: number;
}

const share = (outcomes: readonly boolean[]): number => outcomes.filter(Boolean).length / outcomes.length;
const ratesOf = (trials: readonly boolean[][]): Rates => ({
  error: share(trials.map(([isError]) => isError)),
  power: share(trials.map(([, isFound]) => isFound)),
});

export function independenceRates(family: Family, rows: number, models: number, seed: number): Rates {
  const random = new Random(seed);
  return ratesOf(
    Array.from({ length: models }, () => {
      const dag = randomDag(random, NODES, EDGES);
      const edge = random.pick(dag.flatMap((parents, child) => parents.map((parent) => [parent, child])));
      return trial(draw(random, dag, family, rows), dag, edge, false);
    }),
  );
}

/** The rows are those of both regimes. The models take turns in what the experiment changes, and each has its power. */
export function invarianceRates(
  family: Family,
  rows: number,
  models: number,
  seed: number,
): Rates & Record<Change, number> {
  const random = new Random(seed);
  const changes: Change[] = family.categorical === 1 ? ['mean', 'slope'] : ['mean', 'spread', 'slope'];
  const changeOf = (model: number): Change => changes[model % changes.length];
  const trials = Array.from({ length: models }, (_, model) => {
    const plain = [[], ...randomDag(random, NODES, EDGES).map((parents) => parents.map((node) => node + 1))];
    const target = random.pick(
      [...plain.keys()].filter((node) => (changeOf(model) === 'slope' ? plain[node].length > 0 : node > 0)),
    );
    const dag = plain.with(target, [0, ...plain[target]]);
    return trial(draw(random, dag, family, rows, changeOf(model)), dag, [0, target], true);
  });
  const powerOf = (change: Change): number =>
    ratesOf(trials.filter((_, model) => changeOf(model) === change)).power;
  return { ...ratesOf(trials), mean: powerOf('mean'), spread: powerOf('spread'), slope: powerOf('slope') };
}
