import type { DeclaredGraph } from '../../model/model';
import { barredMember } from '../../theory/adjustment/criterion';
import type { PathQuery } from '../../theory/adjustment/path-query';
import { assumptionNotes, circleAssumptions } from '../assumptions';
import { causesOf } from './causes';
import { problemOf } from './problem';
import { describeObstacle, describeViolation } from './reasons';

/** Sentences on the bias that need not show as an open path, so that a lack of such paths does not mislead. */
export function pathCaveats(declared: DeclaredGraph, effect: PathQuery): string[] {
  const isLoose = causesOf(declared).kind === 'loose-pag';
  return [
    ...otherBias(declared, effect),
    ...(isLoose ? ['It is not exactly a PAG, so there may be further biasing paths.'] : []),
    ...assumptionNotes(circleAssumptions(declared)),
  ];
}

function otherBias(declared: DeclaredGraph, { exposures, outcomes, adjusted }: PathQuery): string[] {
  const total = { kind: 'total', exposures, outcomes } as const;
  const problem = problemOf(declared, total);
  if (problem.kind === 'none') return [`Whichever paths are open, bias is not ruled out: ${problem.reason}.`];
  if (problem.kind !== 'criterion')
    return [`Whichever paths are open, no adjustment set is valid: ${describeObstacle(declared, problem)}.`];
  const barred = barredMember(problem, adjusted);
  return barred ? [`Whichever paths are open, ${describeViolation(declared, total, barred)}.`] : [];
}
