// Formulas can be far larger than their graph. So their parts are shared, and each long list is made when first read.
import { type Nodes, OBSERVED, PARENT } from '../../graph/mixed-graph';
import { depthFirstOrder } from '../../graph/order';
import type { Formula } from '../../protocol/formula';
import { cutInto } from '../intervention/perfect';
import type { Regime } from './regime';

type Term = Formula<number>;

export const ascending = (nodes: Iterable<number>): number[] => [...nodes].sort((a, b) => a - b);

export const productOf = (terms: readonly Term[]): Term =>
  terms.length === 1 ? terms[0] : { product: terms };

export const sumOver = (nodes: readonly number[], of: Term): Term =>
  nodes.length === 0 ? of : { sum: ascending(nodes), of };

export const inExperiment = (target: readonly number[]): { do?: readonly number[] } =>
  target.length > 0 ? { do: target } : {};

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** The distribution of a node, a loop or all the distorted nodes, given the earlier ones. */
interface Factor {
  readonly head: readonly number[];
  readonly term: Term;
}

/** Tian's Q[T]: the distribution of some nodes when all others are set, as a product in a causal order. */
export class Kernel {
  private constructor(
    private readonly factors: readonly Factor[],
    readonly formula: Term = productOf(factors.map(({ term }) => term)),
  ) {}

  /** The distribution of an ancestral set in the data of one regime. */
  static observed(regime: Regime, scope: Nodes): Kernel {
    const { graph, isSet, target } = regime;
    const rank = causalRanks(regime);
    const isObserved = (node: number): boolean => graph.status[node] === OBSERVED;
    const blocks = new Map<number, number[]>();
    for (const node of Array.from(scope).sort((a, b) => rank[a] - rank[b] || a - b))
      if (blocks.get(rank[node])?.push(node) === undefined) blocks.set(rank[node], [node]);
    const inScope = new Set(scope);

    const factors = [...blocks].map(([place, block]): Factor => {
      // Of the earlier nodes, only the block's district and the parents of that matter.
      const given = once(() => {
        const admit = (node: number): boolean => rank[node] <= place && inScope.has(node);
        let district = regime.district(block, admit);
        if (district.some((node) => rank[node] < 0))
          district = regime.district([...district, ...regime.distorted], admit);
        const blanket = new Set(district);
        for (const node of district) for (const parent of graph.related(node, PARENT)) blanket.add(parent);
        return ascending(blanket).filter((node) => isObserved(node) && !isSet[node] && rank[node] < place);
      });
      const head = block.filter(isObserved);
      const term = {
        p: head,
        get given() {
          return given();
        },
        ...inExperiment(target),
      };
      return { head, term };
    });
    return new Kernel(factors.filter(({ head }) => head.length > 0));
  }

  /** The kernel of each of some districts. */
  split(districts: readonly Nodes[]): Kernel[] {
    const indexOf = new Map<number, number>();
    districts.forEach((district, i) => district.forEach((node) => indexOf.set(node, i)));
    const parts = districts.map((): Factor[] => []);
    for (const factor of this.factors) parts[indexOf.get(factor.head[0]) ?? -1]?.push(factor);
    return parts.map((part) => (part.length === this.factors.length ? this : new Kernel(part)));
  }

  /** The kernel of an ancestral subset. */
  margin(nodes: Nodes): Kernel {
    const { factors } = this;
    const kept = new Set(nodes);
    const dropped: number[] = [];
    const remaining: Factor[] = [];
    factors.forEach((factor, i) => {
      const { head } = factor;
      if (!kept.has(head[0])) return head.forEach((node) => dropped.push(node));
      const count = dropped.length;
      if (count === 0) return void remaining.push(factor);
      const summed = once(() => ascending(dropped.slice(0, count)));
      const product = once(() => productOf(factors.slice(0, i + 1).map(({ term }) => term)));
      const joint = {
        get sum() {
          return summed();
        },
        get of() {
          return product();
        },
      };
      remaining.push({ head, term: { ratio: [joint, sumOver(head, joint)] } });
    });
    return dropped.length === 0 ? this : new Kernel(remaining, sumOver(dropped, this.formula));
  }
}

/** A causal order in which each loop has one place. The distorted nodes share the first, which is -1. */
function causalRanks({ graph, target, loops, distorted }: Regime): Int32Array {
  const rank = new Int32Array(graph.size);
  const lastOfLoop = new Int32Array(graph.size);
  depthFirstOrder(cutInto(graph, target), PARENT).nodes.forEach((node, place) => {
    rank[node] = place;
    if (loops[node] >= 0) lastOfLoop[loops[node]] = place;
  });
  loops.forEach((loop, node) => loop >= 0 && (rank[node] = lastOfLoop[loop]));
  for (const node of distorted) rank[node] = -1;
  return rank;
}
