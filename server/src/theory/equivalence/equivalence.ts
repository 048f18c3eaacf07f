// equivalence/ decides Markov equivalence under experiments, with a separation as witness if it fails. Ribbonless
// graphs are compared by their MAGs; others by shortcuts, and then exhaustively.
import { MAX_DERIVED_EDGES } from '../../graph/builder';
import { LATENT, type MixedGraph, OBSERVED } from '../../graph/mixed-graph';
import { type IGraph, intervene } from '../intervention/i-graph';
import { isRibbonless, ribbonAnchors } from '../kinds/ribbon';
import { densestPart, largeLatents, withObserved } from '../projection/large-latents';
import { findMag } from '../projection/mag';
import type { Search, Undecided } from '../../base/search';
import { separatorBudget } from '../separation/separator-search';
import { isDense, withFewTwins, witnessNearby } from './dense';
import { searchWitness } from './exhaustive';
import { withImpliedEdges } from './implied-edges';
import { changedNodes, magDifference, type Pair, SIDES } from './mag-difference';
import { agreeWhereTheyDiffer } from './region';
import { withoutSharedCycles, withoutSharedSelection } from './shared-ribbons';
import { shrink, type SeparationStatement, statementFor, verify, type Witness } from './witness';

type Equivalence =
  { readonly kind: 'equivalent' } | { readonly kind: 'different'; readonly witness: Witness } | Undecided;

export const both = <T, U>([a, b]: Pair<T>, map: (item: T) => U): Pair<U> => [map(a), map(b)];

/**
 * Whether two I-graphs have the same separations among their observed and ω nodes (Definition 4).
 * They must have the same size, with each observed node and each target at the same place in both.
 * `budget` is for the search that a ribbon may need, and one claim shares it among all its comparisons.
 */
export function* compare(pair: Pair<IGraph>, budget = separatorBudget()): Search<Equivalence> {
  const graphs = both(pair, ({ graph }) => graph);
  if (graphs[0].equals(graphs[1])) return { kind: 'equivalent' };
  if (graphs.every(isRibbonless)) {
    if (graphs.some(hasCostlyMag) && (yield* agreeWhereTheyDiffer(graphs))) return { kind: 'equivalent' };
    const statement = yield* isDense(graphs) ? tellDenseApart(graphs) : tellApart(graphs);
    return statement ? { kind: 'different', witness: verify(graphs, statement)! } : { kind: 'equivalent' };
  }
  const trimmed = withoutSharedSelection(pair) ?? withoutSharedCycles(graphs);
  const hint = trimmed && (yield* tellApart(trimmed));
  if (trimmed && !hint) return { kind: 'equivalent' };
  const suspects = hint ? [hint.a, hint.b].filter((node) => node < graphs[0].size) : [];
  const found =
    (yield* witnessFromFewerTargets(pair)) ?? (yield* searchWitness(graphs, SIDES, budget, suspects));
  if (found === undefined) return { kind: 'equivalent' };
  return 'reason' in found ? found : { kind: 'different', witness: found };
}

/** A DAG is its own MAG, and that of a small graph is quickly built, and then serves for all its rivals. */
const hasCostlyMag = (graph: MixedGraph): boolean =>
  graph.size > 64 && (graph.hasBidirected || graph.hasHidden || graph.hasUndirected);

/** As `tellApart`, but it builds a dense MAG only if all else fails. */
function* tellDenseApart(graphs: Pair<MixedGraph>): Search<SeparationStatement | undefined> {
  const padded = yield* withImpliedEdges(graphs);
  if (padded !== graphs && (yield* agreeWhereTheyDiffer(padded))) return undefined;
  const fewer = withFewTwins(padded);
  if (isDense(fewer)) {
    // Graphs that are equivalent with a shared latent node observed stay so once it is summed out.
    const [g, h] = fewer;
    const shared = largeLatents(g).filter((node) => h.status[node] === LATENT);
    const revealed = both(fewer, (graph) => withObserved(graph, shared));
    const isSparse = shared.length > 0 && !isDense(revealed);
    const hint = isSparse ? yield* tellApart(revealed) : undefined;
    if (isSparse && !hint) return undefined;
    const ends = hint ? [hint.a, hint.b] : [];
    if (hint && [...ends, ...hint.given].every((node) => g.status[node] === OBSERVED))
      return withoutDifference(hint);
    const nearby = yield* witnessNearby(fewer, ends);
    if (nearby) return nearby;
    // A budget does not count the pauses of a remembered search, so the MAGs are paid for here, known or not.
    const edges = fewer.reduce(
      (sum, graph) => sum + Math.min(densestPart(graph) ** 2 / 2, MAX_DERIVED_EDGES),
      0,
    );
    for (let paid = 0; paid < edges; paid += g.size + g.edgeCount) yield;
  }
  const statement = yield* tellApart(fewer);
  return statement && fewer !== graphs ? withoutDifference(statement) : statement;
}

/** It was found in other MAGs than those of the graphs themselves. */
const withoutDifference = (statement: SeparationStatement): SeparationStatement => ({
  ...statement,
  difference: undefined,
});

/** A minimal statement on which two ribbonless graphs disagree, if there is one. */
function* tellApart(graphs: Pair<MixedGraph>): Search<SeparationStatement | undefined> {
  const mags = [yield* findMag(graphs[0]), yield* findMag(graphs[1])] as const;
  const difference = magDifference(mags);
  return difference && statementFor(mags, difference);
}

/**
 * Conditioning on an ω node removes its experiment, so any part of the family that tells the graphs apart gives
 * a witness. Tries together the targets that can make no ribbon, then each of the others alone, starting with those
 * that hit a node where the graphs differ.
 */
function* witnessFromFewerTargets(pair: Pair<IGraph>): Search<Witness | undefined> {
  if (!pair.every(({ base }) => isRibbonless(base))) return undefined;
  const graphs = both(pair, ({ graph }) => graph);
  const anchors = both(pair, ({ base }) => new Set(ribbonAnchors(base)));
  const all = [...pair[0].targets.keys()];
  const isRisky = (i: number): boolean =>
    SIDES.some((side) => pair[side].targets[i].some((v) => anchors[side].has(v)));
  const changed = new Set(changedNodes(graphs));
  const promise = pair[0].targets.map((target) => Number(target.some((v) => changed.has(v))));
  const risky = all.filter(isRisky).sort((i, j) => promise[j] - promise[i]);
  for (const part of [all.filter((i) => !isRisky(i)), ...risky.map((i) => [i])]) {
    const kept = new Set(part);
    const fewer = both(
      pair,
      ({ base, targets }) =>
        intervene(
          base,
          targets.map((t, i) => (kept.has(i) ? t : [])),
        ).graph,
    );
    const statement = fewer.every(isRibbonless) ? yield* tellApart(fewer) : undefined;
    if (statement !== undefined) {
      const dropped = all.filter((i) => !kept.has(i)).map((i) => pair[0].base.size + i);
      const given = [...statement.given, ...dropped].sort((x, y) => x - y);
      return yield* shrink(graphs, verify(graphs, statement) ?? verify(graphs, { ...statement, given })!);
    }
    yield;
  }
  return undefined;
}
