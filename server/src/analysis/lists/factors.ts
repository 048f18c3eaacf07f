import { type Factorization, factorizationOf } from '../factorization';
import { oneGraph } from '../classes/member';
import { defineList, type Entries, EntryOnDemand } from './list';

/** f(head | tail) */
export interface Factor {
  readonly head: readonly string[];
  readonly tail: readonly string[];
  /** The ω nodes, as in a claim, whose experiments may change it. */
  readonly changedBy: readonly string[];
  readonly latex: string;
}

const CONTROLLED =
  'Under `controlled`, a factor differs between two experiments if their symmetric difference changes it.';

const ABOUT = {
  summary: 'the factors, and the targets that change them',
  standIn: oneGraph,
  usesExperiments: true,
  isOnDemand: true,
  options: { nodes: { kind: 'nodes', help: 'the nodes whose ancestors to factorize' } },
  latex: { name: 'factorization as LaTeX', summary: 'the product of the factors, for a paper' },
} as const;

export const factorsList = defineList(ABOUT, function* ({ graph, family, nodes }) {
  const factorization = yield* factorizationOf(graph, family, nodes);
  if (factorization.kind === 'none') return factorization;
  return {
    kind: 'entries',
    entries: entries(factorization, graph.structure.names),
    latex: () => factorization.latex(),
    count: BigInt(factorization.factors.length),
    notes: family.mode === 'controlled' ? [CONTROLLED] : [],
  };
});

function* entries(factorization: Factorization, names: readonly string[]): Entries<Factor> {
  const nameOf = (node: number): string => names[node];
  for (const factor of factorization.factors) {
    const density = { head: factor.head, tail: factor.tail };
    const changedBy = factorization.changedBy(factor);
    const changes = changedBy.length > 0 ? `  changed by ${changedBy.join(', ')}` : '';
    yield new EntryOnDemand(factorization.text(density, Infinity) + changes, () => ({
      head: density.head.map(nameOf),
      tail: density.tail.map(nameOf),
      changedBy: [...changedBy],
      latex: factorization.latex([density]),
    }));
  }
}
