import { guarded } from '../../base/job';
import { recentMemo } from '../../base/memo';
import { listed } from '../../base/wording';
import { CHILD, type MixedGraph } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import { labelOf, targetOf } from '../../model/experiments/experiments';
import { OBSERVATIONAL, perfectTargets } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { formatTarget } from '../../syntax/text/names';
import { countDags } from '../../theory/dag-class/count';
import { equivalentDag, type NoDagReason } from '../../theory/dag-class/equivalent-dag';
import { classOf, type DagClass, isPlainDag } from '../../theory/dag-class/essential';
import { countKnownDags, dagsWith } from '../../theory/dag-class/knowledge';
import type { Target } from '../../theory/intervention/i-graph';
import type { KnownMark } from '../../theory/mag-class/known-mark';
import { resized } from '../../theory/reading/causal-graph';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { type None, none } from '../../base/none';
import { familyKey, type NamedIGraph, iGraphOf } from '../named-i-graph';
import { independence } from '../wording';

/** Whether the members of its class are DAGs. Those of a `mag` are MAGs, even where it has only `->` edges. */
export const isDeclaredDag = ({ kind, memberOf, structure }: DeclaredGraph): boolean =>
  (memberOf ? memberOf.kind === 'cpdag' : kind === 'graph' || kind === 'lmg') && isPlainDag(structure.graph);

/** The mode makes no difference to a class of DAGs, so these are the targets as they were declared. */
export const declaredTargets = (structure: NamedGraph, { experiments }: Family): Target[] =>
  experiments.map((experiment) => structure.indicesOf(targetOf(experiment)));

const classes = recentMemo<DagClass>();

/** The class of the graph itself, which must then be a DAG, or of a DAG that is numbered like it. */
export const dagClassOf = (structure: NamedGraph, family: Family, dag = structure.graph): DagClass =>
  classes(dag, familyKey(family), () => classOf(dag, declaredTargets(structure, family)));

/** The reason says why there is no DAG, and does not repeat that there is none. */
export type NamedEquivalentDag = { readonly kind: 'dag'; readonly dag: MixedGraph } | None | Undecided;

/** A DAG over the observed nodes that is equivalent to the graph under the family. */
export const equivalentDagOf = (structure: NamedGraph, family: Family): Search<NamedEquivalentDag> =>
  guarded(findDag(structure, family), gaveUp);

function* findDag(structure: NamedGraph, family: Family): Search<NamedEquivalentDag> {
  // Spares a DAG its I-graph, which under `controlled` has a node for each pair of targets.
  const named = iGraphOf(structure, isPlainDag(structure.graph) ? OBSERVATIONAL : family);
  const perfect = perfectTargets(family).map((target) => structure.indicesOf(target));
  const found = yield* equivalentDag(named.igraph, perfect);
  if (found.kind === 'none') return none(describeNoDag(found.why, named));
  return found.kind === 'dag' ? { ...found, dag: resized(found.dag, structure.graph.size) } : found;
}

function describeNoDag(why: NoDagReason, named: NamedIGraph): string {
  switch (why.kind) {
    case 'hidden-target':
      return `an experiment targets ${named.text(why.node)}, which is not observed`;
    case 'beyond-target':
      return `nothing separates ${named.text(why.omega)} from ${named.text(why.node)}, which it does not target`;
    case 'bidirected-edge':
    case 'parallel-edges':
      return `its v-structures need an arrowhead at both ends of the edge between ${named.texts(why.nodes).join(' and ')}`;
    case 'directed-cycle':
      return `its v-structures need the cycle ${named.path(why.path).text}`;
    case 'unorientable':
      return `the edges among ${listed(named.texts(why.nodes))} cannot be oriented without a new v-structure or a cycle`;
    case 'separation': {
      const { a, b, given, holdsIn } = why.witness;
      const cut = why.cut ? ` do ${formatTarget(why.cut.map((node) => named.name(node)))}` : '';
      const statement = independence(named.text(a), named.text(b), named.texts(given)) + cut;
      const [here, there] = holdsIn === 0 ? ['holds', 'fails'] : ['fails', 'holds'];
      return `${statement} ${here} here, but ${there} in every DAG with the same adjacencies and v-structures`;
    }
  }
}

type DagCount =
  { readonly kind: 'count'; readonly count: bigint } | { readonly kind: 'uncounted' } | None | Undecided;

/** How many DAGs over the observed nodes are equivalent to the graph under the family and have the marks, or why none is. */
export function* countEquivalentDags(
  structure: NamedGraph,
  family: Family,
  known: readonly KnownMark[] = [],
): Search<DagCount> {
  const found = yield* equivalentDagOf(structure, family);
  if (found.kind !== 'dag') return found;
  if (known.length > 0) {
    const dags = dagsWith(found.dag, known);
    if (dags === undefined) return none('no equivalent DAG has the marks of the block');
    const count = yield* countKnownDags(dags);
    return count === undefined ? { kind: 'uncounted' } : { kind: 'count', count };
  }
  return { kind: 'count', count: yield* countDags(dagClassOf(structure, family, found.dag)) };
}

type EdgeStatus =
  /** Every Markov equivalent DAG has the arrow. */
  | { readonly kind: 'observation' }
  /** The family compels it. `targets` hit just one of its ends; with none, it follows from the arrows they settle. */
  | { readonly kind: 'experiments'; readonly targets: readonly string[] }
  /** Some equivalent DAG reverses it. Either of `targets`, one for each end, would settle it. */
  | { readonly kind: 'reversible'; readonly targets: readonly string[] };

/** What fixes the direction of `from -> to`. Undefined unless that is an edge of a DAG with no hidden node. */
export function edgeStatus(
  declared: DeclaredGraph,
  family: Family,
  from: number,
  to: number,
): EdgeStatus | undefined {
  const { structure } = declared;
  if (!isDeclaredDag(declared) || !structure.graph.has(from, CHILD, to)) return undefined;
  const compels = (under: Family): boolean => {
    const { component } = dagClassOf(structure, under);
    return component[from] !== component[to];
  };
  if (compels(OBSERVATIONAL)) return { kind: 'observation' };
  const ends = [structure.names[from], structure.names[to]];
  if (!compels(family)) return { kind: 'reversible', targets: ends.map((end) => formatTarget([end])) };
  const cutting = family.experiments.filter(
    (each) => targetOf(each).includes(ends[0]) !== targetOf(each).includes(ends[1]),
  );
  return { kind: 'experiments', targets: [...new Set(cutting.map(labelOf))] };
}
