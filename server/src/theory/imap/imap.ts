// imap/ decides whether one graph is an I-map of another, and whether it is a minimal one.
import { GraphTooLargeError } from '../../graph/builder';
import { type MixedGraph, sameItems } from '../../graph/mixed-graph';
import { witnessNearby } from '../equivalence/dense';
import { compare } from '../equivalence/equivalence';
import { searchWitness } from '../equivalence/exhaustive';
import type { Pair } from '../equivalence/mag-difference';
import { shrink, verify, type Witness } from '../equivalence/witness';
import type { IGraph } from '../intervention/i-graph';
import { isRibbonless } from '../kinds/ribbon';
import { densestPart } from '../projection/large-latents';
import { findMag } from '../projection/mag';
import type { Budget } from '../../base/budget';
import { separatorBudget } from '../separation/separator-search';
import type { Search, Undecided } from '../../base/search';
import { minimalSeparator } from '../separation/minimal-separator';
import { isSeparated } from '../separation/separation';
import { LocalCheck } from './local-check';

type IMap = { readonly kind: 'imap' } | { readonly kind: 'not-imap'; readonly witness: Witness } | Undecided;

/** Whether every separation of the first I-graph holds in the second. They are numbered as for `compare`. */
export function* isIMap(pair: Pair<IGraph>, budget = separatorBudget()): Search<IMap> {
  const graphs = [pair[0].graph, pair[1].graph] as const;
  if (hasEveryEdgeOf(...graphs)) return { kind: 'imap' };
  const found = yield* !isRibbonless(graphs[0])
    ? fromDefinition(pair, budget)
    : densestPart(graphs[0]) > 0
      ? ofDense(pair)
      : failingPairwiseStatement(graphs);
  if (found === undefined) return { kind: 'imap' };
  return 'reason' in found ? found : { kind: 'not-imap', witness: found };
}

/** Adding an edge closes no path. */
function hasEveryEdgeOf(graph: MixedGraph, other: MixedGraph): boolean {
  let hasAll = other.edgeCount <= graph.edgeCount && sameItems(graph.status, other.status);
  if (hasAll) other.forEachEdge((from, relation, to) => (hasAll &&= graph.has(from, relation, to)));
  return hasAll;
}

/** Equivalence has shortcuts for large graphs with ribbons, and either of its answers may settle the matter. */
function* fromDefinition(pair: Pair<IGraph>, budget: Budget): Search<Witness | Undecided | undefined> {
  const verdict = yield* compare(pair, budget);
  if (verdict.kind === 'equivalent') return undefined;
  if (verdict.kind === 'different' && verdict.witness.holdsIn === 0) return verdict.witness;
  return yield* searchWitness([pair[0].graph, pair[1].graph], [0], budget);
}

/** The pairwise statements of a dense MAG take cubic time, so they come last. */
function* ofDense(pair: Pair<IGraph>): Search<Witness | undefined> {
  const graphs = [pair[0].graph, pair[1].graph] as const;
  const nearby = yield* witnessNearby(graphs, [], [0]);
  if (nearby) return nearby;
  try {
    const verdict = isRibbonless(graphs[1]) ? yield* compare(pair) : undefined;
    if (verdict?.kind === 'equivalent') return undefined;
    if (verdict?.kind === 'different' && verdict.witness.holdsIn === 0) return verdict.witness;
  } catch (error) {
    // It may be the second MAG that is too large, and that one is not needed.
    if (!(error instanceof GraphTooLargeError)) throw error;
  }
  return yield* failingPairwiseStatement(graphs);
}

/** A MAG is an I-map of a graph exactly when each non-adjacent pair is separated there by its anteriors. */
function* failingPairwiseStatement(graphs: Pair<MixedGraph>): Search<Witness | undefined> {
  const mag = yield* findMag(graphs[0]);
  const check = new LocalCheck(graphs[0], mag, graphs[1]);
  for (let i = 0; i < check.order.length; i++) {
    if (i % 64 === 63) yield;
    for (const statement of check.doubtfulStatements(check.order[i])) {
      yield;
      if (statement === undefined) continue;
      const { a, b, given } = statement;
      if (isSeparated(graphs[1], [a], [b], given)) continue;
      // A separator with no member to spare is a minimal witness, and is found in linear time.
      const minimal = verify(graphs, { ...statement, given: minimalSeparator(mag, [a], [b])! });
      return minimal ?? (yield* shrink(graphs, verify(graphs, statement)!));
    }
  }
  return undefined;
}
