import { GraphBuilder, renumber } from '../../graph/builder';
import { CHILD, type MixedGraph, NEIGHBOUR, OBSERVED, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { compare } from '../equivalence/equivalence';
import type { Witness } from '../equivalence/witness';
import { type IGraph, intervene, type Target } from '../intervention/i-graph';
import { cutInto } from '../intervention/perfect';
import type { Search, Undecided } from '../../base/search';
import { isPlainDag } from './essential';
import { extend, type ExtensionFault } from './extension';
import { patternOf } from './pattern';

/** Nodes are those of the I-graph. */
export type NoDagReason =
  /** Of the inseparable pairs, with the arrowheads that the v-structures need. */
  | ExtensionFault
  | { readonly kind: 'hidden-target'; readonly node: number }
  /** Nothing separates an ω node from a node outside its target. */
  | { readonly kind: 'beyond-target'; readonly omega: number; readonly node: number }
  /**
   * Side 0 is the graph, and side 1 any DAG with its adjacencies and v-structures. With `cut`, both are taken under
   * that perfect target.
   */
  | { readonly kind: 'separation'; readonly witness: Witness; readonly cut?: Target };

type EquivalentDag =
  /** Hidden nodes keep their numbers and have no edges. */
  | { readonly kind: 'dag'; readonly dag: MixedGraph }
  | { readonly kind: 'none'; readonly why: NoDagReason }
  | Undecided;

/**
 * A DAG over the observed nodes that is I-Markov equivalent to the graph. All DAGs that fit the graph's pattern are
 * equivalent to each other, under perfect targets too, so it is enough to build one and compare it.
 */
export function* equivalentDag(igraph: IGraph, perfect: readonly Target[] = []): Search<EquivalentDag> {
  const { base, targets } = igraph;
  if (isPlainDag(base)) return { kind: 'dag', dag: base };
  if (targets.length > 0) {
    const observationally = yield* equivalentDag(intervene(base, []));
    if (observationally.kind === 'none') return observationally;
  }
  const candidate = yield* candidateDag(igraph);
  if (candidate.kind !== 'dag') return candidate;
  const { dag } = candidate;
  let result: EquivalentDag = candidate;
  for (const cut of [undefined, ...perfect]) {
    const verdict = yield* compare(
      cut
        ? [intervene(cutInto(base, cut), []), intervene(cutInto(dag, cut), [])]
        : [igraph, intervene(dag, targets)],
    );
    if (verdict.kind === 'different')
      return { kind: 'none', why: { kind: 'separation', witness: verdict.witness, cut } };
    if (verdict.kind === 'undecided') result = verdict;
    yield;
  }
  return result;
}

function* candidateDag({ base, targets, graph }: IGraph): Search<EquivalentDag> {
  const hidden = targets.flat().find((node) => base.status[node] !== OBSERVED);
  if (hidden !== undefined) return { kind: 'none', why: { kind: 'hidden-target', node: hidden } };
  const pattern = yield* patternOf(graph);
  if ('reason' in pattern) return pattern;
  for (let omega = base.size; omega < graph.size; omega++) {
    const target = new Set(targets[omega - base.size]);
    const node = pattern.related(omega, CHILD, SPOUSE).find((other) => !target.has(other));
    if (node !== undefined) return { kind: 'none', why: { kind: 'beyond-target', omega, node } };
  }
  const extension = extend(withSourcesFrom(base.size, pattern));
  if (extension.kind === 'none') return { kind: 'none', why: extension.fault };
  const position = new Int32Array(graph.size).map((_, node) => (node < base.size ? node : -1));
  return { kind: 'dag', dag: renumber(extension.dag, position, base.status) };
}

/** Points each `--` of an ω node away from it. */
function withSourcesFrom(firstOmega: number, pattern: MixedGraph): MixedGraph {
  const builder = new GraphBuilder(pattern.edgeCount);
  pattern.forEachEdge((a, relation, b) =>
    builder.add(a, relation === NEIGHBOUR && b >= firstOmega ? PARENT : relation, b),
  );
  return builder.build(pattern.status);
}
