// Random DAGs, rows drawn from them, and the statements that they imply. No code is shared with the product.
import type { Column, Hypothesis, Sample } from '../../server/src/statistics/sample';
import type { Random } from '../../test/support/random';
import { normal, type Change, type Family } from './families';

/** The parents of each node. A parent comes before its child. */
export type Dag = readonly (readonly number[])[];

export function randomDag(random: Random, nodes: number, edges: number): Dag {
  const parents = Array.from({ length: nodes }, (): number[] => []);
  const pairs = parents.flatMap((_, child) => Array.from({ length: child }, (_, parent) => [parent, child]));
  for (const [parent, child] of random.sample(pairs, edges)) parents[child].push(parent);
  return parents;
}

/** By the moral graph of the ancestors. */
function separates(dag: Dag, a: number, b: number, given: readonly number[]): boolean {
  const ancestors = new Set([a, b, ...given]);
  for (const node of ancestors) for (const parent of dag[node]) ancestors.add(parent);
  const families = [...ancestors].map((node) => [node, ...dag[node]]);
  const reached = new Set([a]);
  for (const node of reached) {
    for (const family of families.filter((each) => each.includes(node))) {
      for (const other of family) if (!given.includes(other)) reached.add(other);
    }
  }
  return !reached.has(b);
}

/**
 * For a missing edge: the parents of the later node, less each that is not needed. An invariance keeps them all,
 * because a change of slope may leave the node's own distribution as it was.
 */
export function statementOf(dag: Dag, earlier: number, later: number, isInvariance: boolean): Hypothesis {
  let given = dag[later];
  for (const node of isInvariance ? [] : dag[later]) {
    const fewer = given.filter((other) => other !== node);
    if (separates(dag, earlier, later, fewer)) given = fewer;
  }
  return { a: String(later), b: String(earlier), given: given.map(String), isInvariance };
}

/** One for each missing edge. Invariances are those of node 0, which marks the experiment's rows. */
export const statementsOf = (dag: Dag, isInvariance: boolean): Hypothesis[] =>
  dag.flatMap((parents, later) =>
    Array.from({ length: isInvariance ? Math.min(later, 1) : later }, (_, earlier) => earlier)
      .filter((earlier) => !parents.includes(earlier))
      .map((earlier) => statementOf(dag, earlier, later, isInvariance)),
  );

const continuous = (values: Float64Array): Column => ({ type: 'continuous', values, levels: [] });
const categorical = (values: Float64Array, count: number): Column => ({
  type: 'categorical',
  values,
  levels: Array.from({ length: count }, (_, level) => String(level)),
});

/** By quantiles, so that outliers stay outliers. */
function rescaled(values: Float64Array): Float64Array {
  const sorted = values.toSorted();
  const [low, middle, high] = [0.1, 0.5, 0.9].map((share) => sorted[Math.floor(share * values.length)]);
  return values.map((value) => (value - middle) / ((high - low) / 2.56 || 1));
}

/** With a `change`, node 0 marks the rows of an experiment on its child. */
export function draw(random: Random, dag: Dag, family: Family, rows: number, change?: Change): Sample {
  const columns: Column[] = [];
  const inputs: Float64Array[] = [];
  const treated = new Float64Array(rows).fill(1, 0, Math.round(rows * (family.treated ?? 0.5)));
  const weight = (): number => random.pick([-1, 1]) * (0.5 + 0.5 * random.fraction());

  function effectOf(parent: number): Float64Array {
    const { levels, values } = columns[parent];
    const size = weight();
    if (levels.length > 0) {
      const means = random.shuffle(levels.map((_, level) => (2 * level) / (levels.length - 1) - 1));
      return values.map((level) => size * means[level]);
    }
    const curve = family.curve?.(random) ?? ((x: number) => x);
    return inputs[parent].map((x) => size * curve(x));
  }

  function signalOf(parents: readonly number[], changed: Change | undefined): Float64Array {
    const effects = parents.map(effectOf);
    const mixing = effects.length > 1 && (family.interacts || family.categorical) ? 0.6 * weight() : 0;
    const shift = changed === 'mean' ? random.pick([-1, 1]) * (family.shift ?? 1) : 0;
    return treated.map((isTreated, i) => {
      let sum = isTreated * shift + (mixing && mixing * effects[0][i] * effects[1][i]);
      for (let j = 0; j < effects.length; j++) {
        sum += effects[j][i] * (j === 0 && isTreated && changed === 'slope' ? -1 : 1);
      }
      return sum;
    });
  }

  for (const [node, causes] of dag.entries()) {
    const parents = causes.filter((parent) => !change || parent !== 0);
    const changed = parents.length < causes.length ? change : undefined;
    if (change && node === 0) columns.push(categorical(treated, 2));
    else if (changed !== 'spread' && random.chance(family.categorical ?? 0)) {
      const odds = Array.from({ length: random.between(1, 2) }, () => {
        const base = 0.5 * normal(random) + (family.rarity ?? 0);
        return signalOf(parents, changed).map((signal) => Math.exp(base + 1.2 * signal));
      });
      const values = treated.map((_, i) => {
        let rest = random.fraction() * odds.reduce((sum, each) => sum + each[i], 1);
        return odds.findIndex((each) => (rest -= each[i]) < 0) + 1;
      });
      columns.push(categorical(values, odds.length + 1));
    } else {
      const values = signalOf(parents, changed).map((signal, i) => {
        let noise = (family.noise ?? normal)(random) * (changed === 'spread' && treated[i] ? 3 : 1);
        if (family.noiseGrows && parents.length > 0)
          noise *= 0.3 + Math.log1p(Math.exp(inputs[parents[0]][i]));
        return family.link ? family.link(signal + noise, random) : signal + noise;
      });
      columns.push(continuous(values));
      inputs[node] = rescaled(values);
    }
  }
  return { rows, column: (name) => columns[Number(name)] };
}
