import type { Search } from '../../base/search';
import { PartialGraph } from '../../graph/partial-graph';
import { hideUnshared } from '../../model/claims/shared-nodes';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { dagsWith } from '../../theory/dag-class/knowledge';
import { edgeScores } from '../../theory/distances/edge-scores';
import { type Answer, undecided } from '../claims/answer';
import { answerClaim } from '../claims/claims';
import { classBlock } from '../classes/class-block';
import { knowledgeOf } from '../classes/knowledge';
import { pagSearch } from '../classes/mag-class';
import { anyMember, isClass } from '../classes/member';
import type { FileContext } from '../lists/list';
import type { None } from '../../base/none';
import type { EdgeDistance } from './distances';
import { restricted } from './forms';

type Verdict = Pick<Answer, 'verdict' | 'explanation'>;

/**
 * The answer to `truth ~ guess over shared`. That claim takes no experiments if the guess is a class, which here must
 * then also imply each mark of the truth's I-essential graph or I-PAG.
 */
export function* verdictOn(
  file: FileContext,
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  family: Family,
  distance: EdgeDistance | None,
): Search<Verdict> {
  for (const [side, graph] of [
    ['truth', truth],
    ['guess', guess],
  ] as const) {
    const block = isClass(graph) ? classBlock(graph) : undefined;
    if (block?.kind !== 'no-member') continue;
    const member = graph.kind === 'pag' ? 'MAG' : 'DAG';
    const explanation = `no ${member} ${block.certain ? 'fits' : 'was found to fit'} the ${side}: ${block.reason}`;
    return { verdict: block.certain ? 'error' : 'undecided', explanation };
  }
  const isOfClass = isClass(guess) && family.experiments.length > 0;
  const question = {
    kind: 'equivalent',
    left: truth,
    right: guess,
    family: isOfClass ? OBSERVATIONAL : family,
  } as const;
  const answer = yield* answerClaim(
    { keyword: 'check', negated: false, span: guess.nameSpan, graphs: [truth, guess], question },
    file,
  );
  if (!isOfClass || answer.verdict !== 'true') return answer;
  if ('reason' in distance) return undecided(distance.reason);
  const member = anyMember(guess) as DeclaredGraph;
  // An unfinished class implies more marks than it shows.
  const implied = !distance.guess.isWritten
    ? undefined
    : distance.form === 'pag'
      ? yield* pagSearch(member, OBSERVATIONAL).wait()
      : dagsWith(member.structure.graph, knowledgeOf(member))?.shared;
  if (implied && 'reason' in implied) return undecided(implied.reason);
  const marks = implied
    ? restricted(implied, guess.structure, hideUnshared(truth.structure, guess.structure))
    : distance.guess.edges;
  const { arrowhead, tail } = edgeScores(distance.truth.edges, marks);
  // An open edge of a CPDAG has two tails, which a guess may leave for an arrow.
  const missed = arrowhead.missed + (marks instanceof PartialGraph ? tail.missed : 0);
  return missed === 0
    ? answer
    : { verdict: 'false', explanation: 'it leaves open a mark that the experiments settle' };
}
