// Comparing graphs. This file decides one pair and names its witness, partition.ts sorts many into classes, and
// comparisons.ts lists those that a file gets unasked.
import { guarded, type Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { type Key, memo, recentMemo } from '../../base/memo';
import { sameItems } from '../../graph/mixed-graph';
import { cutLabelOf, keyOf, targetOf } from '../../model/experiments/experiments';
import { familyIn, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Experiment, Family } from '../../model/model';
import { isPerfect } from '../../model/experiments/omega';
import { both, compare } from '../../theory/equivalence/equivalence';
import { otherSide, type Pair, SIDES } from '../../theory/equivalence/mag-difference';
import type { Witness } from '../../theory/equivalence/witness';
import { cutInto } from '../../theory/intervention/perfect';
import { gaveUp, pausing, type Search, type Undecided } from '../../base/search';
import { cutsAgree } from '../../theory/equivalence/cuts';
import { sameCuts } from '../../theory/equivalence/same-cuts';
import { separatorBudget } from '../../theory/separation/separator-search';
import { memberAssumptions } from '../assumptions';
import { align } from './alignment';
import { type Difference, differenceOf, type Regime, type WitnessScope } from './difference';
import { underClause } from '../regime';
import { familyKey, type NamedPath, NamedIGraph, iGraphsOf } from '../named-i-graph';
import { independence, separationClaim } from '../wording';

/** A separation that holds in one graph and fails in the other. */
export interface NamedWitness {
  readonly holdsIn: string;
  readonly failsIn: string;
  /** Valid text: `assert holdsIn: claim` and `assert not failsIn: claim` both pass. */
  readonly claim: string;
  /** For reading: `<1,4> ⊥ <1,5> | 2`, with a long conditioning set cut short. */
  readonly statement: string;
  /** Node names as in a picture. */
  readonly a: string;
  readonly b: string;
  readonly given: readonly string[];
  /** The graphs that it speaks of: as declared, their I-graphs, or cut by a perfect target. */
  readonly about: WitnessScope;
  /** Open in `failsIn`. */
  readonly path: NamedPath;
  /** The adjacency or collider that only one graph has, or what else lies behind it. */
  readonly difference: Difference;
}

export type PairVerdict =
  | { readonly kind: 'equivalent' }
  | { readonly kind: 'different'; readonly witness: NamedWitness }
  | Undecided;

/** All that a verdict needs of a declared graph. A cached job must not keep a whole old model alive. */
export type Contestant = Pick<DeclaredGraph, 'name' | 'structure' | 'memberOf'>;

const LONG_KEY = 2000;
const longKeys = recentMemo<object>(256);

/** A study of many experiments has thousands of jobs, and a Map tells very long strings apart only by comparing them. */
const shortKey = memo((family: Family): Key => {
  const key = familyKey(family);
  return key.length < LONG_KEY ? key : longKeys(longKeys, key, () => ({}));
});

/** All that an answer about these graphs depends on. A block of another kind has another structure. */
export const contestKey = (graphs: readonly Contestant[], family = OBSERVATIONAL): Key =>
  graphs.map((graph) => [graph.name, graph.structure, shortKey(familyIn(family, graph))]);

/** Whether two comparable graphs are equivalent under a family that fits both. */
export function pairJob(jobs: JobCache, graphs: Pair<Contestant>, family: Family): Job<PairVerdict> {
  // Graphs that observation tells apart need no experiment, and their simplest witness has no ω node.
  const observed = family.experiments.length > 0 ? pairJob(jobs, graphs, OBSERVATIONAL) : undefined;
  const isUnfinished = memberAssumptions(graphs).length > 0;
  return jobs.job(['~', contestKey(graphs, family)], () => {
    const contestants = both(graphs, ({ name, structure }) => ({ name, structure }));
    const search = decide(contestants, family, observed);
    return guarded(isUnfinished ? forEveryMember(search) : search, gaveUp);
  });
}

/** The MAGs that fit an unfinished `pag` share their adjacencies and v-structures, but may differ in other colliders. */
function* forEveryMember(search: Search<PairVerdict>): Search<PairVerdict> {
  const verdict = yield* search;
  const difference = verdict.kind === 'different' ? verdict.witness.difference : undefined;
  if (difference?.kind !== 'collider' || difference.discriminatingPath === undefined) return verdict;
  return gaveUp(
    `the unfinished PAG may leave open the collider on the discriminating path ${difference.discriminatingPath.text}`,
  );
}

function* decide(graphs: Pair<Contestant>, family: Family, observed?: Job<PairVerdict>): Search<PairVerdict> {
  const first = observed && (yield* observed.wait());
  if (first?.kind === 'different') return first;
  let undecided: Undecided | undefined;
  const budget = separatorBudget();
  const hasCuts = family.experiments.some((each) => isPerfect(family, each));
  for (const regime of regimes(graphs, family)) {
    if (regime === undefined) {
      yield;
      continue;
    }
    const igraphs = both(regime.namedIGraphs, ({ igraph }) => igraph);
    const verdict = yield* compare(igraphs, budget);
    if (verdict.kind === 'different')
      return { kind: 'different', witness: nameWitness(verdict.witness, graphs, regime) };
    if (verdict.kind === 'undecided') undecided = verdict;
    else if (hasCuts && regime.about.kind === 'igraphs' && (yield* cutsAgree(igraphs))) break;
    if (hasCuts) yield;
  }
  return undecided ?? { kind: 'equivalent' };
}

/** A perfect experiment, and its target in each graph. */
interface Cut {
  readonly experiment: Experiment;
  readonly targets: Pair<readonly string[]>;
  readonly isShared: boolean;
}

/** Most pairs of a file have the same family. */
const knownCuts = recentMemo<Cut[]>();

const distinctCuts = (family: Family, families: Pair<Family>): Cut[] =>
  knownCuts(family, families, () => {
    const cuts = new Map<string, Cut>();
    for (const [place, experiment] of families[0].experiments.entries()) {
      if (!isPerfect(family, experiment)) continue;
      const own = both(families, ({ experiments }) => experiments[place]);
      const keys = both(own, keyOf);
      const key = JSON.stringify(keys);
      if (!cuts.has(key))
        cuts.set(key, { experiment, targets: both(own, targetOf), isShared: keys[0] === keys[1] });
    }
    return [...cuts.values()];
  });

/**
 * The I-graphs, then the graphs without the arrowheads into each perfect target that may tell them apart. `undefined` is
 * a pause.
 */
export function* regimes(graphs: Pair<Contestant>, family: Family): Generator<Regime | undefined> {
  const aligned = align(graphs[0].structure, graphs[1].structure);
  const families = both(graphs, (graph) => familyIn(family, graph));
  const namedIGraphs = iGraphsOf(aligned, families);
  yield {
    namedIGraphs,
    about: { kind: family.experiments.length > 0 ? 'igraphs' : 'graphs' },
    clause: underClause(families[0]),
  };
  const cuts = distinctCuts(family, families);
  const bases = both(namedIGraphs, ({ igraph }) => igraph.base);
  // One cut costs no more than the test that would spare it.
  const isSame = cuts.length > 1 ? sameCuts(bases) : undefined;
  for (const { experiment, targets, isShared } of cuts) {
    const nodes = both(SIDES, (side) => aligned[side].indicesOf(targets[side]));
    if (isSame && sameItems(...nodes) && (yield* pausing(isSame(nodes[0])))) continue;
    const cut = both(
      SIDES,
      (side) => new NamedIGraph(aligned[side], OBSERVATIONAL, cutInto(bases[side], nodes[side])),
    );
    const label = cutLabelOf(experiment);
    const about: WitnessScope = isShared
      ? { kind: 'cut', label, target: targets[0] }
      : {
          kind: 'own-cuts',
          label,
          targets: new Map(SIDES.map((side) => [graphs[side].name, targets[side]])),
        };
    yield { namedIGraphs: cut, about, clause: ` do ${label}` };
  }
}

export function nameWitness(witness: Witness, graphs: Pair<Contestant>, regime: Regime): NamedWitness {
  const failsIn = otherSide(witness.holdsIn);
  const named = regime.namedIGraphs[failsIn];
  const [a, b, given] = [named.text(witness.a), named.text(witness.b), named.texts(witness.given)];
  return {
    holdsIn: graphs[witness.holdsIn].name,
    failsIn: graphs[failsIn].name,
    claim: separationClaim(a, b, given) + regime.clause,
    statement: independence(a, b, given) + ('label' in regime.about ? regime.clause : ''),
    a: named.name(witness.a),
    b: named.name(witness.b),
    given: witness.given.map((node) => named.name(node)),
    about: regime.about,
    path: named.path(witness.path),
    difference: differenceOf([graphs[0].name, graphs[1].name], regime, witness),
  };
}
