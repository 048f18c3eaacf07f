import type { Analysis } from '../../analysis/analysis';
import { imapJob } from '../../analysis/compare/imap';
import type { NamedWitness } from '../../analysis/compare/pair';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { Budget } from '../../base/budget';
import type { Pair } from '../../theory/equivalence/mag-difference';
import type { Search } from '../../base/search';
import { type LensContent, afterTheOthers } from './lens';

/** Nobody asked for this, so it gets fewer steps than a claim. */
const PATIENCE = 2000;

/** What to add to "not equivalent observationally". The graph in which the witness holds is no I-map of the other. */
export function* describeIMap(
  analysis: Analysis,
  [a, b]: Pair<DeclaredGraph>,
  { failsIn }: NamedWitness,
): Search<Partial<LensContent>> {
  yield* afterTheOthers();
  const [map, of] = a.name === failsIn ? [a, b] : [b, a];
  const job = imapJob(analysis.jobs, [map, of], OBSERVATIONAL);
  const verdict = job.result ?? (yield* new Budget(PATIENCE).run(job.wait(), PATIENCE));
  const [first, second] = [formatName(map.name), formatName(of.name)];
  if (verdict?.kind === 'not-imap') return { tooltip: 'Neither is an I-map of the other' };
  if (verdict?.kind !== 'imap')
    return {
      tooltip: `Whether ${first} is an I-map is left open here. Ask with: check ${first} imap ${second}`,
    };
  return {
    title: `${first} is an I-map of ${second}`,
    tooltip: `Every separation of ${first} holds in ${second}`,
  };
}
