// factorization/ writes the observed density as a product of factors, and says which targets can change each.
import { Ancestors } from '../../graph/ancestry';
import { MAX_DERIVED_EDGES } from '../../graph/builder';
import { type MixedGraph, type Nodes, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet, sorted } from '../../graph/node-set';
import { isAcyclic } from '../../graph/order';
import { ancestorMask } from '../../graph/reachability';
import { findProjection } from '../projection/latent-projection';
import { EDGES_BETWEEN_PAUSES, memoSearch, type Search } from '../../base/search';
import { causalOrder } from './causal-order';

/** f(head | tail), with each in ascending order. */
export class Factor {
  constructor(
    readonly head: readonly number[],
    /** The head's district within its ancestors. The tail is the rest of it, and its parents. */
    readonly district: Nodes,
    private readonly unsortedTail: Int32Array,
  ) {}

  /** Sorted on demand: the tails may hold the square of the nodes, and a hover shows only a few. */
  get tail(): number[] {
    return sorted(this.unsortedTail);
  }

  get tailLength(): number {
    return this.unsortedTail.length;
  }
}

export type NoFactors = 'selection' | 'undirected-edge' | 'directed-cycle' | 'too-large';

type Factors =
  | { readonly kind: 'factors'; readonly factors: readonly Factor[] }
  | { readonly kind: 'refused'; readonly obstacle: NoFactors };

/**
 * The factors of the density of the observed ancestors of `nodes`, or of all observed nodes (Theorem 3), in the
 * causal order of their heads' last nodes.
 *
 * The heads are those of Evans and Richardson (2014): a district's head is its nodes with no descendant in it, and
 * what is left falls into smaller districts.
 */
export const factorize = (declared: MixedGraph, nodes?: Nodes): Search<Factors> =>
  nodes ? findFactors(declared, nodes) : allFactors(declared);

const allFactors = memoSearch(findFactors);

function* findFactors(declared: MixedGraph, nodes?: Nodes): Search<Factors> {
  if (declared.selection.length > 0) return { kind: 'refused', obstacle: 'selection' };
  if (declared.hasUndirected) return { kind: 'refused', obstacle: 'undirected-edge' };
  if (!isAcyclic(declared)) return { kind: 'refused', obstacle: 'directed-cycle' };
  const graph = yield* findProjection(declared);
  const left = nodes ? ancestorMask(declared, nodes) : new Uint8Array(graph.size).fill(1);
  const isLeft = (node: number): boolean => left[node] === 1;
  const order = causalOrder(declared);
  const factors: Factor[] = [];
  const above = new Ancestors(graph, found);
  let [length, pauses] = [0, 0];
  // The last node that is left has no descendant left, so it is in the next head of its district.
  for (let i = order.length - 1; i >= 0; i--) {
    if (!left[order[i]]) continue;
    members.reset(graph.size).add(order[i]);
    members.close(graph, SPOUSE, SPOUSE, isLeft);
    const factor = factorOf(graph, above, members.toArray());
    for (const node of factor.head) left[node] = 0;
    factors.push(factor);
    if ((length += factor.tailLength) > MAX_DERIVED_EDGES) return { kind: 'refused', obstacle: 'too-large' };
    for (; length + above.steps > (pauses + 1) * EDGES_BETWEEN_PAUSES; pauses++) yield;
  }
  return { kind: 'factors', factors: factors.reverse() };
}

const members = new NodeSet();
const found = new NodeSet();

function factorOf(graph: MixedGraph, above: Ancestors, district: readonly number[]): Factor {
  members.reset(graph.size);
  above.reset();
  for (const node of district) {
    for (let i = graph.start(node, PARENT); i < graph.end(node, PARENT); i++)
      if (members.add(graph.targets[i])) above.add(graph.targets[i]);
  }
  const head: number[] = [];
  for (const node of district) {
    if (above.has(node)) members.add(node);
    else head.push(node);
  }
  return new Factor(
    head.length === district.length ? district : head,
    district,
    members.members.slice(0, members.size),
  );
}
