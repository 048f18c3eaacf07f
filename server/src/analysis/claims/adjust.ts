import type { Question } from '../../model/model';
import { type Effect, type Violation, violationOf } from '../../theory/adjustment/criterion';
import type { Obstacle } from '../../theory/adjustment/reduction';
import { adjustmentAssumptions } from '../assumptions';
import { problemOf } from '../effect/problem';
import { blockPath, describeEffect, describeObstacle, describeViolation } from '../effect/reasons';
import { iGraphOf } from '../named-i-graph';
import type { Answer } from './answer';

type Adjust = Question & { kind: 'adjust' };

export const askedEffect = ({ effect, estimand, exposures, outcomes }: Adjust): Effect => ({
  kind: effect,
  estimand,
  exposures,
  outcomes,
});

export function answerAdjust(question: Adjust): Answer {
  const { graph, set } = question;
  const effect = askedEffect(question);
  const problem = problemOf(graph, effect);
  if (problem.kind === 'none') return { verdict: 'error', explanation: problem.reason };
  const assumptions = adjustmentAssumptions(graph, effect);
  const subject = describeEffect(graph, effect);
  const invalid = (answer: string, reason: string, cause: Obstacle | Violation): Answer => ({
    verdict: 'false',
    explanation: `${answer} for ${subject}: ${reason}`,
    brief: problem.kind === 'criterion' ? reason : `${answer}: ${reason}`,
    assumptions,
    ...('path' in cause && { path: iGraphOf(graph.structure).path(blockPath(graph, cause.path)) }),
  });
  if (problem.kind !== 'criterion')
    return invalid('no set is valid', describeObstacle(graph, problem), problem);
  const violation = violationOf(problem, set);
  if (violation) return invalid('not valid', describeViolation(graph, effect, violation), violation);
  const paths = effect.kind === 'total' ? 'biasing' : 'biasing or indirect';
  const kept = problem.sampled ? ', and selection leaves the odds ratio as it is' : '';
  return {
    verdict: 'true',
    explanation: `valid for ${subject}: no ${paths} path is open${kept}`,
    brief: `valid: no ${paths} path is open`,
    assumptions,
  };
}
