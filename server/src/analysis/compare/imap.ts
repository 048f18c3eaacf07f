import { guarded, type Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import type { Family } from '../../model/model';
import { both } from '../../theory/equivalence/equivalence';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { isIMap } from '../../theory/imap/imap';
import { separatorBudget } from '../../theory/separation/separator-search';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { type Contestant, contestKey, type NamedWitness, nameWitness, regimes } from './pair';

type IMapVerdict =
  { readonly kind: 'imap' } | { readonly kind: 'not-imap'; readonly witness: NamedWitness } | Undecided;

/** Whether every separation of the first graph holds in the second, under a family that fits both. */
export const imapJob = (jobs: JobCache, graphs: Pair<Contestant>, family: Family): Job<IMapVerdict> =>
  jobs.job(['imap', contestKey(graphs, family)], () => {
    const contestants = both(graphs, ({ name, structure }) => ({ name, structure }));
    return guarded(decide(contestants, family), gaveUp);
  });

function* decide(graphs: Pair<Contestant>, family: Family): Search<IMapVerdict> {
  let undecided: Undecided | undefined;
  const budget = separatorBudget();
  for (const regime of regimes(graphs, family)) {
    if (regime === undefined) {
      yield;
      continue;
    }
    const verdict = yield* isIMap(
      both(regime.namedIGraphs, ({ igraph }) => igraph),
      budget,
    );
    if (verdict.kind === 'not-imap')
      return { kind: 'not-imap', witness: nameWitness(verdict.witness, graphs, regime) };
    if (verdict.kind === 'undecided') undecided = verdict;
  }
  return undecided ?? { kind: 'imap' };
}
