import type { Search } from '../../base/search';
import { isPerfect } from '../../model/experiments/omega';
import type { Asked } from '../../model/model';
import { identificationAssumptions } from '../assumptions';
import { describeConfounding, describeHedge, namedHedge } from '../effect/hedge';
import { bestFormula, effectQuestion } from '../effect/identification';
import { describeMethod, equationText, formulaNotes } from '../effect/identified-text';
import { remediesFor, remedyNotes } from '../effect/remedies';
import type { FileContext } from '../lists/list';
import { type Answer, undecided } from './answer';

export function* answerIdentifiable(
  asked: Omit<Asked<'identifiable'>, 'kind'>,
  { jobs }: Pick<FileContext, 'jobs'>,
): Search<Answer> {
  const { graph, family } = asked;
  const question = effectQuestion(graph, family, asked);
  if ('reason' in question) return { verdict: 'error', explanation: question.reason };
  const found = yield* bestFormula(jobs, graph, question);
  if (found.kind === 'undecided') return undecided(found.reason);
  const assumptions = identificationAssumptions(graph, family, question);
  if (found.kind === 'too-long')
    return { verdict: 'true', explanation: 'identifiable, by a formula too long to print', assumptions };
  if (found.kind === 'identifiable') {
    const brief = describeMethod(found);
    const explanation = `${brief}: ${equationText(found)}`;
    return {
      verdict: 'true',
      explanation,
      brief,
      notes: formulaNotes(found),
      assumptions,
      identified: found,
    };
  }
  const hedge = namedHedge(graph, found.hedge);
  const remedies = yield* remediesFor(jobs, graph, question, found.hedge);
  const hasSoft = family.experiments.some((each) => !isPerfect(family, each));
  return {
    verdict: 'false',
    explanation: `not identifiable: ${describeHedge(hedge)}`,
    brief: `not identifiable: ${describeConfounding(hedge)}`,
    notes: [
      ...remedyNotes(remedies),
      ...(hasSoft ? ['Only perfect experiments count, and not soft ones.'] : []),
    ],
    assumptions,
    hedge,
    remedies,
  };
}
