import { guarded, type Job } from '../../base/job';
import { JobCache } from '../../base/job-cache';
import { familyIn } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { Budget } from '../../base/budget';
import { type StageKind, stages } from '../../theory/design/candidates';
import { haveSameTargets } from '../../theory/equivalence/cuts';
import { firstTwins } from '../../theory/equivalence/dense';
import { both } from '../../theory/equivalence/equivalence';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { align } from '../compare/alignment';
import { type Contestant, contestKey, type NamedWitness, pairJob, type PairVerdict } from '../compare/pair';
import { iGraphsOf } from '../named-i-graph';
import { untargetableIn } from './laboratory';
import { extend, type Proposal, propose, type Proposed, roomIn, stepsFor } from './proposal';

/** Further experiments under which the pair is no longer equivalent. */
export interface Suggestion extends Proposal {
  readonly witness: NamedWitness;
}

export interface Tried {
  readonly kind: StageKind;
  /** Those nearest to a difference come first. It counts the undecided, and those whose outcome needs no trial. */
  readonly count: number;
  readonly of: number;
}

export interface Suggestions {
  readonly kind: 'searched';
  /** Mildest first. None adds to an earlier one, or is its perfect form. */
  readonly suggestions: readonly Suggestion[];
  readonly tried: readonly Tried[];
  readonly undecided: readonly (Proposal & { readonly reason: string })[];
  /** The nodes that no candidate targets. */
  readonly untargetable: readonly string[];
  /** Why some candidates were not tried, if any were not. */
  readonly stopped?: 'limit' | 'budget';
}

export type TellApart =
  | Suggestions
  /** The same graph, but for the names of hidden nodes. */
  | { readonly kind: 'identical' }
  /** The given experiments already tell them apart. */
  | { readonly kind: 'different'; readonly witness: NamedWitness }
  | Undecided;

/** The work that each stage may do, so that a long one leaves the next its turn. */
const STAGE_WORK = 4_000_000;
/** One hard trial must leave steps for the others. */
export const TRIAL_STEPS = 2000;

/** Up to `limit` ways to tell two comparable graphs apart, with the family's experiments counting as done. */
export function tellApartJob(
  jobs: JobCache,
  graphs: Pair<DeclaredGraph>,
  family: Family,
  limit = Infinity,
): Job<TellApart> {
  const untargetable = untargetableIn(graphs);
  const key = ['apart', limit, [...untargetable], contestKey(graphs, family)];
  const given = pairJob(jobs, graphs, family);
  return jobs.job(key, () => {
    const contestants = both(graphs, ({ name, structure }) => ({ name, structure }));
    const search = tellApart(contestants, family, given, limit, untargetable);
    return guarded(search, gaveUp);
  });
}

export function* tellApart(
  graphs: Pair<Contestant>,
  family: Family,
  given: Job<PairVerdict>,
  limit: number,
  untargetable: ReadonlySet<string>,
): Search<TellApart> {
  const verdict = yield* given.wait();
  if (verdict.kind !== 'equivalent') return verdict;
  const aligned = align(graphs[0].structure, graphs[1].structure);
  const families = both(graphs, (graph) => familyIn(family, graph));
  const igraphs = both(iGraphsOf(aligned, families), ({ igraph }) => igraph);
  // Graphs that differ within a loop are read alike, until a cut opens it.
  if (
    igraphs[0].graph.equals(igraphs[1].graph) &&
    aligned[0].graph.equals(aligned[1].graph) &&
    haveSameTargets(igraphs)
  )
    return { kind: 'identical' };
  if (roomIn(family) < 2) return { kind: 'undecided', reason: 'a claim can list no more experiments' };

  // Trials are many and are not asked for again, so they stay out of the document's cache.
  const trials = new JobCache();
  const suggestions: Suggestion[] = [];
  const undecided: Suggestions['undecided'][number][] = [];
  const tried: Tried[] = [];
  const twins = firstTwins(both(igraphs, ({ graph }) => graph));
  const enough = new Set<number>();
  const isTargetable = (node: number): boolean => !untargetable.has(aligned[0].names[node]);
  for (const { kind, size, candidates, isFutile } of stages(
    igraphs,
    family.mode === 'controlled',
    isTargetable,
  )) {
    const budget = new Budget(stepsFor(STAGE_WORK, graphs[0], family));
    let count = 0;
    /** An experiment on a node does what one on its twin does. */
    const futile = new Set<number>();
    for (const nodes of candidates) {
      if (suggestions.length >= limit || budget.spent) break;
      count++;
      if (nodes.some((node) => enough.has(node) || isFutile(node))) continue;
      if (kind !== 'double' && futile.has(twins[nodes[0]])) continue;
      const further = nodes.map((node): Proposed => ({
        node: aligned[0].names[node],
        perfect: kind === 'perfect',
      }));
      const trial = yield* budget.run(pairJob(trials, graphs, extend(family, further)).wait(), TRIAL_STEPS);
      if (trial?.kind === 'different') {
        suggestions.push({ ...propose(family, further), witness: trial.witness });
        if (kind === 'soft') enough.add(nodes[0]);
      } else if (trial?.kind === 'equivalent') futile.add(twins[nodes[0]]);
      else {
        undecided.push({ ...propose(family, further), reason: trial?.reason ?? 'it took too many steps' });
      }
    }
    if (size > 0) tried.push({ kind, count, of: size });
  }
  const result = {
    kind: 'searched',
    suggestions,
    tried,
    undecided,
    untargetable: [...untargetable],
  } as const;
  if (tried.every(({ count, of }) => count === of)) return result;
  return { ...result, stopped: suggestions.length >= limit ? 'limit' : 'budget' };
}
