import type { Claim, DeclaredGraph, Question } from '../../model/model';
import type { Search } from '../../base/search';
import { problemOf } from '../effect/problem';
import { fitJob } from '../compare/fit';
import { guarded, idOf, type JobCache } from '../job';
import { anyMember } from '../classes/member';
import { type None, none } from '../../base/none';
import { pairJob } from '../compare/pair';
import { assumptions } from '../regime';
import { familyKey, literalIGraphOf } from '../named-i-graph';
import { answerAdjust, askedEffect } from './adjust';
import { type Answer, negate, undecided } from './answer';
import { answerEquivalent } from './equivalent';
import { answerGraphClass } from './graph-class';
import { answerIMap, answerMinimalIMap } from './imap';
import { answerInvariant } from './invariant';
import { answerSeparated } from './separated';

type Asked = Exclude<Question, { kind: 'error' }>;

const graphsOf = (question: Asked): DeclaredGraph[] =>
  'graph' in question ? [question.graph] : [question.left, question.right];

/** The answer to a claim as written, `not` included. */
export function* answerClaim({ question, negated }: Claim, jobs: JobCache): Search<Answer> {
  const answer = yield* guarded(answerWithAssumptions(question, jobs), undecided);
  return negated ? negate(answer) : answer;
}

/** The question with a member in the place of each `cpdag` or `pag`, unless it is about causes, or why it has no answer. */
export function askable(question: Question): Asked | None {
  if (question.kind === 'error') return none(question.reason);
  if (question.kind === 'adjust') {
    const problem = problemOf(question.graph, askedEffect(question));
    return problem.kind === 'none' ? problem : question;
  }
  const [first, right = first] = graphsOf(question).map(anyMember);
  if ('reason' in first) return first;
  if ('reason' in right) return right;
  return 'graph' in question ? { ...question, graph: first } : { ...question, left: first, right };
}

function* answerWithAssumptions(written: Question, jobs: JobCache): Search<Answer> {
  const question = askable(written);
  if (question.kind === 'none') return { verdict: 'error', explanation: question.reason };
  const answer = yield* answerQuestion(question, jobs);
  if (question.kind === 'is' || question.kind === 'adjust') return answer;
  const cut = question.kind === 'separated' ? question.cut : [];
  return { ...answer, assumptions: assumptions(graphsOf(question), question.family, cut) };
}

function* answerQuestion(question: Asked, jobs: JobCache): Search<Answer> {
  switch (question.kind) {
    case 'equivalent':
      return yield* answerEquivalent(
        pairJob(jobs, [question.left, question.right], question.family),
        question.family,
        fitJob(jobs, [question.left, question.right]),
      );
    case 'imap':
      return yield* answerIMap(jobs, [question.left, question.right], question.family);
    case 'minimal-imap':
      return yield* answerMinimalIMap(jobs, [question.left, question.right]);
    case 'separated':
      return answerSeparated(question);
    case 'invariant':
      return answerInvariant(question);
    case 'adjust':
      return answerAdjust(question);
    case 'is': {
      const { graph, family, graphClass } = question;
      const subject = graph.memberOf
        ? 'one member'
        : family.experiments.length > 0
          ? 'the I-graph'
          : 'the graph';
      const start = (): Search<Answer> =>
        guarded(answerGraphClass(literalIGraphOf(graph.structure, family), graphClass, subject), undecided);
      return yield* jobs.job(`is ${graphClass} ${idOf(graph.structure)} ${familyKey(family)}`, start).wait();
    }
  }
}
