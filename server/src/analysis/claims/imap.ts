import { guarded } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { both } from '../../theory/equivalence/equivalence';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { findSpareEdge } from '../../theory/imap/minimal-imap';
import type { Search } from '../../base/search';
import { align } from '../compare/alignment';
import { imapJob } from '../compare/imap';
import { type Contestant, contestKey } from '../compare/pair';
import { describeFamily, familySuffix } from '../regime';
import { iGraphsOf } from '../named-i-graph';
import { type Answer, undecided } from './answer';
import { describeWitness } from './equivalent';

export function* answerIMap(jobs: JobCache, graphs: Pair<Contestant>, family: Family): Search<Answer> {
  const verdict = yield* imapJob(jobs, graphs, family).wait();
  if (verdict.kind === 'undecided') return undecided(verdict.reason);
  const [map, other] = both(graphs, ({ name }) => formatName(name));
  const regime = describeFamily(family);
  if (verdict.kind === 'imap') {
    return {
      verdict: 'true',
      explanation: `an I-map ${regime}: every separation of ${map} holds in ${other}`,
      brief: `every separation of ${map} holds in ${other}${familySuffix(family)}`,
    };
  }
  const { witness } = verdict;
  return {
    verdict: 'false',
    explanation: `not an I-map ${regime}: ${describeWitness(witness)}`,
    brief: `not an I-map: ${describeWitness(witness)}${familySuffix(family)}`,
    witness,
    path: witness.path,
  };
}

export function* answerMinimalIMap(jobs: JobCache, graphs: Pair<DeclaredGraph>): Search<Answer> {
  const answer = yield* answerIMap(jobs, graphs, OBSERVATIONAL);
  if (answer.verdict !== 'true') return answer;
  if (yield* dependsOnMember(jobs, graphs)) {
    return undecided(
      'it is an I-map, but whether an edge is spare can differ between the members of a class',
    );
  }
  const start = (): Search<Answer> => guarded(answerMinimality(graphs), undecided);
  return yield* jobs.job(['minimal', contestKey(graphs)], start).wait();
}

/** Of two complete DAGs, one may be a minimal I-map of `a -> c <- b` and the other not. */
function* dependsOnMember(jobs: JobCache, [map, other]: Pair<DeclaredGraph>): Search<boolean> {
  const block = map.memberOf;
  if (block === undefined) return false;
  if (block.kind === 'pag') return block.edges.some(({ kind }) => kind.startsWith('o'));
  // A DAG with just the other graph's separations can spare no edge.
  return (
    block.structure.graph.hasUndirected &&
    (yield* imapJob(jobs, [other, map], OBSERVATIONAL).wait()).kind !== 'imap'
  );
}

function* answerMinimality([map, other]: Pair<Contestant>): Search<Answer> {
  const aligned = align(map.structure, other.structure);
  const namedIGraphs = iGraphsOf(aligned, [OBSERVATIONAL, OBSERVATIONAL]);
  const spare = yield* findSpareEdge(both(namedIGraphs, ({ igraph }) => igraph.base));
  if (spare === undefined)
    return { verdict: 'true', explanation: 'a minimal I-map: it needs each of its edges' };
  if ('reason' in spare) return undecided(spare.reason);
  const path = namedIGraphs[0].path(spare);
  return {
    verdict: 'false',
    explanation: `an I-map, but not minimal: it is still one without ${path.text}`,
    path,
  };
}
