// colliders/ lists the colliders with order, which with the adjacencies determine a MAG's equivalence class.
import {
  CHILD,
  type MixedGraph,
  type Nodes,
  PARENT,
  type Path,
  RELATIONS,
  SPOUSE,
} from '../../graph/mixed-graph';
import { district } from '../../graph/reachability';
import { UnshieldedPartners } from '../equivalence/unshielded';
import { type IGraph, intervene } from '../intervention/i-graph';
import { isRibbonless } from '../kinds/ribbon';
import { magOf } from '../projection/mag';
import { ColliderOrders, type Triple } from './orders';

export interface Collider {
  readonly order: number;
  /** Whether it is an I-collider: one that has an order only once the ω nodes are added. */
  readonly interventional: boolean;
  /** A path that ends in the collider's three nodes. Above order 0, it is a discriminating path. */
  readonly path: Path;
}

/** `undefined` is a pause. It returns false if it left out a collider whose order it could not find. */
export type ColliderSearch = Generator<Collider | undefined, boolean, void>;

/**
 * The colliders with order of the MAG of an I-graph or, where that has a ribbon, of the I-graph of the MAG.
 * The graph without its ω nodes must be ribbonless.
 */
export class Colliders {
  private readonly graph: MixedGraph;
  private readonly orders: ColliderOrders;
  private observational: ColliderOrders | undefined;

  /** `budget` is the number of steps that the order of one collider may take. */
  constructor(
    private readonly igraph: IGraph,
    private readonly budget: number,
  ) {
    const { base, targets, graph } = igraph;
    this.graph = isRibbonless(graph) ? magOf(graph) : intervene(magOf(base), targets).graph;
    this.orders = new ColliderOrders(this.graph, budget);
  }

  /** Undefined unless the triple is a collider with order; `unknown` if the budget ran out. */
  at(triple: Triple): Collider | 'unknown' | undefined {
    const found = this.orders.of(triple);
    if (found === undefined || found === 'unknown') return found;
    const { base, targets } = this.igraph;
    let interventional = triple.some((node) => node >= base.size);
    if (!interventional && found.order > 0 && targets.length > 0) {
      const before = (this.observational ??= new ColliderOrders(magOf(base), this.budget)).of(triple);
      if (before === 'unknown') return before;
      interventional = before === undefined;
    }
    return { order: found.order, interventional, path: pathThrough(this.graph, found.nodes) };
  }

  /** The I-v-structures, the other v-structures, then the higher orders. */
  *all(): ColliderSearch {
    const nodes = [...this.igraph.base.status.keys()];
    for (const end of [...this.omegas(), ...nodes]) yield* this.vStructuresFrom(end);
    return yield* this.shieldedAt(nodes, () => true);
  }

  /** The I-colliders alone. A discriminating path stays in one district, so only those that an ω enters matter. */
  *interventional(): ColliderSearch {
    const omegas = this.omegas();
    for (const omega of omegas) yield* this.vStructuresFrom(omega);
    const entered = omegas.flatMap((omega) => [...this.graph.related(omega, CHILD)]);
    return yield* this.shieldedAt(district(this.graph, entered), ({ interventional }) => interventional);
  }

  private omegas(): number[] {
    return this.igraph.targets.map((_, i) => this.igraph.base.size + i);
  }

  /** Those whose other end has a lower number. */
  private *vStructuresFrom(end: number): Generator<Collider | undefined> {
    const { graph } = this;
    const interventional = end >= this.igraph.base.size;
    const partners = new UnshieldedPartners(graph, end);
    const middles = [...graph.related(end, CHILD), ...graph.related(end, SPOUSE)];
    for (const middle of middles.filter((node) => partners.at(node) >= 0)) {
      for (const relation of [PARENT, SPOUSE] as const) {
        for (let i = graph.start(middle, relation); i < graph.end(middle, relation); i++) {
          const other = graph.targets[i];
          if (other >= end) break;
          if (graph.adjacent(end, other)) continue;
          const path = pathThrough(graph, inReadingOrder([other, middle, end], this.igraph));
          yield { order: 0, interventional, path };
        }
      }
    }
    yield;
  }

  private *shieldedAt(middles: Nodes, wanted: (collider: Collider) => boolean): ColliderSearch {
    const { graph } = this;
    for (const b of middles) {
      for (const a of graph.related(b, SPOUSE)) {
        const fewer = graph.degree(a, CHILD) < graph.degree(b, SPOUSE);
        for (const c of fewer ? graph.related(a, CHILD) : graph.related(b, SPOUSE)) {
          if (!graph.has(a, CHILD, c) || !graph.has(b, SPOUSE, c)) continue;
          const collider = this.at([a, b, c]);
          if (collider === 'unknown') return false;
          yield collider && wanted(collider) ? collider : undefined;
        }
      }
    }
    return true;
  }
}

/** The nodes or their reverse, so that an ω node, or else the end that was declared first, comes first. */
export function inReadingOrder(nodes: readonly number[], { base, graph }: IGraph): readonly number[] {
  const place = (node: number): number => (node < base.size ? node : node - graph.size);
  return place(nodes[0]) < place(nodes[nodes.length - 1]) ? nodes : [...nodes].reverse();
}

/** The path through these nodes, in a graph with at most one edge for each pair. */
export const pathThrough = (graph: MixedGraph, nodes: readonly number[]): Path => ({
  nodes,
  steps: nodes.slice(1).map((node, i) => RELATIONS.find((relation) => graph.has(nodes[i], relation, node))!),
});

/** The last three nodes of a path. */
export const lastTriple = ({ nodes, steps }: Path): Path => ({
  nodes: nodes.slice(-3),
  steps: steps.slice(-2),
});
