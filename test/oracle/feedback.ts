// Random models with feedback. A node is, modulo 3, a weighted sum of its parents in its loop and a noise that depends
// on its other parents in any way. The weights give each part of a loop exactly one solution.
import type { Effect, Tree, Values } from './discrete';
import { type Graph, observed, subsets } from './graph';
import { inSameLoop } from './sigma';

const LEVELS = 3;

function statesOf(nodes: readonly string[]): Values[] {
  let all: Values[] = [{}];
  for (const v of nodes) all = all.flatMap((some) => [0, 1, 2].map((x) => ({ ...some, [v]: x })));
  return all;
}

const sum = (terms: number[]): number => terms.reduce((a, b) => a + b, 0);

function determinant(rows: number[][]): number {
  if (rows.length === 0) return 1;
  const minor = (j: number): number[][] => rows.slice(1).map((row) => row.toSpliced(j, 1));
  return sum(rows[0].map((x, j) => x && (-1) ** j * x * determinant(minor(j))));
}

/** The graph has only `->` edges. A selection node is sampled at 1. */
export class FeedbackModel {
  private readonly states: Values[];
  /** For each node, its chance in each state. */
  private readonly chances: number[][];
  private readonly tables = new Map<string, Map<string, number>>();

  constructor(
    private readonly graph: Graph,
    random: { fraction(): number },
  ) {
    const { nodes, edges } = graph;
    const inLoop = edges.filter(([from, , to]) => inSameLoop(graph, from, to));
    const weights = nodes.map((_, i) => nodes.map((_, j) => Number(i === j)));
    const parts = subsets(nodes.flatMap((v, i) => (inLoop.some(([from]) => from === v) ? [i] : [])));
    const isSolvable = (): boolean =>
      parts.every((part) => determinant(part.map((i) => part.map((j) => weights[i][j]))) % LEVELS !== 0);
    for (const [from, , to] of inLoop) {
      for (const weight of random.fraction() < 0.5 ? [1, 2, 0] : [2, 1, 0]) {
        weights[nodes.indexOf(to)][nodes.indexOf(from)] = weight;
        if (isSolvable()) break;
      }
    }
    this.states = statesOf(nodes);
    this.chances = nodes.map((v, i) => {
      const outside = edges.filter((edge) => edge[2] === v && !inLoop.includes(edge)).map(([from]) => from);
      const noises = Array.from({ length: LEVELS ** outside.length }, () =>
        Array.from({ length: LEVELS }, () => 0.05 + random.fraction() ** 2),
      );
      return this.states.map((state) => {
        const noise = noises[outside.reduce((row, parent) => LEVELS * row + state[parent], 0)];
        return noise[sum(nodes.map((w, j) => weights[i][j] * state[w])) % LEVELS] / sum(noise);
      });
    });
  }

  private mass(
    nodes: readonly string[],
    target: readonly string[],
    values: Values,
    inSample: boolean,
  ): number {
    if (!nodes.every((v) => observed(this.graph).includes(v))) throw new Error('A node is not observed');
    const name = JSON.stringify([nodes, target, inSample]);
    const cell = (state: Values): string => nodes.map((v) => state[v]).join('');
    if (!this.tables.has(name)) {
      const table = new Map<string, number>();
      const free = this.chances.filter((_, i) => !target.includes(this.graph.nodes[i]));
      this.states.forEach((state, s) => {
        if (inSample && this.graph.selection.some((v) => state[v] !== 1)) return;
        const key = cell(state);
        table.set(key, (table.get(key) ?? 0) + free.reduce((product, chance) => product * chance[s], 1));
      });
      this.tables.set(name, table);
    }
    return this.tables.get(name)!.get(cell(values))!;
  }

  private value(formula: Tree, values: Values, inSample: boolean): number {
    const of = (part: Tree, at = values): number => this.value(part, at, inSample);
    if ('sum' in formula)
      return sum(statesOf(formula.sum).map((bound) => of(formula.of, { ...values, ...bound })));
    if ('product' in formula) return formula.product.reduce((total, part) => total * of(part), 1);
    if ('ratio' in formula) return of(formula.ratio[0]) / of(formula.ratio[1]);
    const { p, given, do: target = [] } = formula;
    const mass = (nodes: readonly string[]): number =>
      this.mass([...nodes, ...target], target, values, inSample);
    return mass([...p, ...given]) / mass(given);
  }

  /** How far the formula, on data from the sample, is from the effect in the population at these values. */
  error(formula: Tree, { exposures, outcomes, given }: Effect, values: Values): number {
    const effect = { p: outcomes, given, do: exposures };
    return Math.abs(this.value(formula, values, true) - this.value(effect, values, false));
  }
}
