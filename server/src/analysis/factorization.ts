import { listed, plural } from '../base/wording';
import { GraphTooLargeError } from '../graph/builder';
import type { Nodes } from '../graph/mixed-graph';
import type { NamedGraph } from '../graph/named-graph';
import { isAcyclic } from '../graph/order';
import type { DeclaredGraph, Experiment, Family } from '../model/model';
import { causalOrder } from '../theory/factorization/causal-order';
import { changedBy } from '../theory/factorization/changes';
import { districts } from '../theory/factorization/districts';
import { type Factor, factorize, type NoFactors } from '../theory/factorization/factors';
import type { Search } from '../base/search';
import { latexName } from '../base/latex';
import { type None, none } from '../base/none';
import { graphAsRead, type NamedIGraph, iGraphOf } from './named-i-graph';

/** The districts of the latent projection, by name. A loop of a `graph` lies in one. */
export function* namedDistricts(structure: NamedGraph): Generator<string[], void, void> {
  const { names } = structure;
  for (const district of districts(graphAsRead(structure)))
    if (district[0] < names.length) yield district.map((node) => names[node]);
}

export const districtsOf = ({ structure }: DeclaredGraph): string[][] => [...namedDistricts(structure)];

/** The observed nodes by name, causes first, or undefined for a graph with a directed cycle. */
export const causalOrderOf = ({ structure: { graph, names } }: DeclaredGraph): string[] | undefined =>
  isAcyclic(graph) ? causalOrder(graph).map((node) => names[node]) : undefined;

/** `f(a, b | c)`, with each list cut to `most` nodes. */
export function densityText(named: NamedIGraph, head: Nodes, tail: Nodes, most = 8): string {
  const given = tail.length > 0 ? ` | ${listed(named.texts(tail), most)}` : '';
  return `f(${listed(named.texts(head), most)}${given})`;
}

type Density = Pick<Factor, 'head' | 'tail'>;

/** The density of a graph's observed nodes as a product, and what the experiments do to it. */
export class Factorization {
  readonly kind = 'factorization';
  private readonly latexNames: (string | undefined)[];

  constructor(
    private readonly named: NamedIGraph,
    readonly factors: readonly Factor[],
  ) {
    this.latexNames = new Array<undefined>(named.structure.names.length);
  }

  /** The ω nodes that can change the factor, as they are written in a claim. */
  changedBy(factor: Factor): string[] {
    const { igraph } = this.named;
    return changedBy(igraph, factor).map((place) => this.named.text(igraph.base.size + place));
  }

  text({ head, tail }: Density, most?: number): string {
    return densityText(this.named, head, tail, most);
  }

  /** `f(a) f(b | a) … (3 more factors)`. */
  formula(most = 12, factors = this.factors): string {
    const shown = factors.slice(0, most).map((factor) => this.text(factor));
    if (factors.length > most) shown.push(`… (${plural(factors.length - most, 'more factor')})`);
    return shown.join(' ');
  }

  /** The whole product, for maths mode. */
  latex(factors: readonly Density[] = this.factors): string {
    const { names } = this.named.structure;
    const list = (nodes: readonly number[]): string =>
      nodes.map((node) => (this.latexNames[node] ??= latexName(names[node]))).join(', ');
    return factors
      .map(({ head, tail }) => `f(${list(head)}${tail.length > 0 ? ` \\mid ${list(tail)}` : ''})`)
      .join(' \\, ');
  }

  /** The factors that an experiment can change, and the others. It must fit the graph, and may be of any family. */
  effectOf(experiment: Experiment): Record<'changes' | 'keeps', Factor[]> {
    const { igraph } = iGraphOf(this.named.structure, { mode: undefined, experiments: [experiment] });
    const effect = { changes: [] as Factor[], keeps: [] as Factor[] };
    for (const factor of this.factors)
      effect[changedBy(igraph, factor).length > 0 ? 'changes' : 'keeps'].push(factor);
    return effect;
  }
}

const NEEDS = 'a factorization needs a DAG or an ADMG, and this graph has';
const REFUSALS: Readonly<Record<NoFactors, string>> = {
  selection: `${NEEDS} a selection node`,
  'undirected-edge': `${NEEDS} a \`--\` edge, which stands for selection`,
  'directed-cycle': `${NEEDS} a directed cycle`,
  'too-large': 'the factors would hold millions of nodes',
};

function* factorsOf(structure: NamedGraph, nodes?: Nodes): Search<readonly Factor[] | None> {
  if (structure.graph.hasUndirected) return none(REFUSALS['undirected-edge']);
  try {
    const found = yield* factorize(graphAsRead(structure), nodes);
    return found.kind === 'factors' ? found.factors : none(REFUSALS[found.obstacle]);
  } catch (error) {
    if (error instanceof GraphTooLargeError) return none(error.message);
    throw error;
  }
}

/** Of a `graph` or `mag` block's latent projection, or of the ancestors of `nodes` in it. */
export function* factorizationOf(
  { structure }: DeclaredGraph,
  family?: Family,
  nodes?: Nodes,
): Search<Factorization | None> {
  const factors = yield* factorsOf(structure, nodes?.length ? nodes : undefined);
  return 'reason' in factors ? factors : new Factorization(iGraphOf(structure, family), factors);
}
