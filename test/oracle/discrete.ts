// Random models of binary nodes, with every distribution worked out in full. The work doubles with each node and each `<->`.
import { type Edge, type Graph, observed } from './graph';

/** A value, 0 or 1, for each of some nodes. */
export type Values = Readonly<Record<string, number>>;

export type Tree<Node = string> =
  | { readonly p: readonly Node[]; readonly given: readonly Node[]; readonly do?: readonly Node[] }
  | { readonly sum: readonly Node[]; readonly of: Tree<Node> }
  | { readonly product: readonly Tree<Node>[] }
  | { readonly ratio: readonly [Tree<Node>, Tree<Node>] };

export interface Effect {
  readonly exposures: readonly string[];
  readonly outcomes: readonly string[];
  readonly given: readonly string[];
  /** The targets of the perfect experiments. */
  readonly experiments: readonly (readonly string[])[];
}

export function assignments(nodes: readonly string[]): Values[] {
  return nodes.reduce<Values[]>(
    (all, v) => all.flatMap((some) => [0, 1].map((x) => ({ ...some, [v]: x }))),
    [{}],
  );
}

/** Each `<->` becomes a latent parent, and each `--` a selected child. */
function asDag(graph: Graph): Graph {
  const nameOf = (edge: Edge): string => edge.join(' ');
  const added = (kind: string): string[] => graph.edges.filter((edge) => edge[1] === kind).map(nameOf);
  const edges = graph.edges.flatMap((edge): Edge[] =>
    edge[1] === '->'
      ? [edge]
      : [edge[0], edge[2]].map((end) =>
          edge[1] === '--' ? [end, '->', nameOf(edge)] : [nameOf(edge), '->', end],
        ),
  );
  return {
    nodes: [...graph.nodes, ...added('<->'), ...added('--')],
    edges,
    latent: [...graph.latent, ...added('<->')],
    selection: [...graph.selection, ...added('--')],
  };
}

/** A model of a graph without loops. Every state has a positive chance. */
export class DiscreteModel {
  private readonly dag: Graph;
  private readonly seen: string[];
  private readonly mechanisms: { node: string; parents: number[]; chances: number[] }[];
  private readonly joints = new Map<string, Float64Array>();

  constructor(graph: Graph, random: { fraction(): number }) {
    this.dag = asDag(graph);
    this.seen = observed(this.dag);
    // The observed nodes take the lowest bits of a state.
    const order = [...this.seen, ...this.dag.latent, ...this.dag.selection];
    this.mechanisms = order.map((node) => {
      const parents = this.dag.edges.filter((edge) => edge[2] === node).map(([from]) => order.indexOf(from));
      const chances = Array.from({ length: 2 ** parents.length }, () => 0.05 + 0.9 * random.fraction());
      return { node, parents, chances };
    });
  }

  /** The distribution of the observed nodes when a coin sets each node of the target. */
  private joint(target: readonly string[], inSample: boolean): Float64Array {
    const key = JSON.stringify([target.toSorted(), inSample]);
    const known = this.joints.get(key);
    if (known) return known;
    const joint = new Float64Array(2 ** this.seen.length);
    const unselected = 2 ** (this.seen.length + this.dag.latent.length);
    const states = 2 ** this.mechanisms.length;
    const weights = new Float64Array(states).fill(1);
    const first = inSample ? states - unselected : 0;
    this.mechanisms.forEach(({ node, parents, chances }, place) => {
      if (target.includes(node)) return;
      for (let state = first; state < states; state++) {
        let row = 0;
        for (const parent of parents) row = 2 * row + ((state >> parent) & 1);
        weights[state] *= (state >> place) & 1 ? chances[row] : 1 - chances[row];
      }
    });
    for (let state = first; state < states; state++) joint[state % joint.length] += weights[state];
    this.joints.set(key, joint);
    return joint;
  }

  /** P(nodes | given, do target) at the values, in the sample or in the population. */
  probability(
    nodes: readonly string[],
    given: readonly string[],
    target: readonly string[],
    values: Values,
    inSample: boolean,
  ): number {
    const joint = this.joint(target, inSample);
    const mass = (some: readonly string[]): number => {
      let [mask, bits, total] = [0, 0, 0];
      for (const v of some) {
        if (!this.seen.includes(v)) throw new Error(`${v} is not observed`);
        if (values[v] === undefined) throw new Error(`${v} has no value`);
        mask |= 1 << this.seen.indexOf(v);
        bits |= values[v] << this.seen.indexOf(v);
      }
      for (let state = 0; state < joint.length; state++) if ((state & mask) === bits) total += joint[state];
      return total;
    };
    return mass([...nodes, ...given, ...target]) / mass([...given, ...target]);
  }

  /** The formula's value on the study's data, which are from the sample. It throws at an experiment that is not among these. */
  evaluate(formula: Tree, values: Values, experiments: Effect['experiments']): number {
    const of = (part: Tree, at = values): number => this.evaluate(part, at, experiments);
    if ('sum' in formula)
      return assignments(formula.sum).reduce(
        (total, bound) => total + of(formula.of, { ...values, ...bound }),
        0,
      );
    if ('product' in formula) return formula.product.reduce((total, part) => total * of(part), 1);
    if ('ratio' in formula) return of(formula.ratio[0]) / of(formula.ratio[1]);
    const target = formula.do ?? [];
    const isRun = (other: readonly string[]): boolean =>
      other.length === target.length && other.every((v) => target.includes(v));
    if (target.length > 0 && !experiments.some(isRun))
      throw new Error(`No experiment targets ${target.join()}`);
    return this.probability(formula.p, formula.given, target, values, true);
  }

  /** How far the formula ever is from the effect in the population, over all values of its free names. */
  error(formula: Tree, { exposures, outcomes, given, experiments }: Effect): number {
    const names = [...new Set([...exposures, ...outcomes, ...given, ...freeNames(formula)])];
    return Math.max(
      ...assignments(names).map((values) =>
        Math.abs(
          this.evaluate(formula, values, experiments) -
            this.probability(outcomes, given, exposures, values, false),
        ),
      ),
    );
  }
}

export function freeNames(formula: Tree): string[] {
  if ('sum' in formula) return freeNames(formula.of).filter((v) => !formula.sum.includes(v));
  if ('p' in formula) return [...formula.p, ...formula.given, ...(formula.do ?? [])];
  return [...new Set(('product' in formula ? formula.product : formula.ratio).flatMap(freeNames))];
}

/** The same formula over names. */
export function withNames(formula: Tree<number>, names: readonly string[]): Tree {
  const all = (nodes: readonly number[]): string[] => nodes.map((v) => names[v]);
  const named = (part: Tree<number>): Tree => withNames(part, names);
  if ('sum' in formula) return { sum: all(formula.sum), of: named(formula.of) };
  if ('product' in formula) return { product: formula.product.map(named) };
  if ('ratio' in formula) return { ratio: [named(formula.ratio[0]), named(formula.ratio[1])] };
  return { p: all(formula.p), given: all(formula.given), do: all(formula.do ?? []) };
}
