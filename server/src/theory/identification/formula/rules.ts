// The rules of do-calculus as separations from ω nodes, a form that holds with loops too (Forré and Mooij 2019).
import { LATENT, type MixedGraph, OBSERVED, SELECTION } from '../../../graph/mixed-graph';
import { causalOrder } from '../../factorization/causal-order';
import { intervene } from '../../intervention/i-graph';
import { cutInto } from '../../intervention/perfect';
import { canonicalDag } from '../../projection/canonical';
import { asCausalModel } from '../../reading/causal-graph';
import { minimalSeparator } from '../../separation/minimal-separator';
import { isSeparated } from '../../separation/separation';

export type List = readonly number[];

export function without(nodes: List, ...others: List[]): number[] {
  const gone = new Set(others.flat());
  return nodes.filter((node) => !gone.has(node));
}

export const union = (...lists: List[]): number[] => [...new Set(lists.flat())];

export const meets = (a: List, b: List): boolean => without(a, b).length < a.length;

/** In nodes and edges, counting the whole graph for each separation. */
const MOST_WORK = 50_000_000;
/** Building a graph costs about this many searches of it. */
const BUILD_COST = 20;
/** The work of handling a name, against that of following an edge. */
const NAME_COST = 20;

/** The graph under an intervention, with an ω for each node, numbered from `firstOmega`. */
interface Regime {
  readonly sample: MixedGraph;
  readonly population: MixedGraph;
  readonly firstOmega: number;
}

/** Each rule takes the nodes that are already set as `target`. Once the work is spent, no rule applies. */
export class Rules {
  /** As declared, with a selection node for each `--`. */
  readonly graph: MixedGraph;
  private readonly rank: ReadonlyMap<number, number>;
  private readonly regimes = new Map<string, Regime>();

  constructor(
    declared: MixedGraph,
    private readonly spent = { work: 0 },
  ) {
    this.graph = declared.hasUndirected ? canonicalDag(declared) : declared;
    this.rank = new Map(causalOrder(asCausalModel(this.graph)).map((node, place) => [node, place]));
  }

  get isSpent(): boolean {
    return this.spent.work > MOST_WORK;
  }

  /** Counts the work of handling so many names, and says whether any is left. */
  affords(names: number): boolean {
    this.spent.work += NAME_COST * (names + 1);
    return !this.isSpent;
  }

  /** The rules within an experiment. Their work counts here too. */
  within(target: List): Rules {
    return new Rules(cutInto(this.graph, target), this.spent);
  }

  /** What is left after dropping all that `suffices` lets go. Halving makes few calls where few nodes stay. */
  pruned(nodes: List, suffices: (kept: List) => boolean): List {
    let kept = nodes;
    const drop = (some: List): void => {
      if (!this.affords(nodes.length)) return;
      const rest = without(kept, some);
      if (suffices(rest)) kept = rest;
      else if (some.length > 1) {
        drop(some.slice(0, some.length >> 1));
        drop(some.slice(some.length >> 1));
      }
    };
    if (nodes.length > 0) drop(nodes);
    return kept;
  }

  rankOf(node: number): number {
    return this.rank.get(node) ?? this.graph.size + node;
  }

  /** Causes first. */
  inOrder(nodes: List): number[] {
    return nodes.toSorted((a, b) => this.rankOf(a) - this.rankOf(b));
  }

  observed(nodes: List): number[] {
    return nodes.filter((node) => this.graph.status[node] === OBSERVED);
  }

  /** In the sample, P(nodes | given) is the same if `more` are given too. */
  ignores(nodes: List, more: List, given: List, target: List): boolean {
    const further = without(more, given, target);
    if (further.length === 0) return true;
    return !meets(nodes, further) && this.separates('sample', nodes, () => further, given, target);
  }

  /** In the population, setting `causes` leaves P(nodes | given) alone. Where they are given, doing is seeing. */
  isInvariant(nodes: List, causes: List, given: List, target: List = []): boolean {
    const omegas = ({ firstOmega }: Regime): List => causes.map((node) => firstOmega + node);
    return causes.length === 0 || this.separates('population', nodes, omegas, given, target);
  }

  /** The sample has the population's P(nodes | given). */
  isUnbiased(nodes: List, given: List): boolean {
    const { selection } = this.graph;
    return selection.length === 0 || this.separates('population', nodes, () => selection, given, []);
  }

  /** A minimal set of allowed nodes to add to `given`, so that it is invariant. With no target, it is unbiased too. */
  covariates(
    nodes: List,
    causes: List,
    given: List,
    target: List,
    allowed: (node: number) => boolean,
  ): List | undefined {
    const regime = this.regime(target);
    if (!regime) return undefined;
    const required = union(given, target);
    const ends = causes
      .map((node) => regime.firstOmega + node)
      .concat(target.length > 0 ? [] : this.graph.selection);
    const set = minimalSeparator(regime.population, nodes, ends, {
      required,
      allowed: (node) => node < this.graph.size && allowed(node),
    });
    return set && this.inOrder(without(set, required));
  }

  private separates(
    where: 'sample' | 'population',
    nodes: List,
    others: (regime: Regime) => List,
    given: List,
    target: List,
  ): boolean {
    const regime = this.regime(target);
    if (!regime || !this.affords(given.length)) return false;
    const conditions = union(given, target);
    if (meets(nodes, conditions)) return false;
    return nodes.length === 0 || isSeparated(regime[where], nodes, others(regime), conditions);
  }

  private regime(target: List): Regime | undefined {
    if (this.isSpent) return undefined;
    const cost = 4 * this.graph.size + this.graph.edgeCount;
    const key = this.inOrder(target).join();
    this.spent.work += this.regimes.has(key) ? cost : BUILD_COST * cost;
    if (!this.regimes.has(key)) {
      const read = asCausalModel(cutInto(this.graph, target));
      const sample = intervene(
        read,
        Array.from(this.graph.status, (_, node) => [node]),
      ).graph;
      const population = sample.withStatus(sample.status.map((is) => (is === SELECTION ? LATENT : is)));
      this.regimes.set(key, { sample, population, firstOmega: read.size });
    }
    return this.regimes.get(key);
  }
}
