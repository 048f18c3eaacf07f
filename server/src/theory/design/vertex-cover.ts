import type { Search } from '../../base/search';
import { type MixedGraph, NEIGHBOUR } from '../../graph/mixed-graph';

export interface Cover {
  readonly nodes: number[];
  readonly provenCheapest: boolean;
}

/** The nodes that are left, in the order of elimination, each with a weight above zero. */
type Weights = Map<number, number>;

/** How many nodes and edges may be looked at before the rest is chosen greedily. */
const BUDGET = 5_000_000;
const DEEPEST = 200;

/**
 * The cheapest nodes that touch each `--` edge with an end of finite cost: all but a heaviest independent set. Nodes
 * whose neighbours form a clique are eliminated (Frank 1975), which solves a chordal graph, and the rest is branched on.
 * `isPerfect` promises that each node's later neighbours in `order` form a clique.
 */
export function* cheapestVertexCover(
  graph: MixedGraph,
  costs: readonly number[],
  order: readonly number[],
  isPerfect: boolean,
): Search<Cover> {
  let work = 0;
  let provenCheapest = true;

  function around(node: number, among: { has(node: number): boolean }): number[] {
    work += 1 + graph.degree(node, NEIGHBOUR);
    return Array.from(graph.related(node, NEIGHBOUR)).filter((other) => among.has(other));
  }

  function isClique(nodes: readonly number[]): boolean {
    for (let i = 1; i < nodes.length; i++) {
      work += i;
      for (let j = 0; j < i; j++) if (!graph.has(nodes[i], NEIGHBOUR, nodes[j])) return false;
    }
    return true;
  }

  /** The nodes that it eliminated. Each joins the set unless a later neighbour does. */
  function eliminate(weights: Weights): number[] {
    const eliminated: number[] = [];
    const waiting = new Set(weights.keys());
    for (const node of waiting) {
      waiting.delete(node);
      if (!weights.has(node)) continue;
      const neighbours = around(node, weights);
      if (!isPerfect && !isClique(neighbours)) continue;
      const weight = weights.get(node)!;
      weights.delete(node);
      eliminated.push(node);
      for (const other of neighbours) {
        waiting.add(other);
        if (weights.get(other)! > weight) weights.set(other, weights.get(other)! - weight);
        else if (weights.delete(other)) for (const next of around(other, weights)) waiting.add(next);
      }
    }
    return eliminated;
  }

  function* parts(weights: Weights): Generator<Weights> {
    for (const [first, weight] of weights) {
      const part: Weights = new Map([[first, weight]]);
      for (const node of part.keys())
        for (const other of around(node, weights)) part.set(other, weights.get(other)!);
      for (const node of part.keys()) weights.delete(node);
      yield part;
    }
  }

  function addFree(set: Set<number>, nodes: readonly number[]): Set<number> {
    for (const node of nodes) if (around(node, set).length === 0) set.add(node);
    return set;
  }

  function* heaviest(weights: Weights, depth: number): Search<Set<number>> {
    const eliminated = eliminate(weights);
    const set = new Set<number>();
    for (const part of parts(weights)) for (const node of yield* branch(part, depth)) set.add(node);
    return addFree(set, eliminated.reverse());
  }

  function* branch(part: Weights, depth: number): Search<Set<number>> {
    yield;
    const nodes = [...part.keys()];
    const degrees = new Map(nodes.map((node) => [node, around(node, part).length]));
    if (work > BUDGET || depth > DEEPEST) {
      provenCheapest = false;
      const worth = (node: number): number => part.get(node)! / (1 + degrees.get(node)!);
      return addFree(
        new Set(),
        nodes.sort((a, b) => worth(b) - worth(a)),
      );
    }
    const hub = nodes.reduce((best, node) => (degrees.get(node)! > degrees.get(best)! ? node : best));
    const without = (gone: readonly number[]): Weights => {
      const rest = new Map(part);
      for (const node of gone) rest.delete(node);
      return rest;
    };
    const left = yield* heaviest(without([hub]), depth + 1);
    const taken = (yield* heaviest(without([hub, ...around(hub, part)]), depth + 1)).add(hub);
    const weigh = (set: Set<number>): number => [...set].reduce((sum, node) => sum + part.get(node)!, 0);
    return weigh(taken) > weigh(left) ? taken : left;
  }

  const barred = new Set(order.filter((node) => costs[node] === Infinity));
  const open = order.filter((node) => !barred.has(node) && around(node, barred).length === 0);
  const weights = new Map(open.filter((node) => costs[node] > 0).map((node) => [node, costs[node]]));
  const spared = addFree(yield* heaviest(weights, 0), open);
  const nodes = order.filter((node) => !barred.has(node) && !spared.has(node));
  return { nodes: nodes.sort((a, b) => a - b), provenCheapest };
}
