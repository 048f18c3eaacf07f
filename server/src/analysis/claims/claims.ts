// Answers `assert` and `check`. The table sends each kind of claim to its own file in this folder.
import { guarded } from '../../base/job';
import type { Asked, Claim, DeclaredGraph, Question, QuestionKind } from '../../model/model';
import type { Search } from '../../base/search';
import { type Assumption, assumptions } from '../assumptions';
import { effectQuestion } from '../effect/identification';
import { problemOf } from '../effect/problem';
import { fitJob } from '../compare/fit';
import { anyMember } from '../classes/member';
import type { None } from '../../base/none';
import { pairJob } from '../compare/pair';
import { familyKey, literalIGraphOf } from '../named-i-graph';
import { answerAdjust, askedEffect } from './adjust';
import { type Answer, negate, undecided } from './answer';
import { answerDataSeparated, answerFits } from './data';
import type { FileContext } from '../lists/list';
import { answerEquivalent } from './equivalent';
import { answerGraphClass } from './graph-class';
import { answerIdentifiable } from './identifiable';
import { answerIMap, answerMinimalIMap } from './imap';
import { answerInvariant } from './invariant';
import { answerOverShared, haveSameNodes, skippedExperiments } from './over-shared';
import { answerSeparated } from './separated';

interface Method<Q> {
  /** The question as it can be answered, or why it has no answer. */
  readonly prepare: (question: Q) => Q | None;
  readonly answer: (question: Q, file: FileContext) => Answer | Search<Answer>;
  readonly assumes: (question: Q) => Assumption[] | undefined;
}

const OF_PAIR = {
  prepare<Q extends { left: DeclaredGraph; right: DeclaredGraph }>(question: Q): Q | None {
    const [left, right] = [question.left, question.right].map(anyMember);
    return 'reason' in left ? left : 'reason' in right ? right : { ...question, left, right };
  },
  assumes: ({ left, right, family }: Omit<Asked<'equivalent'>, 'kind'>) => assumptions([left, right], family),
};

/** Puts a member in the place of a `cpdag` or `pag`. */
function ofMember<Q extends { graph: DeclaredGraph }>(question: Q): Q | None {
  const graph = anyMember(question.graph);
  return 'reason' in graph ? graph : { ...question, graph };
}

const METHODS: { readonly [K in QuestionKind]: Method<Asked<K>> } = {
  equivalent: {
    ...OF_PAIR,
    answer: ({ left, right, family }, { jobs }) =>
      haveSameNodes([left, right])
        ? answerEquivalent(pairJob(jobs, [left, right], family), family, fitJob(jobs, [left, right]))
        : answerOverShared([left, right], (hidden) =>
            answerEquivalent(pairJob(jobs, hidden, family), family),
          ),
  },
  imap: {
    ...OF_PAIR,
    answer: ({ left, right, family }, { jobs }) => answerIMap(jobs, [left, right], family),
  },
  'minimal-imap': {
    ...OF_PAIR,
    answer: ({ left, right }, { jobs }) => answerMinimalIMap(jobs, [left, right]),
  },
  is: { prepare: ofMember, answer: answerIs, assumes: () => undefined },
  separated: {
    prepare: ofMember,
    answer: answerSeparated,
    assumes: ({ graph, family, cut }) => assumptions([graph], family, cut),
  },
  invariant: {
    prepare: ofMember,
    answer: answerInvariant,
    assumes: ({ graph, family }) => assumptions([graph], family),
  },
  fits: {
    // The fit takes a member for itself.
    prepare(question) {
      const member = ofMember(question);
      return 'reason' in member ? member : question;
    },
    answer: answerFits,
    assumes: () => undefined,
  },
  'data-separated': {
    prepare: (question) => question,
    answer: answerDataSeparated,
    assumes: () => undefined,
  },
  adjust: {
    // Members of a class disagree about causes, so none can stand in for it.
    prepare(question) {
      const problem = problemOf(question.graph, askedEffect(question));
      return problem.kind === 'none' ? problem : question;
    },
    answer: answerAdjust,
    assumes: () => undefined,
  },
  identifiable: {
    prepare(asked) {
      const question = effectQuestion(asked.graph, asked.family, asked);
      return 'reason' in question ? question : asked;
    },
    answer: answerIdentifiable,
    assumes: () => undefined,
  },
};

export const askable = <K extends QuestionKind>(question: Asked<K>): Asked<K> | None =>
  METHODS[question.kind].prepare(question);

/** The answer to a claim as written, `not` included. */
export function* answerClaim(claim: Claim, file: FileContext): Search<Answer> {
  const { question, negated } = claim;
  const found = yield* guarded(answerQuestion(question, file), undecided);
  const skipped = skippedExperiments(file.model, claim);
  const answer = skipped ? { ...found, notes: [...(found.notes ?? []), skipped] } : found;
  return negated ? negate(answer) : answer;
}

function* answerQuestion(written: Question, file: FileContext): Search<Answer> {
  const question = written.kind === 'error' ? written : askable(written);
  return 'reason' in question
    ? { verdict: 'error', explanation: question.reason }
    : yield* answerAsked(question, file);
}

function* answerAsked<K extends QuestionKind>(question: Asked<K>, file: FileContext): Search<Answer> {
  const method: Method<Asked<K>> = METHODS[question.kind];
  const started = method.answer(question, file);
  const answer = 'verdict' in started ? started : yield* started;
  const assumed = method.assumes(question);
  return assumed ? { ...answer, assumptions: assumed } : answer;
}

function* answerIs({ graph, family, graphClass }: Asked<'is'>, { jobs }: FileContext): Search<Answer> {
  const subject = graph.memberOf ? 'one member' : family.experiments.length > 0 ? 'the I-graph' : 'the graph';
  const start = (): Search<Answer> =>
    guarded(answerGraphClass(literalIGraphOf(graph.structure, family), graphClass, subject), undecided);
  return yield* jobs.job(['is', graphClass, graph.structure, familyKey(family)], start).wait();
}
