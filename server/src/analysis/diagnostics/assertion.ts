import type { Claim } from '../../model/model';
import type { Diagnostic } from '../../syntax/diagnostic';
import type { Answer } from '../claims/answer';
import { askable } from '../claims/claims';
import { UNREAD } from '../claims/data';
import { describeOpenPath } from '../claims/equivalent';

export function assertion({ keyword, span, question }: Claim, answer: Answer | undefined): Diagnostic[] {
  // An error in the claim's own text, or in what it depends on, is reported where it stands.
  if (question.kind === 'error') return [];
  const error = (fault: Pick<Diagnostic, 'code' | 'message' | 'hint'>): Diagnostic[] => [
    { ...fault, severity: 'error', span },
  ];
  const asked = askable(question);
  if (asked.kind === 'none') {
    const hint = 'A claim that cannot be answered is neither true nor false.';
    return error({ code: 'unanswerable', message: asked.reason, hint });
  }
  if (keyword === 'check' || answer === undefined || answer.verdict === 'true') return [];
  // A fault in the data has its own diagnostic.
  if (answer === UNREAD || answer.verdict === 'error') return [];
  const { verdict, explanation, witness, why } = answer;
  if (verdict === 'undecided') {
    const hint = 'An undecided assert fails; a check shows the answer without failing.';
    return error({ code: 'assertion-undecided', message: `assertion ${explanation}`, hint });
  }
  const hint = witness
    ? `${describeOpenPath(witness)}${why ? `; ${why}` : ''}.`
    : 'An assert must hold; a check shows the answer without failing.';
  return error({ code: 'assertion-failed', message: `assertion failed: ${explanation}`, hint });
}
